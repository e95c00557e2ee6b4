//! Finds a blocked page whose URL crawlers learn from a link that they may follow.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::arguments::in_full;
use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "blocked-but-linked",
    severity: Severity::Note,
    summary: message!(blocked_but_linked_summary),
    explanation: message!(blocked_but_linked_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::Link { page, is_nofollow, url, obstacle: Some(obstacle) } = *observation
    else {
        return None;
    };
    let is_followed = page.allowed && page.follow == Some(true) && !is_nofollow;
    if !is_followed {
        return None;
    }
    let message = message!(blocked_but_linked_message, page = in_full(&page.url), obstacle);
    Some(Violation::new(url, message, message!(blocked_but_linked_help)))
}
