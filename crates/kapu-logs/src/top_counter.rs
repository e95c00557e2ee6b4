//! Counts the commonest of any number of keys, in bounded memory.

use std::cmp::Reverse;

use foldhash::HashMap;

use crate::report::Count;

/// Keys that differ only after this many bytes are counted together.
const MAX_KEY_BYTES: usize = 500;

/// When it is full, the rarer half is forgotten. Counts are then lower bounds.
pub(crate) struct TopCounter {
    counts: HashMap<Box<str>, u64>,
    max_keys: usize,
    total: u64,
    is_approximate: bool,
}

impl TopCounter {
    pub fn new(max_keys: usize) -> Self {
        Self { counts: HashMap::default(), max_keys, total: 0, is_approximate: false }
    }

    pub fn add(&mut self, key: &str) {
        self.total += 1;
        let key = &key[..key.floor_char_boundary(MAX_KEY_BYTES)];
        if let Some(count) = self.counts.get_mut(key) {
            *count += 1;
            return;
        }
        if self.counts.len() == self.max_keys {
            self.forget_rarer_half();
        }
        self.counts.insert(key.into(), 1);
    }

    fn forget_rarer_half(&mut self) {
        let mut counts: Vec<u64> = self.counts.values().copied().collect();
        let (_, &mut median, _) = counts.select_nth_unstable(self.max_keys / 2);
        self.counts.retain(|_, count| *count > median);
        self.is_approximate = true;
    }

    /// The count of all keys together, forgotten ones included.
    pub fn total(&self) -> u64 {
        self.total
    }

    /// Whether any key was forgotten.
    pub fn is_approximate(&self) -> bool {
        self.is_approximate
    }

    /// Keys with equal counts come in alphabetical order.
    pub fn commonest(&self, max_listed: usize) -> Vec<Count> {
        let mut counts: Vec<_> = self.counts.iter().collect();
        counts.sort_by_key(|&(key, count)| (Reverse(count), key));
        let listed = counts.into_iter().take(max_listed);
        listed.map(|(key, &requests)| Count { name: key.to_string(), requests }).collect()
    }
}
