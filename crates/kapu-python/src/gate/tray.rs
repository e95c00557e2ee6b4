//! Where a job leaves its outcomes for its caller.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use pyo3::prelude::*;

use super::background::{Mailbox, lock};
use super::outcome::Outcome;

pub struct Tray {
    content: Mutex<Content>,
    mailbox: Arc<Mailbox>,
}

#[derive(Default)]
struct Content {
    outcomes: VecDeque<Outcome>,
    waiter: Option<Py<PyAny>>,
    is_abandoned: bool,
}

impl Tray {
    pub fn new(mailbox: Arc<Mailbox>) -> Self {
        Self { content: Mutex::default(), mailbox }
    }

    pub fn put(&self, outcome: Outcome) {
        let mut content = lock(&self.content);
        // A turn that nobody wants is dropped, which gives it back.
        if content.is_abandoned {
            return;
        }
        content.outcomes.push_back(outcome);
        if let Some(waiter) = content.waiter.take() {
            self.mailbox.wake(waiter);
        }
    }

    pub fn take(&self) -> Option<Outcome> {
        lock(&self.content).outcomes.pop_front()
    }

    /// Gives back a turn that is still lying here.
    pub fn withdraw_turn(&self) {
        for outcome in &mut lock(&self.content).outcomes {
            if matches!(outcome, Outcome::Turn(_)) {
                *outcome = Outcome::Missed;
            }
        }
    }

    /// Has `waiter` woken when there is an outcome, which may be at once.
    pub fn wake_when_filled(&self, waiter: Py<PyAny>) {
        let mut content = lock(&self.content);
        if content.outcomes.is_empty() {
            content.waiter = Some(waiter);
        } else {
            self.mailbox.wake(waiter);
        }
    }

    pub fn abandon(&self) {
        let abandoned = Content { is_abandoned: true, ..Content::default() };
        // Dropped after the lock, since a waiter's finalizer can run any Python.
        let _content = std::mem::replace(&mut *lock(&self.content), abandoned);
    }
}
