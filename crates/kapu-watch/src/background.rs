//! Keeps slow work away from the threads that serve the downloads.

use std::{future, panic};

/// Runs `work`, such as a proof or a transaction, on a thread of its own.
pub async fn in_background<T: Send + 'static>(work: impl FnOnce() -> T + Send + 'static) -> T {
    match tokio::task::spawn_blocking(work).await {
        Ok(result) => result,
        Err(error) if error.is_panic() => panic::resume_unwind(error.into_panic()),
        // The runtime is shutting down, and is about to drop the caller.
        Err(_) => future::pending().await,
    }
}
