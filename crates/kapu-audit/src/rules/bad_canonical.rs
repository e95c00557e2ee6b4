//! Finds a canonical that crawlers ignore, or that names a URL which cannot be indexed. The pages
//! that share a mistake are one finding.

use std::collections::HashMap;

use kapu_author::lint::{Severity, is_unreachable};
use kapu_messages::{code, count, message};

use super::{foreign_canonical, sources};
use crate::arguments::in_full;
use crate::document::Canonical;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Content, Page, PageId, Standing, Survey};
use crate::urls::{are_equivalent, origin_of, path_of, site_name_of, stem_of};

pub static RULE: AuditRule = AuditRule {
    name: "bad-canonical",
    severity: Severity::Error,
    summary: message!(bad_canonical_summary),
    explanation: message!(bad_canonical_explanation),
    source: sources::CANONICALS,
    repeats: Repeats::Merged,
    check,
};

/// Fewer pages may well be copies of the home page.
const MIN_PAGES_NAMING_HOME: usize = 3;

/// Fewer may well be the colours of one product.
const MIN_PAGES_NAMING_ANOTHER: usize = 5;

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let has_foreign_canonicals = !foreign_canonical::pages_at_fault(survey).is_empty();
    let mut violations = check_all_naming_one_page(survey);
    for page in survey.pages.audited() {
        let Some(content) = page.content() else { continue };
        if !matches!(page.standing(), Standing::Indexable | Standing::Canonicalised) {
            continue;
        }
        violations.extend(check_form(page, content));
        violations.extend(check_target(survey, page));
        if !has_foreign_canonicals {
            violations.extend(check_origin(survey, page));
        }
    }
    violations
}

/// Finds why crawlers ignore the page's canonical.
fn check_form(page: &Page, content: &Content) -> Option<Violation> {
    if content.canonical.is_some() {
        return None;
    }
    let warning = |cause: &str, message, help| {
        Violation::new(&page.url, message, help).with_severity(Severity::Warning).with_cause(cause)
    };
    let mut in_head = content.canonicals.iter().filter_map(Canonical::url_in_head);
    if let Some(first) = in_head.next() {
        let second = in_head.find(|other| !are_equivalent(first, other))?;
        let message = message!(bad_canonical_two, first = in_full(first), second = in_full(second));
        return Some(warning("two", message, message!(bad_canonical_two_help)));
    }
    let canonical = content.canonicals.first()?;
    if let Some(ending) = &canonical.head_ended_by {
        let message = message!(bad_canonical_outside_head, ending = code(ending));
        return Some(warning("outside-head", message, message!(audit_move_into_head_help)));
    }
    if let Some(attribute) = canonical.voided_by {
        let message = message!(bad_canonical_with_attribute, attribute = code(attribute));
        return Some(warning("attribute", message, message!(bad_canonical_with_attribute_help)));
    }
    let message = message!(bad_canonical_no_url, text = code(&canonical.written));
    Some(warning("no-url", message, message!(bad_canonical_no_url_help)))
}

/// Finds a canonical on the site that is not indexable itself.
fn check_target(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    let target = &survey.pages[page.canonical_target?];
    if page.has_canonical_that_leads_back {
        let message = message!(bad_canonical_leads_back, url = in_full(&target.url));
        let violation = Violation::new(&page.url, message, message!(bad_canonical_leads_back_help));
        return Some(violation.with_severity(Severity::Warning).with_cause("leads-back"));
    }
    let (severity, help) = match target.standing() {
        Standing::Indexable | Standing::Unread => return None,
        Standing::Redirect | Standing::Canonicalised => match final_page(survey, target) {
            Some(last) if last.standing() == Standing::Indexable => {
                (Severity::Warning, message!(bad_canonical_final_help, url = in_full(&last.url)))
            }
            Some(last) if last.standing() == Standing::Error => {
                (Severity::Error, message!(bad_canonical_help))
            }
            _ => (Severity::Warning, message!(bad_canonical_help)),
        },
        _ => (Severity::Error, message!(bad_canonical_help)),
    };
    let message =
        message!(bad_canonical_message, url = in_full(&target.url), cause = target.cause());
    let violation = Violation::new(&page.url, message, help);
    Some(violation.with_severity(severity).with_cause(path_of(&target.url)))
}

