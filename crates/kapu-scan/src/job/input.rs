//! One input of a job: a WARC file or a single robots.txt, on disk or on the web.

use std::fs::File;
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
    /// Needed beside `name`, in which bytes that are not UTF-8 are escaped. `None` for a URL.
    #[serde(skip)]
    path: Option<PathBuf>,
}

impl Input {
    pub fn on_the_web(url: String) -> Self {
        Self { name: url, size: None, path: None }
    }

    pub fn on_disk(path: PathBuf, size: u64) -> Self {
        let name = escape_invalid_utf8(path.as_os_str().as_encoded_bytes());
        Self { name, size: Some(size), path: Some(path) }
    }

    pub fn estimated_size(&self) -> u64 {
        self.size.unwrap_or(ASSUMED_DOWNLOAD_BYTES)
    }

    pub fn open(&self, host: &dyn Host) -> Result<File, InputError> {
        match &self.path {
            Some(path) => Ok(File::open(path)?),
            None => host.download(&self.name).map_err(InputError::Download),
        }
    }
}
