//! What the threads of an audit share.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};

/// A panic in another thread ends the audit anyway, so its poison is ignored.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Values that are made once, by the first thread that needs each. The others wait for that one.
pub struct OnceMap<V> {
    cells: Mutex<BTreeMap<String, Arc<OnceLock<V>>>>,
    max_keys: usize,
    has_overflowed: AtomicBool,
}

impl<V: Clone> OnceMap<V> {
    pub fn new(max_keys: usize) -> Self {
        Self { cells: Mutex::default(), max_keys, has_overflowed: AtomicBool::new(false) }
    }

    /// `None` if the key is new and the map is full.
    pub fn get_or_make(&self, key: &str, make: impl FnOnce() -> V) -> Option<V> {
        let cell = self.cell_for(key)?;
        Some(cell.get_or_init(make).clone())
    }

    /// In the order of their keys.
    pub fn values(&self) -> Vec<V> {
        lock(&self.cells).values().filter_map(|cell| cell.get().cloned()).collect()
    }

    /// Whether a key has been turned away.
    pub fn has_overflowed(&self) -> bool {
        self.has_overflowed.load(Ordering::Relaxed)
    }

    fn cell_for(&self, key: &str) -> Option<Arc<OnceLock<V>>> {
        let mut cells = lock(&self.cells);
        if let Some(cell) = cells.get(key) {
            return Some(Arc::clone(cell));
        }
        if cells.len() >= self.max_keys {
            self.has_overflowed.store(true, Ordering::Relaxed);
            return None;
        }
        Some(Arc::clone(cells.entry(key.to_owned()).or_default()))
    }
}
