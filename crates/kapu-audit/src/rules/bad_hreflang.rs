//! Finds hreflang entries that Google ignores. The pages that share a mistake are one finding.

use kapu_author::lint::Severity;
use kapu_messages::{code, message};

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Alternate, HreflangFault, Page, Standing, Survey};
use crate::urls::{differ_in_spelling, path_of};

pub static RULE: AuditRule = AuditRule {
    name: "bad-hreflang",
    severity: Severity::Warning,
    summary: message!(bad_hreflang_summary),
    explanation: message!(bad_hreflang_explanation),
    source: sources::HREFLANG,
    repeats: Repeats::Merged,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let mut violations = Vec::new();
    for page in survey.pages.audited().filter(|page| page.standing() == Standing::Indexable) {
        violations.extend(page.hreflang_faults.iter().map(|fault| violation_for(page, fault)));
        for alternate in page.alternates.iter().filter(|alternate| alternate.target != page.id) {
            violations.extend(check_target(survey, page, *alternate));
        }
    }
    violations
}

fn violation_for(page: &Page, fault: &HreflangFault) -> Violation {
    let (cause, message, help) = match fault {
        HreflangFault::OutsideHead { head_ended_by } => (
            "outside-head".to_owned(),
            message!(bad_hreflang_outside_head, ending = code(head_ended_by)),
            message!(audit_move_into_head_help),
        ),
        HreflangFault::NotFullUrl { written } => (
            "relative".to_owned(),
            message!(bad_hreflang_relative, text = code(written)),
            message!(bad_hreflang_relative_help),
        ),
        HreflangFault::UnknownCode { code: language } => (
            format!("code {language}"),
            message!(bad_hreflang_code, language = code(language)),
            message!(bad_hreflang_code_help),
        ),
        HreflangFault::TwoUrls { code: language } => (
            format!("twice {language}"),
            message!(bad_hreflang_twice, language = code(language)),
            message!(bad_hreflang_twice_help),
        ),
    };
    Violation::new(&page.url, message, help).with_cause(cause)
}

fn check_target(survey: &Survey<'_>, page: &Page, alternate: Alternate) -> Option<Violation> {
    let target = &survey.pages[alternate.target];
    let url = in_full(&target.url);
    let (message, help) = match target.standing() {
        Standing::Unread => return None,
        // Google suggests `x-default` for a page that redirects by the visitor's language.
        Standing::Redirect if alternate.is_default => return None,
        // One setting of the site's generator is behind all that only lack a slash, say.
        Standing::Redirect if is_only_respelt(target) => {
            let message = message!(bad_hreflang_target, url, cause = target.cause());
            let violation =
                Violation::new(&page.url, message, message!(bad_hreflang_spelling_help));
            return Some(violation.with_cause("spelling"));
        }
        Standing::Indexable if target.is_twin_of(page) || names_back(survey, target, page) => {
            return None;
        }
        // The way back could be in the part that was not read.
        Standing::Indexable
            if survey.sitemaps.has_gaps && page.sitemap.is_some() && target.sitemap.is_none() =>
        {
            return None;
        }
        Standing::Indexable => {
            (message!(bad_hreflang_no_return, url), message!(bad_hreflang_no_return_help))
        }
        _ => (
            message!(bad_hreflang_target, url, cause = target.cause()),
            message!(bad_hreflang_target_help),
        ),
    };
    Some(Violation::new(&page.url, message, help).with_cause(path_of(&target.url)))
}

fn is_only_respelt(target: &Page) -> bool {
    let redirect = target.answer.redirect();
    redirect.is_some_and(|redirect| differ_in_spelling(&target.url, &redirect.target))
}

/// Whether an entry of `target` leads to `page`. One that gets there by a redirect or a canonical is
/// reported by itself.
fn names_back(survey: &Survey<'_>, target: &Page, page: &Page) -> bool {
    let leads_to_page = |alternate: &Alternate| {
        let named = &survey.pages[alternate.target];
        let is_on_the_way =
            [named.redirect_target, named.canonical_target].contains(&Some(page.id));
        is_on_the_way || named.is_twin_of(page)
    };
    target.alternates.iter().any(|alternate| alternate.target == page.id)
        || target.alternates.iter().any(leads_to_page)
}
