//! Finds a missing page that a link or a redirect of the site leads to.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, PageId, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "broken-link",
    severity: Severity::Warning,
    summary: message!(broken_link_summary),
    explanation: message!(broken_link_explanation),
    source: sources::STATUS_CODES,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.pages.audited().filter_map(|page| check_page(survey, page)).collect()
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
    Some(Violation::new(&page.url, message, help))
}
