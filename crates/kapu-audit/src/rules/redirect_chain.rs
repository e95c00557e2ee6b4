//! Finds redirects that take several hops, that never end, or that lead to a blocked page. A chain is
//! reported at its first URL.

use std::collections::HashSet;

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Chain, ChainEnd, MAX_REDIRECTS, Page, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "redirect-chain",
    severity: Severity::Note,
    summary: message!(redirect_chain_summary),
    explanation: message!(redirect_chain_explanation),
    source: sources::REDIRECTS,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let mut redirects: Vec<&Page> =
        survey.pages.audited().filter(|page| page.answer.redirect().is_some()).collect();
    // A loop may have no first URL, so those that other redirects lead to get their turn last.
    redirects.sort_by_key(|page| !survey.referrers.redirecting_to(page.id).is_empty());

    let mut covered = HashSet::new();
    let mut violations = Vec::new();
    for page in redirects {
        if covered.contains(&page.id) {
            continue;
        }
        let chain = survey.pages.chain_from(page.id);
        violations.extend(check_chain(survey, page, &chain));
        covered.extend(chain.pages);
    }
    violations
}

fn check_chain(survey: &Survey<'_>, first: &Page, chain: &Chain) -> Option<Violation> {
    let last = &survey.pages[*chain.pages.last()?];
    let final_url = match last.answer.redirect() {
        Some(redirect) if last.is_allowed() => in_full(&redirect.target),
        _ => in_full(&last.url),
    };
    let error = |message| {
        let violation = Violation::new(&first.url, message, message!(redirect_chain_endless_help));
        Some(violation.with_severity(Severity::Error))
    };
    match (chain.end, &last.blocked_by) {
        (ChainEnd::Loop, _) => error(message!(redirect_chain_loop, url = final_url)),
        (ChainEnd::TooLong, _) => error(message!(redirect_chain_too_long, number = MAX_REDIRECTS)),
        // For a page in a sitemap, `blocked-in-sitemap` says the same.
        (_, Some(obstacle)) if chain.hops() > 0 && first.sitemap.is_none() => {
            let message = message!(redirect_chain_blocked, url = final_url, obstacle);
            Some(Violation::new(&first.url, message, message!(redirect_chain_blocked_help)))
        }
        _ if chain.hops() > 1 => {
            let message = message!(redirect_chain_message, number = chain.hops(), url = final_url);
            Some(Violation::new(&first.url, message, message!(redirect_chain_help)))
        }
        _ => None,
    }
}
