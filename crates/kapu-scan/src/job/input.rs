//! One input of a job: a file on disk or on the web, or a segment of a large one.

use std::fs::File;
use std::io;
use std::ops::Range;
use std::path::PathBuf;

use kapu::syntax::escape_invalid_utf8;
use serde::{Deserialize, Serialize};

use super::error::InputError;
use super::host::Host;

/// The usual size of a Common Crawl WARC file of robots.txt responses.
const ASSUMED_DOWNLOAD_BYTES: u64 = 2 << 20;

/// Each part stores its inputs as JSON, by which a later run knows them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Input {
    /// A URL, or a path that is the same from every folder.
    pub name: String,
    /// In bytes. `None` for a URL.
    pub size: Option<u64>,
    /// The offsets at which its records may begin. `None` for the whole file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub segment: Option<Range<u64>>,
    /// Needed beside `name`, in which bytes that are not UTF-8 are escaped. `None` for a URL.
    #[serde(skip)]
    path: Option<PathBuf>,
}

impl Input {
    pub fn on_the_web(url: String) -> Self {
        Self { name: url, size: None, segment: None, path: None }
    }

    pub fn on_disk(path: PathBuf, size: u64) -> Self {
        let name = escape_invalid_utf8(path.as_os_str().as_encoded_bytes());
        Self { name, size: Some(size), segment: None, path: Some(path) }
    }

    pub fn with_segment(&self, segment: Range<u64>) -> Self {
        Self { segment: Some(segment), ..self.clone() }
    }

    /// `None` for a URL.
    pub fn into_path(self) -> Option<PathBuf> {
        self.path
    }

    /// Where its bytes begin in the file.
    pub fn offset(&self) -> u64 {
        self.segment.as_ref().map_or(0, |segment| segment.start)
    }

    pub fn estimated_size(&self) -> u64 {
        match &self.segment {
            Some(segment) => segment.end - segment.start,
            None => self.size.unwrap_or(ASSUMED_DOWNLOAD_BYTES),
        }
    }

    pub fn open(&self, host: &dyn Host) -> Result<File, InputError> {
        match self.open_on_disk() {
            Some(file) => Ok(file?),
            None => host.download(&self.name).map_err(InputError::Download),
        }
    }

    /// `None` for a URL.
    pub fn open_on_disk(&self) -> Option<io::Result<File>> {
        self.path.as_ref().map(File::open)
    }
}
