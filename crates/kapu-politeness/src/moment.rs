//! Time on any clock: this process's, or that of a server which many processes share.

use std::ops::Add;
use std::time::Duration;

use serde::{Deserialize, Serialize};

/// Nanoseconds since the start of some clock. Sums stop at its end, since a server can name any
/// time at all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(transparent)]
pub struct Moment(i64);

impl Moment {
    /// Before anything that happens.
    pub const LONG_AGO: Self = Self(i64::MIN);

    /// After anything that happens.
    pub const NEVER: Self = Self(i64::MAX);

    /// The start of the clock.
    pub const ZERO: Self = Self(0);

    /// So many microseconds after the start of the clock.
    pub fn from_micros(micros: i64) -> Self {
        Self(micros.saturating_mul(1_000))
    }

    /// So long before the start of the clock.
    pub fn before_zero(time: Duration) -> Self {
        Self(-nanoseconds(time))
    }

    /// The time since `earlier`, or zero if that is still to come.
    pub fn since(self, earlier: Self) -> Duration {
        if self <= earlier {
            return Duration::ZERO;
        }
        Duration::from_nanos(self.0.abs_diff(earlier.0))
    }

    /// The same moment on another clock.
    #[must_use]
    pub fn shifted(self, shift: ClockShift) -> Self {
        if self == Self::LONG_AGO {
            return self;
        }
        Self(self.0.saturating_add(shift.0))
    }
}

impl Add<Duration> for Moment {
    type Output = Self;

    fn add(self, time: Duration) -> Self {
        Self(self.0.saturating_add(nanoseconds(time)))
    }
}

fn nanoseconds(time: Duration) -> i64 {
    i64::try_from(time.as_nanos()).unwrap_or(i64::MAX)
}

/// How far one clock is ahead of another.
#[derive(Clone, Copy, Debug)]
pub struct ClockShift(i64);

impl ClockShift {
    /// From the clock that shows `from` to the one that shows `to` at the same time.
    pub fn between(from: Moment, to: Moment) -> Self {
        Self(to.0.saturating_sub(from.0))
    }
}
