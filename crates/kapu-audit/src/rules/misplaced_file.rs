//! Finds a robots.txt where no crawler looks, on a site that has none at its root.

use kapu_author::lint::Severity;
use kapu_fetch::Url;
use kapu_messages::message;

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::Survey;

pub static RULE: AuditRule = AuditRule {
    name: "misplaced-file",
    severity: Severity::Error,
    summary: message!(misplaced_file_summary),
    explanation: message!(misplaced_file_explanation),
    source: sources::ROBOTS_TXT,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let violation_at = |url: &Url| {
        Violation::new(
            url.as_str(),
            message!(misplaced_file_message),
            message!(misplaced_file_help),
        )
    };
    survey.robots.stray_files.iter().map(violation_at).collect()
}
