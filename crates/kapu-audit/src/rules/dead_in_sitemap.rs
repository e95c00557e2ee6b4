//! Finds a page in a sitemap that gives a 4xx or 5xx, or that redirects to such a page.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Answer, Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "dead-in-sitemap",
    severity: Severity::Note,
    summary: message!(dead_in_sitemap_summary),
    explanation: message!(dead_in_sitemap_explanation),
    source: sources::SITEMAPS,
    repeats: Repeats::Listed,
    check,
};

/// A few dead entries are pages that are gone. If most are dead, the sitemap itself is wrong.
const MIN_PAGES_FOR_WARNING: usize = 5;

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let listed = survey.listed_pages();
    let violations: Vec<Violation> =
        listed.filter_map(|(page, _)| check_page(survey, page)).collect();
    let is_most = violations.len() * 2 > survey.listed_pages().count();
    if !is_most || violations.len() < MIN_PAGES_FOR_WARNING {
        return violations;
    }
    violations.into_iter().map(|violation| violation.with_severity(Severity::Warning)).collect()
}

fn check_page(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    let destination = survey.pages.destination(page.id)?;
    // No crawler gets to see the status of a blocked page.
    if !destination.is_allowed() {
        return None;
    }
    let Answer::Error { status } = destination.answer else { return None };
    let message = if destination.id == page.id {
        message!(dead_in_sitemap_message, status)
    } else {
        message!(dead_in_sitemap_redirect, target = in_full(&destination.url), status)
    };
    Some(Violation::new(&page.url, message, message!(dead_in_sitemap_help)))
}
