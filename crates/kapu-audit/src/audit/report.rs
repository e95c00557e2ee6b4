//! What an audit finds.

use std::collections::{HashMap, HashSet};
use std::time::Duration;

use kapu_author::lint::Severity;
use kapu_fetch::Url;
use serde::{Serialize, Serializer};

/// More of one kind would tell nobody anything new.
const MOST_OF_A_KIND: usize = 1_000;

/// The result of an audit.
#[derive(Debug, Default, Serialize)]
pub struct Audit {
    /// The worst first.
    pub findings: Vec<Finding>,
    /// In the order in which they were found.
    pub pages: Vec<Page>,
    /// False if it stopped early, at the page cap or by an interruption.
    pub complete: bool,
    /// What it could not see, and why.
    pub notes: Vec<String>,
    /// The time that it left between requests.
    #[serde(skip)]
    pub delay: Duration,
    #[serde(skip)]
    reported: HashMap<&'static str, HashSet<String>>,
}

/// One mistake.
#[derive(Debug, Serialize)]
pub struct Finding {
    /// Its kind: one of the audit's own, or a lint rule.
    pub rule: &'static str,
    /// How bad it is.
    #[serde(serialize_with = "by_name")]
    pub severity: Severity,
    /// The page, asset or file that it is about.
    pub url: String,
    /// What happens.
    pub message: String,
    /// What to do.
    pub help: String,
}

fn by_name<S: Serializer>(severity: &Severity, serializer: S) -> Result<S::Ok, S::Error> {
    serializer.serialize_str(severity.name())
}

/// One URL of the site.
#[derive(Debug, Default, Serialize)]
pub struct Page {
    /// Without a fragment.
    pub url: String,
    /// `None` if it was not fetched, or gave no answer.
    pub status: Option<u16>,
    /// Whether robots.txt lets the crawler fetch it.
    pub allowed: bool,
    /// What blocks it.
    pub blocked_by: Option<String>,
    /// False with noindex; `None` if it was not read.
    pub indexable: Option<bool>,
    /// False with nofollow; `None` if it was not read.
    pub follow: Option<bool>,
    /// The directives that hold for the crawler.
    pub directives: Vec<String>,
    /// For each of them, the tag or header that states it.
    pub sources: Vec<String>,
    /// Whether a sitemap lists it.
    pub in_sitemap: bool,
    /// Where it redirects to.
    pub redirect: Option<String>,
    /// Why there was no answer, or no end to its redirects.
    pub error: Option<String>,
    /// Listed only when a single page is audited.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assets: Vec<Asset>,
}

/// A stylesheet, script or image of a page.
#[derive(Debug, Serialize)]
pub struct Asset {
    /// Where it is.
    pub url: String,
    /// `stylesheet`, `script` or `image`.
    pub kind: &'static str,
    /// `None` if its origin was not asked.
    pub allowed: Option<bool>,
    /// What blocks it.
    pub blocked_by: Option<String>,
}

impl Audit {
    pub(super) fn new() -> Self {
        Self { complete: true, ..Self::default() }
    }

    /// Reports `url` under `rule`, unless that has been done.
    pub(super) fn add(
        &mut self,
        rule: &'static str,
        severity: Severity,
        url: &Url,
        message: String,
        help: &str,
    ) {
        if !self.reported.entry(rule).or_default().contains(url.as_str()) {
            self.add_again(Finding {
                rule,
                severity,
                url: url.to_string(),
                message,
                help: help.into(),
            });
        }
    }

    pub(super) fn add_again(&mut self, finding: Finding) {
        let reported = self.reported.entry(finding.rule).or_default();
        if reported.len() < MOST_OF_A_KIND {
            reported.insert(finding.url.clone());
            self.findings.push(finding);
        } else {
            self.note(format!(
                "Only the first {MOST_OF_A_KIND} findings of {} are listed.",
                finding.rule
            ));
        }
    }

    pub(super) fn note(&mut self, note: String) {
        if self.notes.len() < 50 && !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }
}
