//! The one thing that is asked of the server, and its answer. `exchange.lua` is its other half.

use std::time::Duration;

use kapu_politeness::{ClockShift, Moment};

/// A claim or a turn that is not renewed for this long belongs to a dead worker.
pub(super) const LEASE_TIME: Duration = Duration::from_secs(10);
pub(super) const RENEWAL_INTERVAL: Duration = Duration::from_secs(2);

/// After a restart, long enough for every living worker to connect and renew what it holds.
pub(super) const RECOVERY_TIME: Duration = Duration::from_secs(3);

/// A server that looks new may have restarted. A busy worker that knows better says so this soon.
const NOTICE_TIME: Duration = Duration::from_secs(1);

/// Nothing is kept longer without being written again. It outlasts the longest outage stage.
pub(super) const MAX_KEEPING_TIME: Duration = Duration::from_hours(32 * 24);

/// A new value for a key that still has the expected one. An empty value stands for none.
#[derive(Clone, Copy)]
#[cfg_attr(not(feature = "redis"), allow(dead_code))]
pub(super) struct Swap<'a> {
    pub expected: &'a [u8],
    pub new: &'a [u8],
    pub keep_for: Duration,
}

/// What the server had under a key.
#[cfg_attr(not(feature = "redis"), allow(dead_code))]
pub(super) struct Reply {
    pub is_swapped: bool,
    /// After the swap. Empty if there is none.
    pub value: Vec<u8>,
    pub now: Moment,
    /// Since when the server has kept all that it was told, in microseconds.
    pub start_micros: i64,
    /// Whether it is known to have been in use before that.
    pub has_restarted: bool,
}

impl Reply {
    pub fn start(&self) -> Moment {
        Moment::from_micros(self.start_micros)
    }

    /// Until when the workers that outlived a restart are still telling the server what they know.
    pub fn recovers_until(&self) -> Moment {
        if self.has_restarted { self.start() + RECOVERY_TIME } else { self.start() + NOTICE_TIME }
    }
}

/// A reply, and how the server's clock relates to this process's. The trip took time, so each
/// shift errs towards later, and no wait comes out too short.
pub(super) struct Reading {
    pub reply: Reply,
    pub to_server: ClockShift,
    pub to_local: ClockShift,
}
