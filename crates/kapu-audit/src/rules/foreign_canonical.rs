//! Finds a site on which most pages name another host or scheme as their canonical.

use kapu_author::lint::Severity;
use kapu_messages::{count, message};

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Standing, Survey};
use crate::urls::origin_of;

pub static RULE: AuditRule = AuditRule {
    name: "foreign-canonical",
    severity: Severity::Warning,
    summary: message!(foreign_canonical_summary),
    explanation: message!(foreign_canonical_explanation),
    source: sources::CANONICALS,
    repeats: Repeats::Merged,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let pages = pages_at_fault(survey);
    let Some(example) = pages.first().and_then(|page| page.other_canonical()) else {
        return Vec::new();
    };
    let message = message!(
        foreign_canonical_message,
        number = count(pages.len()),
        total = count(judged_pages(survey).count()),
        url = in_full(example),
    );
    let help = message!(
        foreign_canonical_help,
        origin = in_full(origin_of(survey.options.start.as_str()))
    );
    pages.iter().map(|page| Violation::new(&page.url, message.clone(), help.clone())).collect()
}

/// The pages that this rule reports. A staging site is right to name the real one.
pub fn pages_at_fault<'a>(survey: &'a Survey<'_>) -> Vec<&'a Page> {
    let scope = survey.options.scope;
    if !scope.is_site() || scope.is_staging() || survey.options.selection.is_off(RULE.name) {
        return Vec::new();
    }
    let names_other_origin = |page: &&Page| {
        page.other_canonical().is_some_and(|url| origin_of(url) != origin_of(&page.url))
    };
    let pages: Vec<&Page> = judged_pages(survey).filter(names_other_origin).collect();
    let is_most = pages.len() * 2 > judged_pages(survey).count();
    if is_most { pages } else { Vec::new() }
}

fn judged_pages<'a>(survey: &'a Survey<'_>) -> impl Iterator<Item = &'a Page> {
    survey.pages.audited().filter(|page| page.is_web_page() && page.standing() != Standing::Noindex)
}
