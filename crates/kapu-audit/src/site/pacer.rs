//! Makes threads wait for the turns that a [`Governor`] gives.

use std::sync::{Condvar, Mutex, MutexGuard};
use std::time::{Duration, Instant};

use super::governor::{Governor, Signal};
use super::source::Pace;
use crate::sync::lock;

/// How often a wait looks whether the audit is stopping.
pub const STOP_CHECK_INTERVAL: Duration = Duration::from_millis(50);

pub struct Pacer {
    governor: Mutex<Governor>,
    request_ended: Condvar,
}

impl Pacer {
    pub fn new(pace: Pace) -> Self {
        Self { governor: Mutex::new(Governor::new(pace)), request_ended: Condvar::new() }
    }

    pub fn governor(&self) -> MutexGuard<'_, Governor> {
        lock(&self.governor)
    }

    /// Returns when the turn began, for [`finish`](Self::finish). `None` once `must_stop`.
    pub fn wait_for_turn(&self, must_stop: impl Fn() -> bool) -> Option<Instant> {
        let mut governor = self.governor();
        while !must_stop() {
            let now = Instant::now();
            let wait = governor.wait_at(now).unwrap_or(STOP_CHECK_INTERVAL);
            if wait.is_zero() {
                governor.start(now);
                return Some(now);
            }
            let woken = self.request_ended.wait_timeout(governor, wait.min(STOP_CHECK_INTERVAL));
            (governor, _) = woken.ok()?;
        }
        None
    }

    pub fn finish(&self, started: Instant, signal: Signal) {
        self.governor().finish(started, Instant::now(), signal);
        self.request_ended.notify_all();
    }
}
