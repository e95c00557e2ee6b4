//! Finds a page in a sitemap that is blocked, or that redirects to a blocked page.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "blocked-in-sitemap",
    severity: Severity::Warning,
    summary: message!(blocked_in_sitemap_summary),
    explanation: message!(blocked_in_sitemap_explanation),
    source: sources::SITEMAPS,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.listed_pages().filter_map(|(page, sitemap)| check_page(survey, page, sitemap)).collect()
}

fn check_page(survey: &Survey<'_>, page: &Page, sitemap: &str) -> Option<Violation> {
    if let Some(obstacle) = &page.blocked_by {
        let message = message!(blocked_in_sitemap_message, sitemap = in_full(sitemap), obstacle);
        return Some(Violation::new(&page.url, message, message!(blocked_in_sitemap_help)));
    }
    let destination = survey.pages.destination(page.id)?;
    let obstacle = destination.blocked_by.as_ref()?;
    let message =
        message!(blocked_in_sitemap_redirect, target = in_full(&destination.url), obstacle);
    Some(Violation::new(&page.url, message, message!(blocked_in_sitemap_redirect_help)))
}
