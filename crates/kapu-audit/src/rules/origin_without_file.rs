//! Finds a subdomain, scheme or port of the site where its rules do not hold, for lack of a file.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::arguments::in_full;
use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "origin-without-file",
    severity: Severity::Warning,
    summary: message!(origin_without_file_summary),
    explanation: message!(origin_without_file_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::RelatedRobotsFile { url, response, site_has_rules } = *observation else {
        return None;
    };
    if !site_has_rules || !response.is_absent() {
        return None;
    }
    let origin = in_full(url.origin().ascii_serialization());
    let message = message!(origin_without_file_message, origin);
    Some(Violation::new(url, message, message!(origin_without_file_help)))
}