/// Where the redirects of `target` end, or the canonical that it names in turn.
fn final_page<'a>(survey: &'a Survey<'_>, target: &Page) -> Option<&'a Page> {
    match target.canonical_target {
        Some(id) => Some(&survey.pages[id]),
        None => survey.pages.destination(target.id),
    }
}

/// Finds a canonical that is left over from development, or from before a move to https or `www.`.
fn check_origin(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    let canonical = page.other_canonical()?;
    let origin = origin_of(canonical);
    if origin == origin_of(&page.url) {
        return None;
    }
    let url = in_full(canonical);
    let (severity, message) = if is_unreachable(canonical) && !is_unreachable(&page.url) {
        (Severity::Error, message!(bad_canonical_unreachable, url))
    } else if site_name_of(canonical) == site_name_of(&page.url) {
        (Severity::Warning, message!(bad_canonical_twin, url))
    } else if is_start_of_live_site(survey, page) {
        (Severity::Warning, message!(bad_canonical_start_elsewhere, url))
    } else {
        return None;
    };
    let violation = Violation::new(&page.url, message, message!(bad_canonical_help));
    Some(violation.with_severity(severity).with_cause(origin))
}

/// An article may well name its source, and a staging site the real one.
fn is_start_of_live_site(survey: &Survey<'_>, page: &Page) -> bool {
    let scope = survey.options.scope;
    scope.is_site() && !scope.is_staging() && survey.is_home_page(page)
}

/// Finds a template that gives every page the same canonical, most often that of the home page.
fn check_all_naming_one_page(survey: &Survey<'_>) -> Vec<Violation> {
    let mut pages_by_target: HashMap<PageId, Vec<&Page>> = HashMap::new();
    for page in survey.pages.audited().filter(|page| page.standing() == Standing::Canonicalised) {
        if let Some(target) = page.canonical_target
            && is_another_page(survey, page, &survey.pages[target])
        {
            pages_by_target.entry(target).or_default().push(page);
        }
    }
    let total = survey.pages.audited().filter(|page| page.is_web_page()).count();
    let named_by_most = pages_by_target.iter().find(|(_, pages)| pages.len() * 2 > total);
    let Some((&target, pages)) = named_by_most else { return Vec::new() };
    let target = &survey.pages[target];
    let (minimum, severity) = if is_home_page_in_any_spelling(survey, target) {
        (MIN_PAGES_NAMING_HOME, Severity::Error)
    } else {
        (MIN_PAGES_NAMING_ANOTHER, Severity::Warning)
    };
    if pages.len() < minimum {
        return Vec::new();
    }

    let url = in_full(&target.url);
    let message =
        message!(bad_canonical_one_for_all, number = count(pages.len()), total = count(total), url);
    let violation_at = |page: &&Page| {
        Violation::new(&page.url, message.clone(), message!(bad_canonical_one_for_all_help))
            .with_severity(severity)
            .with_cause("one-for-all")
    };
    pages.iter().map(violation_at).collect()
}

/// False for a variant such as `/a?sort=price` of `/a`, and for a copy of an inner page.
fn is_another_page(survey: &Survey<'_>, page: &Page, target: &Page) -> bool {
    let text_of = |page: &Page| page.content().map(|content| content.text_hash);
    let has_other_text = text_of(target).is_some_and(|text| Some(text) != text_of(page));
    let is_variant = stem_of(&page.url) == stem_of(&target.url);
    !is_variant && (has_other_text || is_home_page_in_any_spelling(survey, target))
}

fn is_home_page_in_any_spelling(survey: &Survey<'_>, page: &Page) -> bool {
    survey.home_page().is_some_and(|home_page| stem_of(&home_page.url) == stem_of(&page.url))
}
