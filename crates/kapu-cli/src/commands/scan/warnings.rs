//! Keeps the warnings of a run, for a summary that is read apart from the terminal.

use std::sync::{Mutex, PoisonError};

use kapu_messages::{Message, count, message};

use crate::output;

/// A summary repeats no more than these. The terminal shows all.
const MAX_KEPT_WARNINGS: usize = 50;

#[derive(Default)]
pub struct Warnings(Mutex<KeptWarnings>);

#[derive(Default)]
struct KeptWarnings {
    first: Vec<Message>,
    further: usize,
}

impl Warnings {
    /// Prints `warning`, and keeps it.
    pub fn tell(&self, warning: Message) {
        output::warning(&warning);
        let mut kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        if kept.first.len() < MAX_KEPT_WARNINGS {
            kept.first.push(warning);
        } else {
            kept.further += 1;
        }
    }

    pub fn messages(&self) -> Vec<Message> {
        let kept = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        let mut messages = kept.first.clone();
        if kept.further > 0 {
            messages.push(message!(scan_further_warnings, number = count(kept.further)));
        }
        messages
    }
}
