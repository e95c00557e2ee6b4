//! When each site is visited. The visits are spread out, since many sites often share a server.

use std::sync::Mutex;
use std::time::Duration;

use tokio::time::{Instant, Interval, MissedTickBehavior, interval_at};

/// The first round should end soon, so it is only spread this far.
const GAP_IN_FIRST_ROUND: Duration = Duration::from_millis(25);
const MAX_SPREAD_OF_FIRST_ROUND: Duration = Duration::from_secs(20);

pub struct Schedule {
    start: Instant,
    every: Duration,
    sites: usize,
}

impl Schedule {
    pub fn starting_now(every: Duration, sites: usize) -> Self {
        Self { start: Instant::now(), every, sites }
    }

    /// `place` is that of the site among all.
    pub fn first_visit(&self, place: usize) -> Instant {
        let spread = GAP_IN_FIRST_ROUND.mul_f64(self.sites as f64);
        let spread = spread.min(MAX_SPREAD_OF_FIRST_ROUND).min(self.every);
        self.start + self.share_of(spread, place)
    }

    /// After the first round, each site has its own moment in every period.
    pub fn later_visits(&self, place: usize) -> Interval {
        let mut second_visit = self.start + self.share_of(self.every, place);
        while second_visit < self.first_visit(place) + self.every / 2 {
            second_visit += self.every;
        }
        let mut visits = interval_at(second_visit, self.every);
        visits.set_missed_tick_behavior(MissedTickBehavior::Skip);
        visits
    }

    fn share_of(&self, time: Duration, place: usize) -> Duration {
        time.mul_f64(place as f64 / self.sites as f64)
    }
}

/// A round ends when every site has been visited since the one before ended.
pub struct RoundCount(Mutex<Round>);

struct Round {
    is_visited: Vec<bool>,
    visited: usize,
}

impl RoundCount {
    pub fn new(sites: usize) -> Self {
        Self(Mutex::new(Round { is_visited: vec![false; sites], visited: 0 }))
    }

    /// Returns whether this visit ends a round.
    pub fn add_visit(&self, place: usize) -> bool {
        let mut round = self.0.lock().expect("nothing below can panic");
        if !round.is_visited[place] {
            round.is_visited[place] = true;
            round.visited += 1;
        }
        if round.visited < round.is_visited.len() {
            return false;
        }
        round.is_visited.fill(false);
        round.visited = 0;
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[tokio::test(start_paused = true)]
    async fn later_visits_are_spread_over_the_whole_period() {
        let schedule = Schedule::starting_now(Duration::from_secs(100), 4);
        let mut seconds = Vec::new();
        for place in 0..4 {
            let mut visits = schedule.later_visits(place);
            seconds.push((visits.tick().await - schedule.start).as_secs());
        }
        assert_eq!(seconds, [100, 125, 150, 75]);
    }

    #[test]
    fn a_quick_site_does_not_end_the_round_for_a_slow_one() {
        let rounds = RoundCount::new(2);
        let ends = [0, 0, 1, 1, 0].map(|place| rounds.add_visit(place));
        assert_eq!(ends, [false, false, true, false, true]);
    }
}
