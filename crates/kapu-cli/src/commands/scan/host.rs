//! Downloads for a scan, and shows its progress and warnings on the terminal.

use std::fs::{self, File};
use std::io::Seek;
use std::path::Path;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use anyhow::{Result, bail};
use indicatif::ProgressBar;
use kapu_fetch::{Download, Url};
use kapu_scan::job::{DownloadError, Host, Warning};

use super::advice;
use super::warnings::Warnings;
use crate::input::network::{Network, describe, local_failure_of, network};
use crate::output;

/// Public archives answer 503 when they are busy.
const PAUSES_BEFORE_RETRIES: [Duration; 3] =
    [Duration::from_millis(500), Duration::from_secs(2), Duration::from_secs(8)];

pub struct TerminalHost<'a> {
    /// Downloads go here, since the system's own temporary folder is often small.
    folder: &'a Path,
    warnings: &'a Warnings,
    progress: ProgressBar,
}

impl<'a> TerminalHost<'a> {
    pub fn new(folder: &'a Path, warnings: &'a Warnings) -> Self {
        let progress = output::progress_bar("{bar:30} {percent}%, {bytes_per_sec}, {eta} left");
        Self { folder, warnings, progress }
    }

    fn download_with_retries(&self, url: &str) -> Result<File> {
        let url = Url::parse(url)?;
        let (mut download, mut file) = self.download_once(&url)?;
        for pause in PAUSES_BEFORE_RETRIES {
            if !download.outcome().is_failure() {
                break;
            }
            thread::sleep(pause);
            (download, file) = self.download_once(&url)?;
        }
        if let Some(failure) = local_failure_of(&download) {
            bail!(failure);
        }
        match download.status() {
            Some(200) => Ok(file),
            Some(_) => bail!("{}", describe(&download)),
            None => bail!("{}; a large file may need a longer --timeout", describe(&download)),
        }
    }

    /// The file holds the body, and is open at its start.
    fn download_once(&self, url: &Url) -> Result<(Download, File)> {
        let Network { runtime, fetcher } = network()?;
        fs::create_dir_all(self.folder)?;
        let mut file = tempfile::tempfile_in(self.folder)?;
        let fetcher = fetcher.clone().with_body_file(Arc::new(file.try_clone()?));
        let download = runtime.block_on(fetcher.download(url));
        file.rewind()?;
        Ok((download, file))
    }
}

impl Host for TerminalHost<'_> {
    fn download(&self, url: &str) -> Result<File, DownloadError> {
        Ok(self.download_with_retries(url)?)
    }

    fn warn(&self, warning: Warning) {
        self.progress.suspend(|| self.warnings.tell(advice::for_warning(warning)));
    }

    fn begin(&self, total_bytes: u64) {
        self.progress.set_length(total_bytes);
        self.progress.reset();
    }

    fn advance(&self, bytes: u64) {
        self.progress.inc(bytes);
    }
}

impl Drop for TerminalHost<'_> {
    fn drop(&mut self) {
        self.progress.finish_and_clear();
    }
}
