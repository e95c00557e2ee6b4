//! The hosts that a gate has to remember, within a bound on memory.

use std::collections::{BTreeMap, HashMap};
use std::hash::{BuildHasher, RandomState};
use std::ops::Deref;
use std::sync::{Arc, Mutex};

use kapu_politeness::{Moment, Turns};
use tokio::sync::Notify;

use crate::clock;
use crate::sync::lock;

/// A node of the B-tree takes 208 bytes, and holds at least five hosts.
const RESTING_HOST_BYTES: usize = 42;

/// However small the cache is. Forgetting a host slows all others down.
const MIN_ROOM_FOR_HOSTS: usize = 1 << 20;

const FIRST_SWEEP_AT: usize = 1_024;

/// The size is told in such steps, so that the cache is seldom resized.
const SIZE_STEP_BYTES: usize = 1 << 20;

/// A hash of a host's name. If two hosts should share one, they would only share a pace.
type Key = u64;

/// A host that has callers.
#[derive(Debug)]
pub(super) struct Host {
    /// Fair, so that turns come in the order in which they were asked for.
    pub queue: tokio::sync::Mutex<()>,
    /// This process's own turns, and what it has learnt of the fleet's.
    pub turns: Mutex<Turns>,
    /// Wakes the head of the queue when a turn has moved on.
    pub changed: Arc<Notify>,
}

#[derive(Debug)]
pub(super) struct Hosts {
    hasher: RandomState,
    table: Mutex<Table>,
}

#[derive(Debug)]
struct Table {
    busy: HashMap<Key, BusyHost>,
    /// The next turn of each host that has no callers.
    resting: BTreeMap<Key, Moment>,
    max_resting: usize,
    next_sweep_at: usize,
    /// The latest next turn of the hosts that found no room. An unknown host may be one of them.
    forgotten_until: Moment,
    forgotten_hosts: u64,
}

#[derive(Debug)]
struct BusyHost {
    host: Arc<Host>,
    handles: usize,
}

impl Hosts {
    pub fn new(max_bytes: usize) -> Self {
        Self::with_room_for((max_bytes / RESTING_HOST_BYTES).max(MIN_ROOM_FOR_HOSTS))
    }

    fn with_room_for(max_resting: usize) -> Self {
        let table = Table {
            busy: HashMap::new(),
            resting: BTreeMap::new(),
            max_resting,
            next_sweep_at: FIRST_SWEEP_AT.min(max_resting),
            forgotten_until: Moment::LONG_AGO,
            forgotten_hosts: 0,
        };
        Self { hasher: RandomState::new(), table: Mutex::new(table) }
    }

    pub fn get(self: &Arc<Self>, name: &str) -> HostHandle {
        self.handle(self.hasher.hash_one(name))
    }

    fn handle(self: &Arc<Self>, key: Key) -> HostHandle {
        let Table { busy, resting, forgotten_until, .. } = &mut *lock(&self.table);
        let entry = busy.entry(key).or_insert_with(|| {
            let next_turn = resting.remove(&key).unwrap_or(*forgotten_until);
            let turns = Mutex::new(Turns::starting_at(next_turn));
            let host =
                Host { queue: tokio::sync::Mutex::default(), turns, changed: Arc::default() };
            BusyHost { host: Arc::new(host), handles: 0 }
        });
        entry.handles += 1;
        HostHandle { hosts: Arc::clone(self), key, host: Arc::clone(&entry.host) }
    }

    pub fn forgotten(&self) -> u64 {
        lock(&self.table).forgotten_hosts
    }

    /// The bytes of the resting hosts, rounded down. The busy ones are as many as their callers.
    pub fn memory_size(&self) -> usize {
        let bytes = lock(&self.table).resting.len() * RESTING_HOST_BYTES;
        bytes - bytes % SIZE_STEP_BYTES
    }
}

impl Table {
    fn release(&mut self, key: Key) {
        let entry = self.busy.get_mut(&key).expect("a host is busy while it has handles");
        entry.handles -= 1;
        if entry.handles > 0 {
            return;
        }
        let next_turn = lock(&entry.host.turns).matters_until();
        self.busy.remove(&key);

        let now = clock::now();
        if next_turn <= now {
            return;
        }
        if self.resting.len() >= self.next_sweep_at {
            self.sweep(now);
        }
        self.resting.insert(key, next_turn);
    }

    fn sweep(&mut self, now: Moment) {
        self.resting.retain(|_, next_turn| *next_turn > now);
        // With less room than this, the next sweep would come too soon.
        let room_needed = self.max_resting / 16 + 1;
        if self.resting.len() + room_needed > self.max_resting {
            self.forget_soonest(room_needed);
        }
        self.next_sweep_at = (2 * self.resting.len()).max(FIRST_SWEEP_AT).min(self.max_resting);
    }

    fn forget_soonest(&mut self, count: usize) {
        let mut next_turns: Vec<Moment> = self.resting.values().copied().collect();
        let (_, &mut latest, _) = next_turns.select_nth_unstable(count - 1);
        self.resting.retain(|_, next_turn| *next_turn > latest);
        self.forgotten_hosts += (next_turns.len() - self.resting.len()) as u64;
        self.forgotten_until = self.forgotten_until.max(latest);

        let wait = latest.since(clock::now());
        tracing::warn!("too many hosts await a turn for the cache's size; new ones wait {wait:?}");
    }
}

/// Keeps a host among the busy ones.
#[derive(Debug)]
pub(super) struct HostHandle {
    hosts: Arc<Hosts>,
    key: Key,
    host: Arc<Host>,
}

impl Deref for HostHandle {
    type Target = Host;

    fn deref(&self) -> &Host {
        &self.host
    }
}

impl Clone for HostHandle {
    fn clone(&self) -> Self {
        self.hosts.handle(self.key)
    }
}

impl Drop for HostHandle {
    fn drop(&mut self) {
        lock(&self.hosts.table).release(self.key);
    }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use super::*;

    #[test]
    fn a_full_table_stays_in_its_bound_and_brings_no_turn_forward() {
        let hosts = Arc::new(Hosts::with_room_for(100));
        let start = clock::now();
        let next_turn_of = |number: u64| start + Duration::from_hours(1 + number % 37);
        for number in 0..1_000 {
            lock(&hosts.get(&number.to_string()).turns).postpone(next_turn_of(number));
            assert!(lock(&hosts.table).resting.len() <= 100);
        }
        for number in 0..1_000 {
            let next_turn = lock(&hosts.get(&number.to_string()).turns).matters_until();
            assert!(next_turn >= next_turn_of(number), "host {number}");
        }
        assert!(lock(&hosts.table).busy.is_empty());
        assert!(hosts.forgotten() >= 900);
    }
}
