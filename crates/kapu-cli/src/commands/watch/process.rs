//! What a watcher needs of the operating system.

use std::io;

/// Raises the limit on open files as far as it may go, and returns it. The usual 1,024 would have
/// the sites of a large list wait for each other.
#[cfg(unix)]
pub fn raise_open_file_limit() -> io::Result<u64> {
    use nix::sys::resource::{Resource, getrlimit, setrlimit};
    /// Enough for any list, and within what macOS allows.
    const WANTED: u64 = 10_240;

    let (present, highest) = getrlimit(Resource::RLIMIT_NOFILE)?;
    let raised = present.max(WANTED.min(highest));
    match setrlimit(Resource::RLIMIT_NOFILE, raised, highest) {
        Ok(()) => Ok(raised),
        Err(_) => Ok(present),
    }
}

#[cfg(not(unix))]
pub fn raise_open_file_limit() -> io::Result<u64> {
    Ok(u64::MAX)
}

/// Ends at Ctrl-C, or when the system asks the process to stop. It listens from this call on.
#[cfg(unix)]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    use tokio::signal::unix::{SignalKind, signal};
    let mut interrupt = signal(SignalKind::interrupt())?;
    let mut terminate = signal(SignalKind::terminate())?;
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
pub fn stop_signal() -> io::Result<impl Future<Output = ()>> {
    let mut interrupt = tokio::signal::windows::ctrl_c()?;
    Ok(async move {
        interrupt.recv().await;
    })
}
