//! Counts the commonest of endlessly many keys in bounded memory.

use foldhash::HashMap;

use crate::report::Count;

const LONGEST_KEY: usize = 500;

/// When it is full, the rarer half is forgotten. Counts are then lower bounds.
pub(crate) struct Top {
    counts: HashMap<Box<str>, u64>,
    capacity: usize,
    pub is_approximate: bool,
}

impl Top {
    pub fn new(capacity: usize) -> Self {
        Self { counts: HashMap::default(), capacity, is_approximate: false }
    }

    pub fn add(&mut self, key: &str) {
        let key = &key[..key.floor_char_boundary(LONGEST_KEY)];
        if let Some(count) = self.counts.get_mut(key) {
            *count += 1;
            return;
        }
        if self.counts.len() == self.capacity {
            let mut counts = Vec::from_iter(self.counts.values().copied());
            let median = *counts.select_nth_unstable(self.capacity / 2).1;
            self.counts.retain(|_, count| *count > median);
            self.is_approximate = true;
        }
        self.counts.insert(key.into(), 1);
    }

    pub fn commonest(&self, most: usize) -> Vec<Count> {
        let mut counts = Vec::from_iter(&self.counts);
        counts.sort_by_key(|&(key, count)| (std::cmp::Reverse(count), key));
        counts
            .into_iter()
            .take(most)
            .map(|(key, &requests)| Count { name: key.to_string(), requests })
            .collect()
    }
}
