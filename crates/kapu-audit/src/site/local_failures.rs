//! Keeps track of what could not be read by a fault on this side, such as a proxy that is down.

use std::sync::Mutex;

use kapu_fetch::Url;
use kapu_messages::{Message, message};

use super::resource::ResourceKind;
use crate::arguments::in_full;
use crate::sync::lock;

/// After this many, the next request is unlikely to do better.
const MAX_IN_A_ROW: usize = 10;

#[derive(Default)]
pub struct LocalFailures(Mutex<Tally>);

#[derive(Default)]
struct Tally {
    messages: Vec<Message>,
    in_a_row: usize,
    has_had_answer: bool,
    are_final: bool,
}

impl LocalFailures {
    pub fn add(&self, url: &Url, kind: ResourceKind, cause: String) {
        let mut tally = lock(&self.0);
        // The site's own robots.txt is asked for first. Without it, no page may be read.
        let is_first_request = !tally.has_had_answer && tally.messages.is_empty();
        let lacks_own_rules = is_first_request && kind == ResourceKind::Robots;
        tally.in_a_row += 1;
        tally.are_final |= lacks_own_rules || tally.in_a_row >= MAX_IN_A_ROW;
        tally.messages.push(message!(fetch_failed_locally, url = in_full(url), cause));
    }

    pub fn add_answer(&self) {
        let mut tally = lock(&self.0);
        tally.has_had_answer = true;
        tally.in_a_row = 0;
    }

    /// Whether there is no point in going on.
    pub fn are_final(&self) -> bool {
        lock(&self.0).are_final
    }

    pub fn messages(&self) -> Vec<Message> {
        lock(&self.0).messages.clone()
    }
}
