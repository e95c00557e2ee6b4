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

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.listed_pages().filter_map(|(page, _)| check_page(survey, page)).collect()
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
