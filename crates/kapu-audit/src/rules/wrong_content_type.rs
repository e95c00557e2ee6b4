//! Finds a robots.txt that is not served as `text/plain`.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::Survey;

pub static RULE: AuditRule = AuditRule {
    name: "wrong-content-type",
    severity: Severity::Warning,
    summary: message!(wrong_content_type_summary),
    explanation: message!(wrong_content_type_explanation),
    source: sources::ROBOTS_TXT,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let robots = &survey.robots;
    let Some(response) = &robots.response else { return Vec::new() };
    // Where the site answers with a web page, another type would mend nothing.
    let is_no_robots_txt =
        robots.lint_findings.iter().any(|finding| finding.rule.name == "not-robots-txt");
    let is_reported = is_no_robots_txt && !survey.options.selection.is_off("not-robots-txt");
    if !response.is_success() || is_reported {
        return Vec::new();
    }
    let message = match response.header("content-type") {
        Some(content_type) if is_plain_text(content_type) => return Vec::new(),
        Some(other) => message!(wrong_content_type_message, content_type = in_full(other)),
        None => message!(wrong_content_type_missing),
    };
    vec![Violation::new(robots.url.as_str(), message, message!(wrong_content_type_help))]
}

fn is_plain_text(content_type: &str) -> bool {
    content_type.trim().to_ascii_lowercase().starts_with("text/plain")
}
