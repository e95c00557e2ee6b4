//! Locks the tables that all callers share.

use std::sync::{Mutex, MutexGuard, PoisonError};

/// Ignores poisoning: the tables are valid between any two steps, so one caller's panic need not
/// stop the others.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
