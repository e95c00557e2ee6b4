//! The output folder, and the names of the files in it.

use std::fs::{self, File, TryLockError};
use std::path::{Path, PathBuf};

use super::error::{FolderError, JobError};
use super::input::Input;
use super::part_file::PartFile;
use super::receipt::Receipt;
use crate::digest::sha256_hex;
use crate::settings::Settings;

/// A part is `.part-DIGEST.unfinished` while it is written, and then `part-DIGEST.parquet`.
const UNFINISHED_PREFIX: &str = ".part-";
const UNFINISHED_SUFFIX: &str = ".unfinished";

/// 80 bits, so that no two parts share a name by chance.
const DIGEST_DIGITS: usize = 20;

pub(super) struct Folder {
    path: PathBuf,
    /// Held until the job ends.
    _lock: File,
}

impl Folder {
    /// Creates the folder if need be, and keeps other scans out of it.
    pub fn claim(path: &Path) -> Result<Self, FolderError> {
        fs::create_dir_all(path)?;
        let lock = File::create(path.join(".lock"))?;
        // Some network file systems have no locks, so any other error is no reason to stop.
        if let Err(TryLockError::WouldBlock) = lock.try_lock() {
            return Err(FolderError::InUse);
        }
        Ok(Self { path: path.to_owned(), _lock: lock })
    }

    /// Visits the finished parts, and removes what a killed run has left of others.
    pub fn for_each_receipt(
        &self,
        mut visit: impl FnMut(Receipt) -> Result<(), FolderError>,
    ) -> Result<(), FolderError> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().into_owned();
            if name.starts_with(UNFINISHED_PREFIX) && name.ends_with(UNFINISHED_SUFFIX) {
                fs::remove_file(entry.path())?;
            } else if name.ends_with(".parquet") && !name.starts_with('.') {
                match Receipt::read_from(&entry.path()) {
                    Ok(receipt) => visit(receipt)?,
                    Err(source) => return Err(FolderError::ForeignFile { name, source }),
                }
            }
        }
        Ok(())
    }

    /// A part is named after its first input, which no other part holds.
    pub fn start_part(&self, settings: &Settings, first: &Input) -> Result<PartFile, JobError> {
        let digest = &sha256_hex(first.name.as_bytes())[..DIGEST_DIGITS];
        let unfinished = self.path.join(format!("{UNFINISHED_PREFIX}{digest}{UNFINISHED_SUFFIX}"));
        let finished = self.path.join(format!("part-{digest}.parquet"));
        PartFile::create(settings, unfinished, finished)
    }
}
