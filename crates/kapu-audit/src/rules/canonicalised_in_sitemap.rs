//! Finds a page in a sitemap that names another URL as its canonical.

use std::collections::HashSet;
use std::sync::Arc;

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use super::{bad_canonical, foreign_canonical};
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Standing, Survey};
use crate::urls::{differ_in_spelling, path_of};

pub static RULE: AuditRule = AuditRule {
    name: "canonicalised-in-sitemap",
    severity: Severity::Warning,
    summary: message!(canonicalised_in_sitemap_summary),
    explanation: message!(canonicalised_in_sitemap_explanation),
    source: sources::CANONICALS,
    repeats: Repeats::Merged,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let covered = pages_with_wrong_canonical(survey);
    let listed = survey.listed_pages().filter(|(page, _)| !covered.contains(&page.url));
    listed.filter_map(|(page, sitemap)| check_page(page, sitemap)).collect()
}

/// Where another finding says that the canonical is at fault, the sitemap is right.
fn pages_with_wrong_canonical(survey: &Survey<'_>) -> HashSet<Arc<str>> {
    let foreign = foreign_canonical::pages_at_fault(survey);
    let mut urls: HashSet<Arc<str>> = foreign.iter().map(|page| Arc::clone(&page.url)).collect();
    if !survey.options.selection.is_off(bad_canonical::RULE.name) {
        let violations = (bad_canonical::RULE.check)(survey);
        urls.extend(violations.into_iter().map(|violation| violation.url));
    }
    urls
}

fn check_page(page: &Page, sitemap: &str) -> Option<Violation> {
    if page.standing() != Standing::Canonicalised {
        return None;
    }
    let message = message!(audit_listed_but, sitemap = in_full(sitemap), cause = page.cause());
    // One setting of the site's generator is behind all that only add `index.html`, say.
    if differ_in_spelling(&page.url, page.other_canonical()?) {
        let help = message!(canonicalised_in_sitemap_spelling_help);
        return Some(Violation::new(&page.url, message, help).with_cause("spelling"));
    }
    let help = message!(canonicalised_in_sitemap_help);
    Some(Violation::new(&page.url, message, help).with_cause(path_of(&page.url)))
}
