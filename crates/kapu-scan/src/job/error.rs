//! What can go wrong in a job. A front end adds the advice that names its own flags.

use std::io;
use std::path::PathBuf;

use parquet::errors::ParquetError;

use crate::reader::OpenError;
use crate::settings::Settings;
use crate::tables::TableError;

/// Whatever a [`Host`](super::Host) has to say about a download that failed.
pub type DownloadError = Box<dyn std::error::Error + Send + Sync>;

/// Why a job has stopped. The parts that were finished stay.
#[derive(Debug, thiserror::Error)]
pub enum JobError {
    /// The lists were all empty.
    #[error("there is nothing to scan; the list is empty")]
    NoInputs,
    /// The output folder does not suit this scan.
    #[error("cannot use the folder {}", path.display())]
    Folder {
        /// The output folder.
        path: PathBuf,
        /// What is wrong with it.
        source: FolderError,
    },
    /// An input failed after some of its rows were written, so its part cannot be finished.
    #[error("cannot read {input}")]
    Read {
        /// Its path or URL.
        input: String,
        /// How it failed.
        source: io::Error,
    },
    /// A part cannot be created, or given its name.
    #[error(transparent)]
    Save(#[from] io::Error),
    /// Rows cannot be added to a part.
    #[error(transparent)]
    Parquet(#[from] ParquetError),
    /// A part of the first release cannot be given today's columns. It is left as it was.
    #[error("cannot add the new columns to {name}.parquet")]
    Upgrade {
        /// The part's name.
        name: String,
        /// How it failed.
        source: Box<JobError>,
    },
    /// So many inputs have failed that the fault must lie elsewhere, as with the network.
    #[error("{0} inputs in a row could not be read")]
    TooManyFailures(usize),
    /// The system has no room for another thread.
    #[error("cannot start a thread")]
    NoThread(#[source] io::Error),
    /// A thread has panicked, and has printed why.
    #[error("the scan has stopped at a fault in kapu itself; the finished parts are kept")]
    Panicked,
}

/// Why a scan cannot begin or go on in some folder.
#[derive(Debug, thiserror::Error)]
pub enum FolderError {
    /// It cannot be made or listed.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Another process holds its lock.
    #[error("another scan is writing to it")]
    InUse,
    /// A Parquet file in it would be mixed into the table.
    #[error("{name} is no whole part of a scan; remove it, or choose another folder")]
    ForeignFile {
        /// The name of that file.
        name: String,
        /// Why it is no part.
        source: ReceiptError,
    },
    /// Its parts have other columns. These are their settings.
    #[error("it holds a scan with other settings")]
    OtherSettings(Settings),
    /// The table would hold rows that were not asked for.
    #[error(
        "it holds a scan of {0}, which is not among the inputs; \
         name that too, or choose another folder"
    )]
    InputNotGiven(String),
    /// Its rows would count twice, as when a part was copied.
    #[error("two of its parts hold {0}; remove the copy")]
    InputTwice(String),
    /// An input has another size than when it was scanned.
    #[error("{0} has changed since it was scanned; choose another folder")]
    InputChanged(String),
}

/// Why a file does not say which inputs it holds.
#[derive(Debug, thiserror::Error)]
pub enum ReceiptError {
    /// It cannot be opened.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It has no valid Parquet footer.
    #[error(transparent)]
    Parquet(#[from] ParquetError),
    /// Its footer lacks kapu's keys.
    #[error("kapu did not write it")]
    NotFromKapu,
    /// Its footer names another version of the schema or the receipt.
    #[error("a later release of kapu wrote it")]
    LaterSchema,
    /// The receipt in its footer is damaged.
    #[error(transparent)]
    Json(#[from] serde_json::Error),
}

/// Why an input cannot be found or opened.
#[derive(Debug, thiserror::Error)]
pub enum InputError {
    /// A file cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// Something in a folder cannot be reached.
    #[error(transparent)]
    Walk(#[from] walkdir::Error),
    /// The [`Host`](super::Host) could not download it.
    #[error(transparent)]
    Download(DownloadError),
    /// It is no kind of input that can be read.
    #[error(transparent)]
    Open(#[from] OpenError),
    /// It is neither a file nor a folder.
    #[error("a scan could not be resumed from a pipe; save it to a file")]
    Pipe,
    /// A folder holds nothing but hidden files, if any.
    #[error("there are no files in it")]
    EmptyFolder,
    /// Only a list can be piped in.
    #[error("only a list of paths can be piped in; name the file instead")]
    NotAList,
    /// A list is too long to hold in memory.
    #[error("the list is longer than 1 GiB")]
    ListTooLong,
    /// A list on the web has paths in it, and nothing says what they are relative to.
    #[error("its paths need a base URL")]
    NeedsBaseUrl,
    /// A path in a list leads to no input.
    #[error("it lists `{entry}`")]
    ListEntry {
        /// The line of the list.
        entry: String,
        /// What is wrong with that path.
        source: Box<InputError>,
    },
}

impl InputError {
    /// Whether the content is at fault, so that another try would end in the same way.
    pub(super) fn is_permanent(&self) -> bool {
        match self {
            Self::Open(OpenError::Table(TableError::Io(_))) => false,
            Self::Open(OpenError::Refused(_) | OpenError::Table(_)) => true,
            _ => false,
        }
    }
}
