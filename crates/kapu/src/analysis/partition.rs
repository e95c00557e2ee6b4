//! Sorts items into classes by a key, and keeps their order.

use std::collections::HashMap;
use std::hash::Hash;

pub(super) struct Partition<K, T> {
    classes: Vec<(K, Vec<T>)>,
    /// Where each key is in `classes`.
    positions: HashMap<K, usize>,
}

impl<K: Clone + Eq + Hash, T> Partition<K, T> {
    pub fn new() -> Self {
        Self { classes: Vec::new(), positions: HashMap::new() }
    }

    pub fn add(&mut self, key: K, item: T) {
        if let Some(&position) = self.positions.get(&key) {
            let (_, items) = &mut self.classes[position];
            items.push(item);
        } else {
            self.positions.insert(key.clone(), self.classes.len());
            self.classes.push((key, vec![item]));
        }
    }

    /// Each key with its items, in the order in which the keys first came.
    pub fn into_classes(self) -> Vec<(K, Vec<T>)> {
        self.classes
    }
}
