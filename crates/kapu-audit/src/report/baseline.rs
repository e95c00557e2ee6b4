//! Tells new findings from those of an earlier audit, and finds those that have gone.
//!
//! Findings are compared URL by URL, so a known mistake on a further page is new. The site's own
//! origin is left out of the comparison, since each preview of a site has another.

use std::collections::HashMap;
use std::iter;

use kapu_author::lint::Severity;
use kapu_messages::{Message, message};
use serde::Serialize;

use super::baseline_file::{Baseline, OldFinding};
use super::finding::AuditFinding;
use super::recheck::Recheck;
use crate::arguments::in_full;
use crate::survey::Survey;
use crate::urls::{key_of, origin_of, path_of};

/// What has changed since the baseline.
#[derive(Debug, Default, Serialize)]
pub struct BaselineReport {
    /// The number of findings that it lacks.
    pub new: usize,
    /// The number of findings that it has too.
    pub known: usize,
    /// Its findings that are gone.
    pub mended: Vec<MendedFinding>,
    /// The number of its findings that this audit could not look at again.
    pub unchecked: usize,
}

/// A finding of the baseline that is gone, in the words that it had there.
#[derive(Debug, Serialize)]
pub struct MendedFinding {
    /// The name of its rule.
    pub rule: String,
    /// How bad it was.
    pub severity: String,
    /// What it was about.
    pub url: String,
    /// What happened.
    pub message: String,
}

/// The indexes of the baseline's findings, by their rule and each of their URLs.
type Index<'a> = HashMap<(&'a str, String), Vec<usize>>;

/// Marks each of `findings` as new or known. A note says if the baseline is of another origin.
pub fn compare(
    baseline: &Baseline,
    survey: &Survey<'_>,
    findings: &mut [AuditFinding],
    notes: &mut Vec<Message>,
) -> BaselineReport {
    let origin = origin_of(survey.options.start.as_str());
    let old_origin = baseline.pages.first().map_or(origin, |page| origin_of(&page.url));
    if old_origin != origin {
        notes.push(message!(audit_note_baseline_origin, origin = in_full(old_origin)));
    }

    let mut index = index_of(baseline, old_origin);
    let mut is_still_there = vec![false; baseline.findings.len()];
    let mut report = BaselineReport::default();
    for finding in findings {
        let mut is_new = false;
        for url in finding.urls() {
            match take_match(&mut index, baseline, finding, place_of(url, origin)) {
                Some(old) => {
                    is_still_there[old] = true;
                    is_new |= has_worsened(&baseline.findings[old], finding);
                }
                None => is_new = true,
            }
        }
        finding.is_new = Some(is_new);
        if is_new {
            report.new += 1;
        } else {
            report.known += 1;
        }
    }

    let recheck = Recheck::new(baseline, survey, old_origin);
    if !recheck.has_same_view {
        notes.push(message!(audit_note_baseline_view));
    }
    for (old, is_still_there) in iter::zip(&baseline.findings, is_still_there) {
        if is_still_there {
            continue;
        }
        if recheck.covers(old) {
            report.mended.push(MendedFinding::from(old));
        } else {
            report.unchecked += 1;
        }
    }
    report
}

fn index_of<'a>(baseline: &'a Baseline, origin: &str) -> Index<'a> {
    let mut index = Index::new();
    for (number, old) in baseline.findings.iter().enumerate() {
        for url in iter::once(&old.url).chain(&old.also) {
            index.entry((&old.rule, place_of(url, origin))).or_default().push(number);
        }
    }
    index
}

/// Each URL of an old finding stands for one new one, so a second mistake of a kind is new.
fn take_match(
    index: &mut Index<'_>,
    baseline: &Baseline,
    finding: &AuditFinding,
    place: String,
) -> Option<usize> {
    let candidates = index.get_mut(&(finding.rule, place))?;
    let has_same_key =
        |&old: &usize| baseline.findings[old].key.as_ref().is_none_or(|key| *key == finding.key);
    let position = candidates.iter().position(has_same_key)?;
    Some(candidates.remove(position))
}

/// The path for a URL of the audited site, and else the whole URL.
fn place_of(url: &str, origin: &str) -> String {
    let place = if origin_of(url) == origin { path_of(url) } else { url };
    key_of(place).into_owned()
}

fn has_worsened(old: &OldFinding, finding: &AuditFinding) -> bool {
    old.severity.parse::<Severity>().is_ok_and(|severity| severity < finding.severity)
}

impl From<&OldFinding> for MendedFinding {
    fn from(old: &OldFinding) -> Self {
        Self {
            rule: old.rule.clone(),
            severity: old.severity.clone(),
            url: old.url.clone(),
            message: old.message.clone(),
        }
    }
}
