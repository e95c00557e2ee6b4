//! Finds an indexable page that the site links to but leaves out of its sitemaps.

use std::collections::HashSet;

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, PageId, Standing, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "missing-from-sitemap",
    severity: Severity::Note,
    summary: message!(missing_from_sitemap_summary),
    explanation: message!(missing_from_sitemap_explanation),
    source: sources::SITEMAPS,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    if survey.sitemaps.has_gaps || survey.listed_pages().next().is_none() {
        return Vec::new();
    }
    let is_candidate = |page: &&Page| {
        page.sitemap.is_none() && page.standing() == Standing::Indexable && page.is_web_page()
    };
    let candidates: Vec<&Page> = survey.pages.audited().filter(is_candidate).collect();
    if candidates.is_empty() {
        return Vec::new();
    }

    // Where a sitemap lists the page under a wrong URL, that is the mistake to mend.
    let mut covered = HashSet::new();
    for (listed, _) in survey.listed_pages() {
        let Some(destination) = survey.pages.destination(listed.id) else { continue };
        covered.extend(destination.twin_key());
        covered.extend(destination.canonical_target.and_then(|id| survey.pages[id].twin_key()));
    }
    let mut violations = Vec::new();
    for page in candidates {
        if is_linked(survey, page) && page.twin_key().is_some_and(|key| covered.insert(key)) {
            let message = message!(missing_from_sitemap_message);
            violations.push(Violation::new(
                &page.url,
                message,
                message!(missing_from_sitemap_help),
            ));
        }
    }
    violations
}

/// By a link, or by a link to a redirect.
fn is_linked(survey: &Survey<'_>, page: &Page) -> bool {
    let has_links =
        |id: &PageId| *id == PageId::START || !survey.referrers.linking_to(*id).is_empty();
    has_links(&page.id) || survey.referrers.redirecting_to(page.id).iter().any(has_links)
}
