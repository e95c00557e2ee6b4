//! Decides when the next request may start. It slows down for a server that says it is busy, or
//! whose answers get slower, and speeds up again with care. It reads no clock.

use std::time::{Duration, Instant};

use super::source::Pace;

/// The limit at first. The latency under this light load shows what is usual for the server.
const FIRST_LIMIT: usize = 4;

/// The median of fewer answers would follow a single slow page.
const MIN_ANSWERS_PER_ROUND: usize = 4;

/// A round is slow at twice the usual latency plus this, which covers jitter on a fast server.
const LATENCY_ALLOWANCE: Duration = Duration::from_millis(50);

/// The pause after a busy server's answer, if it has no Retry-After.
const DEFAULT_PAUSE: Duration = Duration::from_secs(1);

/// A longer Retry-After is cut to this, since a user is waiting for the audit.
const MAX_PAUSE: Duration = Duration::from_secs(60);

/// A limit on the rate is not met by fewer connections alone, so requests are also spaced out.
const FIRST_GAP: Duration = Duration::from_millis(25);
const MAX_GAP: Duration = Duration::from_secs(1);

/// What a request has shown of the server's state.
#[derive(Clone, Copy)]
pub enum Signal {
    /// A page came, and its latency counts.
    Answered,
    /// HTTP 429 or 503.
    Busy { retry_after: Option<Duration> },
    /// Another kind of file came, whose latency cannot be compared with that of pages.
    Served,
    /// The request was given up on this side.
    Nothing,
}

pub struct Governor {
    pace: Pace,
    /// The most requests at once for now.
    limit: usize,
    in_flight: usize,
    /// From when the delay runs.
    last_request: Option<Instant>,
    paused_until: Option<Instant>,
    /// A delay of our own, for a busy server.
    gap: Duration,
    /// When the limit was last reviewed. A request that started earlier says nothing of the new one.
    round_start: Option<Instant>,
    latencies: Vec<Duration>,
    usual_latency: Option<Duration>,
    last_refusal: Option<Instant>,
    refusals_in_a_row: usize,
    has_slowed_down: bool,
}

impl Governor {
    pub fn new(pace: Pace) -> Self {
        Self {
            pace,
            limit: pace.concurrency.get().min(FIRST_LIMIT),
            in_flight: 0,
            last_request: None,
            paused_until: None,
            gap: Duration::ZERO,
            round_start: None,
            latencies: Vec::new(),
            usual_latency: None,
            last_refusal: None,
            refusals_in_a_row: 0,
            has_slowed_down: false,
        }
    }

    /// The delay also holds between the last request and the next.
    pub fn set_pace(&mut self, pace: Pace) {
        self.pace = pace;
        self.limit = pace.concurrency.get().min(FIRST_LIMIT);
    }

    /// How long until a request may start. `None` while another must end first.
    pub fn wait_at(&self, now: Instant) -> Option<Duration> {
        if self.in_flight >= self.limit {
            return None;
        }
        let delay = self.pace.delay.max(self.gap);
        let rest_of_delay = match self.last_request {
            Some(last_request) => delay.saturating_sub(now - last_request),
            None => Duration::ZERO,
        };
        let rest_of_pause = self.paused_until.map_or(Duration::ZERO, |end| end - now);
        Some(rest_of_delay.max(rest_of_pause))
    }

    pub fn start(&mut self, now: Instant) {
        self.in_flight += 1;
        self.last_request = Some(now);
    }

    pub fn finish(&mut self, started: Instant, now: Instant, signal: Signal) {
        self.in_flight -= 1;
        if self.pace.concurrency.get() == 1 {
            self.last_request = Some(now);
        }
        match signal {
            Signal::Answered => self.take_answer(started, now),
            Signal::Busy { retry_after } => self.take_refusal(started, now, retry_after),
            Signal::Served => self.refusals_in_a_row = 0,
            Signal::Nothing => {}
        }
    }

    /// How often the server has been busy again after a pause, with no answer between.
    pub fn refusals_in_a_row(&self) -> usize {
        self.refusals_in_a_row
    }

    pub fn has_slowed_down(&self) -> bool {
        self.has_slowed_down
    }

    fn take_refusal(&mut self, started: Instant, now: Instant, retry_after: Option<Duration>) {
        let pause = retry_after.unwrap_or(DEFAULT_PAUSE).min(MAX_PAUSE);
        self.paused_until = self.paused_until.max(Some(now + pause));

        // All requests that were under way are refused together, and count as one.
        if self.last_refusal.is_some_and(|last_refusal| started < last_refusal) {
            return;
        }
        self.last_refusal = Some(now);
        self.refusals_in_a_row += 1;
        self.gap = (self.gap * 2).clamp(FIRST_GAP, MAX_GAP);
        self.halve_limit();
        self.start_round(now);
    }

    fn take_answer(&mut self, started: Instant, now: Instant) {
        if self.round_start.is_some_and(|round_start| started < round_start) {
            return;
        }
        self.refusals_in_a_row = 0;
        self.latencies.push(now - started);
        if self.latencies.len() >= self.limit.max(MIN_ANSWERS_PER_ROUND) {
            self.review_limit();
            self.start_round(now);
        }
    }

