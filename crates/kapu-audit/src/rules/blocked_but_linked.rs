//! Finds a blocked page whose URL crawlers learn from a link that they may follow.

use std::collections::HashSet;

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::Survey;

pub static RULE: AuditRule = AuditRule {
    name: "blocked-but-linked",
    severity: Severity::Note,
    summary: message!(blocked_but_linked_summary),
    explanation: message!(blocked_but_linked_explanation),
    source: sources::NOINDEX,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let mut reported = HashSet::new();
    let mut violations = Vec::new();
    for page in survey.pages.audited() {
        for target in page.followed_links().map(|id| &survey.pages[id]) {
            if let Some(obstacle) = &target.blocked_by
                && reported.insert(target.id)
            {
                let message =
                    message!(blocked_but_linked_message, page = in_full(&page.url), obstacle);
                violations.push(Violation::new(
                    &target.url,
                    message,
                    message!(blocked_but_linked_help),
                ));
            }
        }
    }
    violations
}
