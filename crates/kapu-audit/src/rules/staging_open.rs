//! Finds the first page of a staging site that crawlers may fetch and index.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Standing, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "staging-open",
    severity: Severity::Error,
    summary: message!(staging_open_summary),
    explanation: message!(staging_open_explanation),
    source: sources::NOINDEX,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    if !survey.options.scope.is_staging() {
        return Vec::new();
    }
    // A canonical is only a hint, so it does not keep a copy of the site out of search.
    let is_exposed =
        |page: &&Page| matches!(page.standing(), Standing::Indexable | Standing::Canonicalised);
    let Some(exposed) = survey.pages.audited().find(is_exposed) else { return Vec::new() };
    vec![Violation::new(&exposed.url, message!(staging_open_message), message!(staging_open_help))]
}
