//! Finds a page in a sitemap that has a noindex, or that redirects to such a page.

use std::collections::HashSet;

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::site_noindex;
use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, PageId, Standing, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "noindex-in-sitemap",
    severity: Severity::Warning,
    summary: message!(noindex_in_sitemap_summary),
    explanation: message!(noindex_in_sitemap_explanation),
    source: sources::SITEMAPS,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    // For these, the advice to take them out of the sitemap would do harm.
    let covered: HashSet<PageId> =
        site_noindex::pages_at_fault(survey).iter().map(|page| page.id).collect();
    let pages = survey.listed_pages().map(|(page, _)| page);
    pages.filter_map(|page| check_page(survey, page, &covered)).collect()
}

fn check_page(survey: &Survey<'_>, page: &Page, covered: &HashSet<PageId>) -> Option<Violation> {
    let destination = survey.pages.destination(page.id)?;
    if covered.contains(&destination.id) {
        return None;
    }
    if destination.id == page.id {
        let message = message!(noindex_in_sitemap_message, statement = in_full(page.noindex()?));
        return Some(Violation::new(&page.url, message, message!(noindex_in_sitemap_help)));
    }
    if destination.standing() != Standing::Noindex {
        return None;
    }
    let message = message!(noindex_in_sitemap_redirect, target = in_full(&destination.url));
    Some(Violation::new(&page.url, message, message!(noindex_in_sitemap_redirect_help)))
}
