//! The parsed files and policies, which JavaScript knows by number.
//!
//! JavaScript never says that it is done with one: finalizers do not run during a synchronous loop.
//! So this is only a cache. Each object there keeps its file's text, and when the store is full,
//! it is emptied. An object that is still in use then has its file parsed again.

use std::cell::RefCell;
use std::hint::black_box;

use kapu::internal::memory_size;
use kapu::{Agent, Policy, Robots};
use memchr::arch::all::is_prefix;

/// Room for about 15,000 real files with a policy each.
const FIRST_CAPACITY: usize = 64 << 20;

const MAX_CAPACITY: usize = 512 << 20;

/// For each file or policy: its place in the list, and the allocator's rounding.
const OVERHEAD_BYTES: usize = 256;

/// The memory grows by so much at a time.
const GROWTH_BYTES: usize = 8 << 20;

/// Of a file's policies, the latest so many are looked through for one that can be shared.
const MAX_POLICIES_TO_SHARE: usize = 16;

thread_local! {
    static STORE: RefCell<Store> = const { RefCell::new(Store::new(FIRST_CAPACITY)) };
}

struct Store {
    files: Vec<StoredFile>,
    policies: Vec<StoredPolicy>,
    capacity: usize,
    bytes: usize,
    /// Those of `bytes` that came after the last call of [`kapu_note_stored`].
    latest_bytes: usize,
    /// Those of `bytes` that were here before the store was emptied, and so are in use.
    returned_bytes: usize,
}

struct StoredFile {
    robots: Robots,
    /// The start of its site's URLs, such as `https://example.com/`. Only the drop-in gives one.
    root: Option<Box<[u8]>>,
    /// The numbers of the policies that were made of it.
    policies: Vec<usize>,
}

pub struct StoredPolicy {
    pub policy: Policy,
    /// The token of the crawler that it is for.
    pub token: Box<str>,
    is_raw: bool,
}

impl StoredPolicy {
    fn is_for(&self, agent: Agent<'_>) -> bool {
        *self.token == *agent.token()
            && self.policy.profile() == agent.profile()
            && self.is_raw == agent.is_raw()
    }
}

impl Store {
    const fn new(capacity: usize) -> Self {
        Self {
            files: Vec::new(),
            policies: Vec::new(),
            capacity,
            bytes: 0,
            latest_bytes: 0,
            returned_bytes: 0,
        }
    }

    /// Counts `bytes` more, and makes room ahead of need.
    ///
    /// The allocator alone would grow the memory by 64 KiB at a time, and V8 collects its garbage
    /// whenever a large memory grows. With 100,000 sites, that is ten times the other work.
    fn count(&mut self, bytes: usize) {
        let steps_before = self.bytes / GROWTH_BYTES;
        self.bytes += bytes;
        self.latest_bytes += bytes;
        if self.bytes / GROWTH_BYTES > steps_before {
            // What is freed stays with the allocator.
            let room = Vec::<u8>::with_capacity(GROWTH_BYTES);
            drop(black_box(room));
        }
    }
}

/// Empties a full store, unless most of it is known to be in use and it may still grow.
///
/// Returns whether it was emptied. The numbers that were given out then mean nothing.
#[unsafe(no_mangle)]
pub extern "C" fn kapu_make_room() -> bool {
    STORE.with_borrow_mut(|store| {
        if store.bytes <= store.capacity {
            return false;
        }
        let is_mostly_in_use = store.returned_bytes > store.bytes / 2;
        if is_mostly_in_use && store.capacity < MAX_CAPACITY {
            store.capacity *= 2;
            return false;
        }
        *store = Store::new(store.capacity);
        true
    })
}

/// JavaScript says, of what it has just stored, whether that had been here before.
#[unsafe(no_mangle)]
pub extern "C" fn kapu_note_stored(has_returned: bool) {
    STORE.with_borrow_mut(|store| {
        if has_returned {
            store.returned_bytes += store.latest_bytes;
        }
        store.latest_bytes = 0;
    });
}

/// Returns the file's number.
pub fn add_file(robots: Robots) -> usize {
    STORE.with_borrow_mut(|store| {
        store.count(memory_size(None, Some(&robots)) + OVERHEAD_BYTES);
        store.files.push(StoredFile { robots, root: None, policies: Vec::new() });
        store.files.len() - 1
    })
}

pub fn set_root(file: usize, root: &[u8]) {
    STORE.with_borrow_mut(|store| {
        store.count(root.len());
        store.files[file].root = Some(root.into());
    });
}

/// False if the file has no root.
pub fn is_under_root(file: usize, url: &[u8]) -> bool {
    STORE.with_borrow(|store| match &store.files[file].root {
        // Not `starts_with`, which in WebAssembly compares one byte at a time.
        Some(root) => is_prefix(url, root),
        None => false,
    })
}

/// The number of the policy for `agent` of the file with that number. Names that stand for the same
/// agent share one, so a crawler may rotate through many headers.
pub fn find_or_add_policy(file: usize, agent: Agent<'_>) -> usize {
    STORE.with_borrow_mut(|store| {
        let file = &mut store.files[file];
        let mut latest = file.policies.iter().rev().take(MAX_POLICIES_TO_SHARE);
        if let Some(&number) = latest.find(|&&number| store.policies[number].is_for(agent)) {
            return number;
        }

        let policy = file.robots.policy_for(agent);
        // The policy shares the file, which is counted already.
        let together = memory_size(Some(&policy), Some(&file.robots));
        let own_bytes = together - memory_size(None, Some(&file.robots));

        let number = store.policies.len();
        let token = agent.token().into();
        store.policies.push(StoredPolicy { policy, token, is_raw: agent.is_raw() });
        file.policies.push(number);
        store.count(own_bytes + agent.token().len() + OVERHEAD_BYTES);
        number
    })
}

pub fn with_file<T>(number: usize, ask: impl FnOnce(&Robots) -> T) -> T {
    STORE.with_borrow(|store| ask(&store.files[number].robots))
}

pub fn with_policy<T>(number: usize, ask: impl FnOnce(&StoredPolicy) -> T) -> T {
    STORE.with_borrow(|store| ask(&store.policies[number]))
}

/// Runs a proof, and counts the bytes by which that makes the policy grow.
pub fn prove<T>(number: usize, proof: impl FnOnce(&Policy) -> T) -> T {
    STORE.with_borrow_mut(|store| {
        let policy = &store.policies[number].policy;
        let bytes_before = memory_size(Some(policy), None);
        let answer = proof(policy);
        store.bytes += memory_size(Some(policy), None) - bytes_before;
        answer
    })
}
