//! A turn in its caller's hands.

use std::fmt;
use std::sync::Arc;
use std::time::{Duration, SystemTime};

use http::HeaderMap;
use kapu_politeness::{Moment, Turn, Wait, pause_asked_by};

use super::hosts::HostHandle;
use crate::clock;
use crate::counts::Counter;
use crate::error::Error;
use crate::site::Site;
use crate::store::Lease;
use crate::sync::lock;

/// What turns count for their gate.
#[derive(Debug, Default)]
pub(super) struct TurnCounters {
    pub turns: Counter,
    pub pauses: Counter,
}

/// A turn that is kept for its caller, but whose delay has not started. Dropping it gives it back
/// at no cost.
///
/// Others wait for it, so [`begin`](Self::begin) it as soon as it reaches whoever sends the request.
#[must_use]
pub struct Reservation {
    pub(super) turn: Turn,
    pub(super) site: Site,
    pub(super) host: HostHandle,
    pub(super) lease: Option<Lease>,
    pub(super) counters: Arc<TurnCounters>,
}

impl Reservation {
    /// Says that the request is about to be sent.
    pub fn begin(mut self) -> Slot {
        self.turn.begin(clock::now());
        self.record();
        self.counters.turns.add_one();
        Slot(self)
    }

    /// Whether the host has asked for a pause since this was reserved. Then drop it, and ask again.
    pub fn is_overtaken(&self) -> bool {
        clock::now() < lock(&self.host.turns).next_turn()
    }

    /// Reserves it among the fleet's turns too, or returns the wait.
    pub(super) async fn confirm(&mut self) -> Result<Option<Wait>, Error> {
        match &mut self.lease {
            Some(lease) => lease.reserve(&self.turn).await,
            None => Ok(None),
        }
    }

    /// Gives back a turn that the fleet has not confirmed. Its own caller is the head of the queue,
    /// and must not be woken by that.
    pub(super) fn withdraw(mut self) {
        self.turn.end(clock::now());
        self.record_quietly();
    }

    fn record(&mut self) {
        self.record_quietly();
        self.host.changed.notify_one();
    }

    fn record_quietly(&mut self) {
        // A caller in this process cannot die unnoticed, so its turn needs no lease here.
        lock(&self.host.turns).record(&self.turn, Moment::NEVER);
        if let Some(lease) = &mut self.lease {
            lease.tell(&self.turn);
        }
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        if !self.turn.is_over() {
            self.turn.end(clock::now());
            self.record();
        }
    }
}

impl fmt::Debug for Reservation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reservation").field("turn", &self.turn).finish_non_exhaustive()
    }
}

/// Permission to make one request now. The request counts as in flight until this is dropped.
///
/// Other callers wait for that only if the gate has a
/// [limit](crate::Gate::with_max_in_flight), or its delay runs
/// [from the response](crate::Gate::with_delay_after_response).
#[derive(Debug)]
pub struct Slot(Reservation);

impl Slot {
    /// The delay between this turn and the host's next.
    pub fn delay(&self) -> Duration {
        self.0.turn.pace().delay
    }

    /// The site whose rules were in force.
    pub fn site(&self) -> &Site {
        &self.0.site
    }

    /// Tells the gate how the request went, and ends the turn. A 429 or 503 pauses the host for its
    /// Retry-After, or else for 30 seconds.
    pub fn report(mut self, status: u16, headers: &HeaderMap) {
        self.report_headers(status, headers);
    }

    /// Like [`report`](Self::report), but the turn goes on while the body is read.
    pub fn report_headers(&mut self, status: u16, headers: &HeaderMap) {
        if let Some(pause) = pause_asked_by(status, headers, SystemTime::now()) {
            self.0.turn.pause_host(clock::now() + pause);
            self.0.record();
            self.0.counters.pauses.add_one();
        }
    }
}
