//! Finds a missing page that a link or a redirect of the site leads to.

use std::collections::HashMap;

use kapu_author::lint::Severity;
use kapu_messages::{count, message};

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, PageId, Survey};
use crate::urls::path_of;

pub static RULE: AuditRule = AuditRule {
    name: "broken-link",
    severity: Severity::Warning,
    summary: message!(broken_link_summary),
    explanation: message!(broken_link_explanation),
    source: sources::STATUS_CODES,
    repeats: Repeats::MergedLoosely,
    check,
};

/// This many missing pages under one absent folder have one cause, and would bury the others.
const MIN_PAGES_TO_MERGE: usize = 5;

/// The links that are certainly broken come first.
fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let mut pages_by_folder: HashMap<&str, usize> = HashMap::new();
    for folder in survey.foreign_folders.values() {
        *pages_by_folder.entry(folder).or_default() += 1;
    }
    let mut certain = Vec::new();
    let mut doubtful = Vec::new();
    for page in survey.pages.audited() {
        let Some(violation) = check_page(survey, page) else { continue };
        match survey.foreign_folders.get(&page.id) {
            Some(folder) => {
                doubtful.push(in_absent_folder(violation, folder, pages_by_folder[folder.as_str()]))
            }
            None => certain.push(violation),
        }
    }
    certain.append(&mut doubtful);
    certain
}

/// `pages` is how many are missing under `folder`.
fn in_absent_folder(violation: Violation, folder: &str, pages: usize) -> Violation {
    let help = message!(broken_link_absent_folder_help, url = in_full(folder));
    if pages < MIN_PAGES_TO_MERGE {
        return Violation { help, ..violation };
    }
    let message = message!(broken_link_absent_folder, number = count(pages), url = in_full(folder));
    Violation { message, help, ..violation }.with_cause(format!("under {}", path_of(folder)))
}

fn check_page(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    let status = page.answer.missing_status()?;
    if !page.is_allowed() || !survey.options.scope.is_site() {
        return None;
    }
    let (message, help) = if !survey.referrers.linking_to(page.id).is_empty() {
        (message!(broken_link_message, status), message!(broken_link_help))
    } else if let Some(&redirect) = survey.referrers.redirecting_to(page.id).first() {
        let url = in_full(&survey.pages[redirect].url);
        (message!(broken_link_redirect, url, status), message!(broken_link_redirect_help))
    } else if page.id == PageId::START {
        (message!(broken_link_start, status), message!(broken_link_start_help))
    } else {
        // Only a sitemap, a canonical or an hreflang entry names it, and each has its own rule.
        return None;
    };
    Some(Violation::new(&page.url, message, help).with_cause(path_of(&page.url)))
}
