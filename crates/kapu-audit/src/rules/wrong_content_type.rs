//! Finds a robots.txt that is not served as `text/plain`.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::arguments::in_full;
use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "wrong-content-type",
    severity: Severity::Warning,
    summary: message!(wrong_content_type_summary),
    explanation: message!(wrong_content_type_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::RobotsFile { url, response } = *observation else { return None };
    if !response.is_success() {
        return None;
    }
    let message = match response.header("content-type") {
        Some(content_type) if is_plain_text(content_type) => return None,
        Some(other) => message!(wrong_content_type_message, content_type = in_full(other)),
        None => message!(wrong_content_type_missing),
    };
    Some(Violation::new(url, message, message!(wrong_content_type_help)))
}

fn is_plain_text(content_type: &str) -> bool {
    content_type.trim().to_ascii_lowercase().starts_with("text/plain")
}
