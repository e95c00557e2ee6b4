//! Finds a nofollow that keeps crawlers from going through the site by its links.

use kapu_author::lint::Severity;
use kapu_messages::{count, message};

use super::site_noindex::MIN_PAGES_FOR_MOST;
use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Standing, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "site-nofollow",
    severity: Severity::Warning,
    summary: message!(site_nofollow_summary),
    explanation: message!(site_nofollow_explanation),
    source: sources::ROBOTS_TAGS,
    repeats: Repeats::Merged,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let scope = survey.options.scope;
    if !scope.is_site() || scope.is_staging() {
        return Vec::new();
    }
    let help = message!(site_nofollow_help);

    let indexable: Vec<&Page> = survey.pages.audited().filter(|page| is_indexable(page)).collect();
    let at_fault: Vec<&Page> =
        indexable.iter().copied().filter(|page| hides_its_links(page)).collect();
    let is_most = at_fault.len() * 2 > indexable.len();
    if is_most && at_fault.len() >= MIN_PAGES_FOR_MOST {
        let number = count(at_fault.len());
        let total = count(indexable.len());
        let message = message!(site_nofollow_most, number, total);
        let violation_at = |page: &&Page| Violation::new(&page.url, message.clone(), help.clone());
        return at_fault.iter().map(violation_at).collect();
    }

    match survey.home_page() {
        Some(page) if is_dead_end(page, &indexable) => {
            vec![Violation::new(&page.url, message!(site_nofollow_start), help)]
        }
        _ => Vec::new(),
    }
}

/// Whether the home page's nofollow may leave a crawler no way to some page. A sitemap is such a way,
/// and `orphan-page` tells which pages depend on it.
fn is_dead_end(home_page: &Page, indexable: &[&Page]) -> bool {
    let needs_a_link = |page: &&Page| page.sitemap.is_none() && !page.is_twin_of(home_page);
    let is_open = home_page.is_web_page() && home_page.noindex().is_none();
    is_open && hides_its_links(home_page) && indexable.iter().any(needs_a_link)
}

/// `noindex, nofollow` is one mistake, or none, so pages with a noindex are left to `site-noindex`.
fn is_indexable(page: &Page) -> bool {
    page.is_web_page() && page.standing() == Standing::Indexable
}

/// On a page that links only to other sites, a nofollow does this one no harm.
fn hides_its_links(page: &Page) -> bool {
    let has_nofollow = page.content().is_some_and(|content| !content.rules.may_follow_links());
    has_nofollow && !page.links.is_empty()
}
