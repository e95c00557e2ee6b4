//! Finds a page in a sitemap that gives a 4xx or 5xx, or that redirects to such a page.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::arguments::in_full;
use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "dead-in-sitemap",
    severity: Severity::Note,
    summary: message!(dead_in_sitemap_summary),
    explanation: message!(dead_in_sitemap_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::ListedPage { page, destination } = *observation else { return None };
    // No crawler gets to see the status of a blocked page.
    if !destination.allowed {
        return None;
    }
    let status = destination.error_status()?;
    let message = if page.redirect.is_some() {
        message!(dead_in_sitemap_redirect, target = in_full(&destination.url), status)
    } else {
        message!(dead_in_sitemap_message, status)
    };
    Some(Violation::new(&page.url, message, message!(dead_in_sitemap_help)))
}
