//! One request to a host, from its reservation to the end of its response.

use crate::moment::{ClockShift, Moment};
use crate::pace::Pace;

/// One caller's turn. [`Turns::record`](crate::Turns::record) tells the host of each step.
///
/// A turn is reserved first, and begun when it reaches its caller. The delay runs only from then,
/// so a caller who is late does not come close to the next one.
#[derive(Clone, Copy, Debug)]
pub struct Turn {
    pub(crate) id: u64,
    pub(crate) pace: Pace,
    stage: Stage,
    /// What it means so far for the turn after it.
    pub(crate) next_turn: Moment,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Stage {
    Reserved,
    Begun,
    Over,
}

impl Turn {
    /// `id` must differ from that of the host's other open turns.
    pub fn new(id: u64, pace: Pace) -> Self {
        Self { id, pace, stage: Stage::Reserved, next_turn: Moment::LONG_AGO }
    }

    /// The request is about to be sent.
    pub fn begin(&mut self, now: Moment) {
        self.stage = Stage::Begun;
        if !self.pace.delay_after_response {
            self.start_delay(now);
        }
    }

    /// The response has ended. A turn that never began is given back, and costs no delay.
    pub fn end(&mut self, now: Moment) {
        if self.stage == Stage::Begun && self.pace.delay_after_response {
            self.start_delay(now);
        }
        self.stage = Stage::Over;
    }

    /// The host has asked to be left alone.
    pub fn pause_host(&mut self, until: Moment) {
        self.next_turn = self.next_turn.max(until);
    }

    fn start_delay(&mut self, now: Moment) {
        if !self.pace.delay.is_zero() {
            self.pause_host(now + self.pace.delay);
        }
    }

    /// The pace at which it was asked for.
    pub fn pace(&self) -> Pace {
        self.pace
    }

    /// No turn may follow it before this.
    pub fn next_turn(&self) -> Moment {
        self.next_turn
    }

    /// Whether it has ended, or was given back.
    pub fn is_over(&self) -> bool {
        self.stage == Stage::Over
    }

    /// Whether other callers must know that it is under way.
    pub fn is_open(&self) -> bool {
        let is_counted = self.pace.max_in_flight.is_some() && !self.is_over();
        is_counted || self.holds_host()
    }

    /// Whether its delay has yet to start. Until then nobody can tell when the next turn is due.
    pub(crate) fn holds_host(&self) -> bool {
        if self.pace.delay.is_zero() {
            return false;
        }
        match self.stage {
            Stage::Reserved => true,
            Stage::Begun => self.pace.delay_after_response,
            Stage::Over => false,
        }
    }

    /// The same turn on another clock.
    #[must_use]
    pub fn shifted(self, shift: ClockShift) -> Self {
        Self { next_turn: self.next_turn.shifted(shift), ..self }
    }
}
