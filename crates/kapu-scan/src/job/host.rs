//! What a job needs of the program that runs it.

use std::fs::File;
use std::path::PathBuf;

use super::error::{DownloadError, InputError};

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

/// Something that the user should know, though the job goes on.
#[derive(Debug)]
pub enum Warning {
    /// A folder holds WARC files, so its other files are not taken for robots.txt files.
    OtherFilesLeftOut {
        /// As the user named it.
        folder: PathBuf,
        /// How many are left out.
        count: usize,
        /// The first of them.
        example: String,
    },
    /// A file is scanned as a robots.txt, though it looks neither like one nor like a list.
    TakenForRobotsTxt {
        /// The file's name or URL.
        name: String,
    },
    /// An input was read to its end, but not all of it was sound.
    DamagedRecords {
        /// Its path or URL.
        input: String,
        /// How many records were passed over.
        count: u64,
    },
    /// An input is left for the next run.
    Unreadable {
        /// Its path or URL.
        input: String,
        /// Why it could not be opened.
        error: InputError,
    },
}
