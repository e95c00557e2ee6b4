//! Finds a subdomain, scheme or port of the site where its rules do not hold, for lack of a file.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::AbsentFile;
use crate::survey::Survey;
use crate::urls::origin_of;

pub static RULE: AuditRule = AuditRule {
    name: "origin-without-file",
    severity: Severity::Warning,
    summary: message!(origin_without_file_summary),
    explanation: message!(origin_without_file_explanation),
    source: sources::ROBOTS_TXT,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    if !survey.robots.has_groups {
        return Vec::new();
    }
    survey.robots.absent_elsewhere.iter().map(violation_for).collect()
}

fn violation_for(file: &AbsentFile) -> Violation {
    let message =
        message!(origin_without_file_message, origin = in_full(origin_of(file.url.as_str())));
    let violation = Violation::new(file.url.as_str(), message, message!(origin_without_file_help));
    Violation { from: file.pages.clone(), ..violation }
}
