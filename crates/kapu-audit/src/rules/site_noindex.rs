//! Finds a noindex on the start page or on most pages, as after a launch from staging.

use kapu_author::lint::Severity;
use kapu_messages::{count, message};

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Standing, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "site-noindex",
    severity: Severity::Error,
    summary: message!(site_noindex_summary),
    explanation: message!(site_noindex_explanation),
    source: sources::NOINDEX,
    repeats: Repeats::Merged,
    check,
};

/// A small site may well have a thank-you page and a login page beside its home page.
pub const MIN_PAGES_FOR_MOST: usize = 3;

/// Fewer could be the fixed pages of a blog that hides all its posts.
const MIN_LISTED_PAGES: usize = 10;

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let pages = pages_at_fault(survey);
    let Some(first) = pages.first() else { return Vec::new() };
    let total = count(pages_with_content(survey).count());
    let number = count(pages.len());
    let cause = first.cause();

    let is_home_page = survey.is_home_page(first);
    let message = match pages.len() {
        1 => message!(site_noindex_start, cause),
        _ if is_home_page => message!(site_noindex_all, number, total, cause),
        _ => message!(site_noindex_most, number, total, cause),
    };
    let may_be_meant = !is_home_page && are_left_out_of_sitemap(survey, &pages);
    let (severity, help) = if may_be_meant {
        let severity = if lists_a_good_part(survey) { Severity::Note } else { Severity::Warning };
        (severity, message!(site_noindex_unlisted_help))
    } else {
        (Severity::Error, message!(site_noindex_help))
    };
    let violation_at = |page: &&Page| {
        Violation::new(&page.url, message.clone(), help.clone()).with_severity(severity)
    };
    pages.iter().map(violation_at).collect()
}

/// The pages that this rule reports, with the start page first if it is one of them.
pub fn pages_at_fault<'a>(survey: &'a Survey<'_>) -> Vec<&'a Page> {
    let scope = survey.options.scope;
    if !scope.is_site() || scope.is_staging() || survey.options.selection.is_off(RULE.name) {
        return Vec::new();
    }
    let is_noindex = |page: &&Page| page.standing() == Standing::Noindex;
    let home_page = survey.home_page().filter(is_noindex);
    let mut pages: Vec<&Page> = pages_with_content(survey).filter(is_noindex).collect();

    let is_most = pages.len() * 2 > pages_with_content(survey).count();
    let is_enough = pages.len() >= MIN_PAGES_FOR_MOST || home_page.is_some();
    if !is_most || !is_enough {
        return home_page.into_iter().collect();
    }

    pages.sort_by_key(|page| home_page.is_none_or(|home_page| home_page.id != page.id));
    pages
}

/// A site that does so may mean it, as with the pages of its tags or of an unreleased version.
fn are_left_out_of_sitemap(survey: &Survey<'_>, pages: &[&Page]) -> bool {
    survey.listed_pages().next().is_some() && pages.iter().all(|page| page.sitemap.is_none())
}

/// Whether the sitemap has a quarter of all pages, so that the site's content is not what is hidden.
fn lists_a_good_part(survey: &Survey<'_>) -> bool {
    let listed = pages_with_content(survey).filter(|page| page.sitemap.is_some()).count();
    listed >= MIN_LISTED_PAGES && listed * 4 >= pages_with_content(survey).count()
}

/// WordPress links to a `?replytocom=` for each comment, and rightly gives each a noindex. So unlisted
/// URLs with a query count only on a site that has few others, as where posts are at `/?p=7`.
fn pages_with_content<'a>(survey: &'a Survey<'_>) -> impl Iterator<Item = &'a Page> {
    let has_content = |page: &&Page| page.is_web_page() || page.standing() == Standing::Noindex;
    let is_plain = |page: &&Page| {
        !page.url.contains('?') || page.sitemap.is_some() || survey.is_home_page(page)
    };
    let all = move || survey.pages.audited().filter(has_content);
    let goes_by_queries = all().filter(is_plain).count() < MIN_PAGES_FOR_MOST;
    all().filter(move |page| goes_by_queries || is_plain(page))
}
