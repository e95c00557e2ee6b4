//! The output folder, and the names of the files in it.

use std::fs::{self, File, TryLockError};
use std::io;
use std::path::{Path, PathBuf};

use super::error::{FolderError, JobError};
use super::input::Input;
use super::part_file::PartFile;
use super::receipt::Receipt;
use crate::digest::HexDigest;
use crate::settings::Settings;

/// A part is `.part-DIGEST.unfinished` while it is written, and then `part-DIGEST.parquet`.
const UNFINISHED_PREFIX: &str = ".";
const UNFINISHED_SUFFIX: &str = ".unfinished";
const FINISHED_SUFFIX: &str = ".parquet";

/// Spark and pyarrow pass over a file whose name begins with an underscore.
pub const SITES_SQL_NAME: &str = "_sites.sql";
const SITES_SQL: &str = include_str!("../../sites.sql");

/// 80 bits, so that no two parts share a name by chance.
const DIGEST_DIGITS: usize = 20;

/// A finished part.
pub(super) struct StoredPart {
    pub path: PathBuf,
    /// Without `.parquet`.
    pub name: String,
    pub receipt: Receipt,
}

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
    pub fn for_each_part(
        &self,
        mut visit: impl FnMut(StoredPart) -> Result<(), FolderError>,
    ) -> Result<(), FolderError> {
        for entry in fs::read_dir(&self.path)? {
            let entry = entry?;
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if name.starts_with(UNFINISHED_PREFIX) {
                if name.starts_with(".part-") && name.ends_with(UNFINISHED_SUFFIX) {
                    fs::remove_file(path)?;
                }
            } else if let Some(stem) = name.strip_suffix(FINISHED_SUFFIX) {
                match Receipt::read_from(&path) {
                    Ok(receipt) => visit(StoredPart { path, name: stem.to_owned(), receipt })?,
                    Err(source) => return Err(FolderError::ForeignFile { name, source }),
                }
            }
        }
        Ok(())
    }

    /// Puts the queries for sites and changes beside the table that they fit.
    pub fn write_queries(&self) -> io::Result<()> {
        fs::write(self.path.join(SITES_SQL_NAME), SITES_SQL)
    }

    /// A part is named after its first input, which no other part holds. The segments of one file
    /// sort in their order.
    pub fn start_part(&self, settings: &Settings, first: &Input) -> Result<PartFile, JobError> {
        let digest = HexDigest::of(first.name.as_bytes());
        let digest = &digest.as_ref()[..DIGEST_DIGITS];
        let name = match &first.segment {
            Some(segment) => format!("part-{digest}-{:015}", segment.start),
            None => format!("part-{digest}"),
        };
        self.start_file(settings, &name)
    }

    /// Once it is published, it replaces any part with this name.
    pub fn start_file(&self, settings: &Settings, name: &str) -> Result<PartFile, JobError> {
        let unfinished = self.path.join(format!("{UNFINISHED_PREFIX}{name}{UNFINISHED_SUFFIX}"));
        let finished = self.path.join(format!("{name}{FINISHED_SUFFIX}"));
        PartFile::create(settings, unfinished, finished)
    }
}
