//! The flags and commands that go with what an audit says. The library cannot name them.

use std::time::Duration;

use kapu_audit::AuditReport;
use kapu_messages::{Message, id, message};

use crate::output::with_hint;

pub fn add_to(report: &mut AuditReport) {
    for note in &mut report.notes {
        if note.id() == id!(audit_note_blocked_pages) {
            let hint = message!(audit_hint_owner_can_pass, flag = "--fetch-blocked");
            *note = message!(two_sentences, first = &*note, second = hint);
        }
    }
    for finding in &mut report.findings {
        finding.help = with_hint(&finding.help);
    }
}

/// Some servers refuse any client that they do not know.
pub fn after_only_errors(what: Message) -> Message {
    let advice = message!(audit_hint_other_user_agent, flag = "--user-agent");
    message!(with_advice, what, advice)
}

pub fn long_crawl_delay(delay: Duration) -> Message {
    let seconds = delay.as_secs_f64().to_string();
    message!(audit_hint_slow_pace, seconds, flag = "--delay")
}
