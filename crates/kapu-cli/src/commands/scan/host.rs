//! Downloads and progress for a scan.

use std::fs::{self, File};
use std::io::Seek;
use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use kapu_fetch::Url;
use kapu_scan::job::Host;

use crate::input::network::{Network, describe, network};
use crate::output;

/// Public archives answer 503 when they are busy.
const PAUSES_BEFORE_RETRIES: [Duration; 3] =
    [Duration::from_millis(500), Duration::from_secs(2), Duration::from_secs(8)];

pub struct Terminal<'a> {
    /// Downloads go here, since the system's own temporary folder is often small.
    folder: &'a Path,
    progress: ProgressBar,
}

impl<'a> Terminal<'a> {
    pub fn new(folder: &'a Path) -> Self {
        let progress = output::progress_bar("{bar:30} {percent}%, {bytes_per_sec}, {eta} left");
        Self { folder, progress }
    }
}

impl Host for Terminal<'_> {
    fn download(&self, url: &str) -> Result<File> {
        let (url, Network { runtime, fetcher }) = (Url::parse(url)?, network()?);
        fs::create_dir_all(self.folder)?;
        let mut pauses = PAUSES_BEFORE_RETRIES.into_iter();
        loop {
            let mut file = tempfile::tempfile_in(self.folder)?;
            let fetcher = fetcher.clone().with_body_file(Arc::new(file.try_clone()?));
            let download = runtime.block_on(fetcher.download(&url));
            match (download.status(), pauses.next()) {
                (Some(200), _) => return Ok(file.rewind().map(|()| file)?),
                (_, Some(pause)) if download.outcome().is_failure() => std::thread::sleep(pause),
                (None, _) => {
                    bail!("{}; a large file may need a longer --timeout", describe(&download))
                }
                _ => bail!("{}", describe(&download)),
            }
        }
    }

    fn warn(&self, message: &str) {
        self.progress.suspend(|| output::warning(message));
    }

    fn begin(&self, total: u64) {
        self.progress.set_length(total);
        self.progress.reset();
    }

    fn advance(&self, units: u64) {
        self.progress.inc(units);
    }
}

impl Drop for Terminal<'_> {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}
