//! Permission and pacing in one call. This file has the gate's settings.

mod acquire;
mod blocked;
mod hosts;
mod slot;

use std::num::NonZeroUsize;
use std::sync::Arc;
use std::time::Duration;

use kapu_politeness::Pace;

use crate::cache::Cache;
use crate::counts::{Counter, Counts};
use crate::random;
pub use acquire::Attempt;
pub use blocked::Blocked;
use hosts::Hosts;
use slot::TurnCounters;
pub use slot::{Reservation, Slot};

/// Tells a crawler whether and when it may fetch each URL. Each host has its own pace, whatever
/// the scheme or port.
#[derive(Debug)]
pub struct Gate {
    cache: Cache,
    /// Its delay is the crawler's own minimum.
    pace: Pace,
    max_delay: Duration,
    hosts: Arc<Hosts>,
    /// Turns are numbered from here, so that they differ from those of other workers.
    first_turn_id: u64,
    turn_ids: Counter,
    turn_counters: Arc<TurnCounters>,
    refusals: Counter,
}

impl Gate {
    /// A gate that waits just as long as each site asks, however long that is.
    pub fn new(cache: Cache) -> Self {
        Self {
            pace: Pace::default(),
            max_delay: Duration::MAX,
            hosts: Arc::new(Hosts::new(cache.max_gates_bytes())),
            first_turn_id: random::number(),
            turn_ids: Counter::default(),
            turn_counters: Arc::default(),
            refusals: Counter::default(),
            cache,
        }
    }

    /// Leaves at least this much between two turns on a host, even if it asks for less.
    #[must_use]
    pub fn with_min_delay(self, min_delay: Duration) -> Self {
        Self { pace: Pace { delay: min_delay, ..self.pace }, ..self }
    }

    /// Refuses, instead of waiting, when a site asks for a longer pause than this.
    #[must_use]
    pub fn with_max_delay(self, max_delay: Duration) -> Self {
        Self { max_delay, ..self }
    }

    /// Lets only so many [`Slot`]s of one host exist at once. By default there is no limit.
    #[must_use]
    pub fn with_max_in_flight(self, limit: NonZeroUsize) -> Self {
        Self { pace: Pace { max_in_flight: Some(limit), ..self.pace }, ..self }
    }

    /// Whether a delay runs from when a [`Slot`] is dropped, and not from when it is handed out.
    /// A host with a delay then has one request in flight, and a slow one gets fewer.
    #[must_use]
    pub fn with_delay_after_response(self, delay_after_response: bool) -> Self {
        Self { pace: Pace { delay_after_response, ..self.pace }, ..self }
    }

    /// The cache behind it.
    pub fn cache(&self) -> &Cache {
        &self.cache
    }

    /// What it has done so far.
    pub fn counts(&self) -> Counts {
        Counts {
            turns: self.turn_counters.turns.get(),
            refusals: self.refusals.get(),
            pauses: self.turn_counters.pauses.get(),
            forgotten_hosts: self.hosts.forgotten(),
            ..self.cache.counts()
        }
    }
}
