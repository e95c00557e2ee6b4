//! Why a page could not be rendered.

use std::io;
use std::path::PathBuf;

/// Why Chromium could not be used, or could not render a page.
#[derive(Debug, thiserror::Error)]
pub enum BrowserError {
    /// None of the usual programs is installed.
    #[error("found no Chromium, Chrome or Edge to run the pages' scripts in")]
    NotFound,
    /// The program cannot be run, or it ended at once.
    #[error("cannot start {}: {cause}", program.display())]
    Start {
        /// The one that was tried.
        program: PathBuf,
        /// What the system or the program said.
        cause: io::Error,
    },
    /// The browser has crashed or been closed.
    #[error("the connection to the browser failed: {0}")]
    Connection(io::Error),
    /// The browser refused a command, or the page has crashed.
    #[error("the browser says: {0}")]
    Refused(String),
    /// The page's scripts keep the browser busy.
    #[error("its scripts did not finish in time")]
    Timeout,
    /// The audit is stopping.
    #[error("the audit was interrupted")]
    Stopped,
}
