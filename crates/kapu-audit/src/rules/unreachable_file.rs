//! Finds a robots.txt that gives a 429, a 5xx or no answer.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::Survey;

pub static RULE: AuditRule = AuditRule {
    name: "unreachable-file",
    severity: Severity::Error,
    summary: message!(unreachable_file_summary),
    explanation: message!(unreachable_file_explanation),
    source: sources::ROBOTS_TXT,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let robots = &survey.robots;
    let Some(response) = &robots.response else { return Vec::new() };
    if !response.outcome.is_failure() {
        return Vec::new();
    }
    let message = message!(unreachable_file_message, cause = &response.summary);
    vec![Violation::new(robots.url.as_str(), message, message!(unreachable_file_help))]
}
