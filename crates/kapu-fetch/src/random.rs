//! Numbers in which the workers of a fleet must differ.

use std::hash::{BuildHasher, RandomState};
use std::process;
use std::time::Duration;

/// It differs between forks of one process too, which inherit the state of any generator.
pub(crate) fn number() -> u64 {
    RandomState::new().hash_one(process::id())
}

/// Some time from zero to `longest`.
pub(crate) fn time_up_to(longest: Duration) -> Duration {
    longest.mul_f64(number() as f64 / u64::MAX as f64)
}
