//! What a cache and a gate have done, for a crawler's metrics.

use std::sync::atomic::{AtomicU64, Ordering};

/// What a [`Gate`](crate::Gate) and its cache have done since they were made.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Counts {
    /// Turns that were begun.
    pub turns: u64,
    /// URLs that were refused.
    pub refusals: u64,
    /// Reported responses that paused their host.
    pub pauses: u64,
    /// Downloads of a robots.txt, by this process.
    pub downloads: u64,
    /// Those of them that said nothing about the file, such as a 503 or a timeout.
    pub failed_downloads: u64,
    /// Round trips to the [`Store`](crate::Store).
    pub store_trips: u64,
    /// How often the store has gone away.
    pub store_outages: u64,
    /// Hosts that found no room in the bound on memory. New hosts wait longer for that.
    pub forgotten_hosts: u64,
}

#[derive(Debug, Default)]
pub(crate) struct Counter(AtomicU64);

impl Counter {
    /// Returns the count before.
    pub fn add_one(&self) -> u64 {
        self.0.fetch_add(1, Ordering::Relaxed)
    }

    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }
}
