//! Finds text in a robots meta tag or header that was meant as a directive, such as `no-index`.

use kapu_author::lint::Severity;
use kapu_messages::{code, message};

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "garbled-directive",
    severity: Severity::Warning,
    summary: message!(garbled_directive_summary),
    explanation: message!(garbled_directive_explanation),
    source: sources::ROBOTS_TAGS,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.pages.audited().filter_map(|page| check_page(survey, page)).collect()
}

fn check_page(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    let garbled = page.content()?.tags.garbled_for(survey.options.agent).next()?;

    let message = message!(garbled_directive_message, text = code(garbled));
    Some(Violation::new(&page.url, message, message!(garbled_directive_help)))
}
