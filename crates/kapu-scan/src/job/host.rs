//! What a job needs of the program that runs it.

use std::fs::File;

use super::error::DownloadError;
use super::warning::Warning;

/// Downloads for a job, and shows the user how it goes. Several threads call it at once.
pub trait Host: Sync {
    /// The whole body of `url`, in a file that is open at its start.
    fn download(&self, url: &str) -> Result<File, DownloadError>;
    /// Tells the user of something that does not stop the job.
    fn warn(&self, warning: Warning);
    /// The work begins, and is about this many bytes long.
    fn begin(&self, total_bytes: u64);
    /// This many more bytes are done.
    fn advance(&self, bytes: u64);
}