    fn review_limit(&mut self) {
        self.latencies.sort_unstable();
        let median = self.latencies[self.latencies.len() / 2];
        let usual = self.usual_latency.unwrap_or(median).min(median);
        self.usual_latency = Some(usual);

        let is_slow = median > usual * 2 + LATENCY_ALLOWANCE;
        if !is_slow {
            self.speed_up();
        } else if self.limit > 1 {
            self.halve_limit();
        } else {
            // One request at a time is no load, so these pages are slow in any case.
            self.usual_latency = Some(median);
        }
    }

    fn speed_up(&mut self) {
        self.gap = self.gap * 7 / 8;
        let raised = if self.has_slowed_down { self.limit + 1 } else { self.limit * 2 };
        self.limit = raised.min(self.pace.concurrency.get());
    }

    fn halve_limit(&mut self) {
        self.limit = self.limit.div_ceil(2);
        self.has_slowed_down = true;
    }

    fn start_round(&mut self, now: Instant) {
        self.round_start = Some(now);
        self.latencies.clear();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const BUSY: Signal = Signal::Busy { retry_after: None };

    fn millis(number: u64) -> Duration {
        Duration::from_millis(number)
    }

    /// A governor, and a clock that only the test moves.
    struct Run {
        governor: Governor,
        now: Instant,
    }

    impl Run {
        fn new(concurrency: usize, delay: Duration) -> Self {
            let pace = Pace { concurrency: concurrency.try_into().unwrap(), delay };
            Self { governor: Governor::new(pace), now: Instant::now() }
        }

        /// Waits out any pause, starts what may start together, and ends it all after `latency`.
        /// Returns how many requests that was.
        fn burst(&mut self, latency: Duration, signal: Signal) -> usize {
            self.now += self.governor.wait_at(self.now).unwrap();
            let started = self.now;
            let mut requests = 0;
            while self.governor.wait_at(started) == Some(Duration::ZERO) {
                self.governor.start(started);
                requests += 1;
            }
            self.now += latency;
            for _ in 0..requests {
                self.governor.finish(started, self.now, signal);
            }
            requests
        }

        fn bursts(&mut self, number: usize, latency: Duration) -> Vec<usize> {
            (0..number).map(|_| self.burst(latency, Signal::Answered)).collect()
        }
    }

    #[test]
    fn a_steady_server_soon_gets_all_connections() {
        let mut run = Run::new(16, Duration::ZERO);
        assert_eq!(run.bursts(5, millis(50)), [4, 8, 16, 16, 16]);
        assert!(!run.governor.has_slowed_down());
    }

    #[test]
    fn rising_latency_halves_the_connections_and_they_come_back_one_by_one() {
        let mut run = Run::new(16, Duration::ZERO);
        run.bursts(3, millis(50));
        assert_eq!(run.bursts(2, millis(400)), [16, 8]);
        assert_eq!(run.bursts(3, millis(50)), [4, 5, 6]);
        assert!(run.governor.has_slowed_down());
    }

    #[test]
    fn pages_that_are_slow_without_load_do_not_hold_the_audit_at_one_connection() {
        let mut run = Run::new(4, Duration::ZERO);
        run.bursts(2, millis(10));
        let bursts = run.bursts(20, millis(400));
        assert!(bursts.contains(&1));
        assert_eq!(bursts.last(), Some(&4));
    }

    #[test]
    fn refusals_that_come_together_count_once() {
        let mut run = Run::new(16, Duration::ZERO);
        run.bursts(3, millis(50));
        assert_eq!(run.burst(millis(5), BUSY), 16);
        assert_eq!(run.governor.refusals_in_a_row(), 1);
        assert_eq!(run.governor.wait_at(run.now), Some(DEFAULT_PAUSE));

        run.burst(millis(5), BUSY);
        assert_eq!(run.governor.refusals_in_a_row(), 2);
        run.burst(millis(5), Signal::Answered);
        assert_eq!(run.governor.refusals_in_a_row(), 0);
    }

    #[test]
    fn requests_are_spaced_out_after_a_refusal() {
        let mut run = Run::new(16, Duration::ZERO);
        run.burst(millis(5), BUSY);
        assert_eq!(run.burst(millis(5), Signal::Answered), 1);
        assert_eq!(run.governor.wait_at(run.now), Some(FIRST_GAP - millis(5)));
    }

    #[test]
    fn retry_after_is_kept_up_to_a_minute() {
        for (asked, kept) in [(7, 7), (u64::MAX, 60)] {
            let mut run = Run::new(4, Duration::ZERO);
            run.burst(millis(5), Signal::Busy { retry_after: Some(Duration::from_secs(asked)) });
            assert_eq!(run.governor.wait_at(run.now), Some(Duration::from_secs(kept)));
        }
    }

    #[test]
    fn with_one_connection_the_delay_runs_from_the_answer() {
        let mut run = Run::new(1, millis(500));
        run.burst(millis(200), Signal::Answered);
        assert_eq!(run.governor.wait_at(run.now), Some(millis(500)));

        let mut run = Run::new(4, millis(500));
        run.burst(millis(200), Signal::Answered);
        assert_eq!(run.governor.wait_at(run.now), Some(millis(300)));
    }
}
