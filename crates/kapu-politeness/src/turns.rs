//! The turns of one host: those under way, and when the next one is due.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::moment::Moment;
use crate::pace::Pace;
use crate::turn::Turn;

/// What all callers of one host must agree on.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Turns {
    next_turn: Moment,
    open: Vec<OpenTurn>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct OpenTurn {
    id: u64,
    /// The delay that is still to start, if there is one.
    pending_delay: Option<Duration>,
    /// Unless it is recorded again by then, its caller is taken for dead.
    lease_end: Moment,
}

/// Why a turn cannot be had now.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wait {
    /// The next turn is due at this moment.
    Until(Moment),
    /// Another turn must move on first. Unless that is given back, none comes before this moment.
    ForOthers(Moment),
}

impl Default for Turns {
    fn default() -> Self {
        Self::starting_at(Moment::LONG_AGO)
    }
}

impl Turns {
    /// A host with no turn under way.
    pub fn starting_at(next_turn: Moment) -> Self {
        Self { next_turn, open: Vec::new() }
    }

    /// Gives the host to `turn`, if it is free. Doing so again for the same turn changes nothing
    /// but its lease, so a caller that got no answer can simply repeat it.
    pub fn reserve(&mut self, turn: &Turn, now: Moment, lease_end: Moment) -> Result<(), Wait> {
        self.open.retain(|open| open.id != turn.id);
        self.end_abandoned_turns(now);
        if let Some(wait) = self.wait(turn.pace, now) {
            return Err(wait);
        }
        self.record(turn, lease_end);
        Ok(())
    }

    /// Why a turn at `pace` cannot be had now, if it cannot.
    pub fn wait(&self, pace: Pace, now: Moment) -> Option<Wait> {
        if now < self.next_turn {
            return Some(Wait::Until(self.next_turn));
        }
        if let Some(delay) = self.open.iter().filter_map(|open| open.pending_delay).max() {
            return Some(Wait::ForOthers(now + delay));
        }
        let is_full = pace.max_in_flight.is_some_and(|limit| self.open.len() >= limit.get());
        is_full.then_some(Wait::ForOthers(now))
    }

    /// Takes note of how far a reserved turn has come, and renews its lease. This too can be
    /// repeated, and a step may be left out.
    pub fn record(&mut self, turn: &Turn, lease_end: Moment) {
        self.open.retain(|open| open.id != turn.id);
        self.postpone(turn.next_turn);
        if turn.is_open() {
            let pending_delay = turn.holds_host().then_some(turn.pace.delay);
            self.open.push(OpenTurn { id: turn.id, pending_delay, lease_end });
        }
    }

    /// No turn may begin before this.
    pub fn next_turn(&self) -> Moment {
        self.next_turn
    }

    /// Lets no turn begin before `until`.
    pub fn postpone(&mut self, until: Moment) {
        self.next_turn = self.next_turn.max(until);
    }

    /// From when on this host is like one that was never visited, if nothing more is recorded.
    pub fn matters_until(&self) -> Moment {
        let ends = self.open.iter().map(OpenTurn::next_turn_if_abandoned);
        ends.fold(self.next_turn, Moment::max)
    }

    fn end_abandoned_turns(&mut self, now: Moment) {
        for abandoned in self.open.extract_if(.., |open| open.lease_end <= now) {
            self.next_turn = self.next_turn.max(abandoned.next_turn_if_abandoned());
        }
    }
}

impl OpenTurn {
    /// Its caller may have sent the request at any time while the lease lasted.
    fn next_turn_if_abandoned(&self) -> Moment {
        self.lease_end + self.pending_delay.unwrap_or_default()
    }
}

#[cfg(test)]
mod tests {
    use std::num::NonZeroUsize;

    use super::*;

    const NEVER: Moment = Moment::NEVER;

    fn at(seconds: u64) -> Moment {
        Moment::ZERO + Duration::from_secs(seconds)
    }

    fn every(seconds: u64) -> Pace {
        Pace { delay: Duration::from_secs(seconds), ..Pace::default() }
    }

    /// A host, and the turn that was reserved on it at the start of the clock.
    fn reserved(pace: Pace, lease_end: Moment) -> (Turns, Turn) {
        let mut turns = Turns::default();
        let turn = Turn::new(1, pace);
        assert_eq!(turns.reserve(&turn, at(0), lease_end), Ok(()));
        (turns, turn)
    }

    #[test]
    fn the_delay_runs_from_when_a_turn_reaches_its_caller() {
        let (mut turns, mut turn) = reserved(every(5), NEVER);
        assert_eq!(turns.wait(every(5), at(7)), Some(Wait::ForOthers(at(12))));

        turn.begin(at(8));
        turns.record(&turn, NEVER);
        assert_eq!(turns.wait(every(5), at(12)), Some(Wait::Until(at(13))));
        assert_eq!(turns.wait(every(5), at(13)), None);
    }

    #[test]
    fn the_delay_can_run_from_the_end_of_the_response() {
        let pace = Pace { delay_after_response: true, ..every(5) };
        let (mut turns, mut turn) = reserved(pace, NEVER);
        turn.begin(at(0));
        turns.record(&turn, NEVER);
        assert_eq!(turns.wait(pace, at(19)), Some(Wait::ForOthers(at(24))));

        turn.end(at(20));
        turns.record(&turn, NEVER);
        assert_eq!(turns.wait(pace, at(20)), Some(Wait::Until(at(25))));
    }

    #[test]
    fn a_turn_that_is_given_back_costs_nothing() {
        let (mut turns, mut turn) = reserved(every(5), NEVER);
        turn.end(at(1));
        turns.record(&turn, NEVER);
        assert_eq!(turns, Turns::default());
    }

    #[test]
    fn only_so_many_turns_are_open_at_once() {
        let pace = Pace { max_in_flight: NonZeroUsize::new(2), ..Pace::default() };
        let (mut turns, mut first) = reserved(pace, NEVER);
        assert_eq!(turns.reserve(&Turn::new(2, pace), at(0), NEVER), Ok(()));
        let third = Turn::new(3, pace);
        assert_eq!(turns.reserve(&third, at(9), NEVER), Err(Wait::ForOthers(at(9))));

        first.end(at(9));
        turns.record(&first, NEVER);
        assert_eq!(turns.reserve(&third, at(9), NEVER), Ok(()));
    }

    #[test]
    fn a_dead_callers_turn_ends_with_its_lease_and_the_delay_follows() {
        let (mut turns, _) = reserved(every(5), at(10));
        assert_eq!(turns.matters_until(), at(15));
        let next = Turn::new(2, every(5));
        assert_eq!(turns.reserve(&next, at(11), NEVER), Err(Wait::Until(at(15))));
        assert_eq!(turns.reserve(&next, at(15), NEVER), Ok(()));
    }

    #[test]
    fn a_repeated_reservation_does_not_wait_for_itself() {
        let (mut turns, turn) = reserved(every(5), at(10));
        assert_eq!(turns.reserve(&turn, at(1), at(11)), Ok(()));
        assert_eq!(turns.matters_until(), at(16));
    }
}
