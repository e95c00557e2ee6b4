//! Finds Disallows with capitals, by checking a sample URL as it is and in lower case.

use std::collections::HashSet;

use kapu::Policy;
use kapu::syntax::Key;
use kapu_messages::{code, message};

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::sample_url::sample_url;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "path-case",
    severity: Severity::Note,
    is_default: false,
    fix: None,
    summary: message!(path_case_summary),
    explanation: message!(path_case_explanation),
    bad: "User-agent: *\nDisallow: /Admin/",
    good: "User-agent: *\nDisallow: /Admin/\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>) -> Vec<Violation> {
    let mut violations = Vec::new();
    // A line can be part of several policies.
    let mut reported_lines = HashSet::new();
    for policy in file.google_policies() {
        for line in file.rule_lines_of(policy) {
            if let Some(violation) = check_rule(policy, line)
                && reported_lines.insert(line.number)
            {
                violations.push(violation);
            }
        }
    }
    violations
}

fn check_rule(policy: &Policy, line: &Line<'_>) -> Option<Violation> {
    let pattern = line.pattern()?;
    // The capitals of an escape such as `%2F` are not the name's.
    if !line.is(Key::Disallow) || pattern.contains('%') {
        return None;
    }
    let url = sample_url(pattern);
    let lower_case_url = url.to_ascii_lowercase();
    if policy.is_allowed(&url) || !policy.is_allowed(&lower_case_url) {
        return None;
    }
    let message =
        message!(path_case_finding, url = code(url), lower_case_url = code(lower_case_url));
    Some(Violation::on_value(line, message, message!(path_case_help)))
}
