//! What a user should know of a job that goes on, and its words.

use std::path::PathBuf;

use kapu_messages::{Message, count, message, value};

use super::error::InputError;
use crate::reader::Reader;
use crate::tables::BadRow;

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
    /// A stretch of an input cannot be read, or its end is missing. The records there are not known.
    StretchLost {
        /// Its path or URL.
        input: String,
    },
    /// A row of a table was passed over.
    FirstBadRow {
        /// Its path or URL.
        input: String,
        /// Which, and why.
        row: BadRow,
    },
    /// No body in a table looks like a robots.txt.
    OddBodies {
        /// Its path or URL.
        input: String,
    },
    /// A table has bodies without a status, which were taken for a 200.
    StatusAssumed {
        /// Its path or URL.
        input: String,
    },
    /// An input is left for the next run.
    Unreadable {
        /// Its path or URL.
        input: String,
        /// Why it could not be opened.
        error: InputError,
    },
}

impl Warning {
    /// What there is to say of `input`, which `reader` has read to its end.
    pub fn all_after_reading(input: &str, reader: &Reader) -> Vec<Self> {
        let mut warnings = Vec::new();
        let input = || input.to_owned();
        let damage = reader.damage();
        if damage.records > 0 {
            warnings.push(Self::DamagedRecords { input: input(), count: damage.records });
        }
        if damage.bytes > 0 {
            warnings.push(Self::StretchLost { input: input() });
        }
        let Some(findings) = reader.table_findings() else { return warnings };
        if let Some(row) = findings.first_bad_row.clone() {
            warnings.push(Self::FirstBadRow { input: input(), row });
        }
        if findings.has_only_odd_bodies() {
            warnings.push(Self::OddBodies { input: input() });
        }
        if findings.has_assumed_status {
            warnings.push(Self::StatusAssumed { input: input() });
        }
        warnings
    }

    /// Its words. A front end gives those for an error, since they may name its flags.
    pub fn into_message(self, describe: impl FnOnce(InputError) -> String) -> Message {
        match self {
            Self::OtherFilesLeftOut { folder, count: number, example } => {
                let (folder, example) = (value(folder.display()), value(example));
                message!(scan_other_files, folder, number = count(number), example)
            }
            Self::TakenForRobotsTxt { name } => message!(scan_taken_for_file, name = value(name)),
            Self::DamagedRecords { input, count: number } => {
                message!(scan_damaged_records, input = value(input), number = count(number))
            }
            Self::StretchLost { input } => message!(scan_stretch_lost, input = value(input)),
            Self::FirstBadRow { input, row } => {
                message!(scan_first_bad_row, input = value(input), cause = row.to_string())
            }
            Self::OddBodies { input } => message!(scan_odd_bodies, input = value(input)),
            Self::StatusAssumed { input } => message!(scan_status_assumed, input = value(input)),
            Self::Unreadable { input, error } => {
                message!(scan_unreadable, input = value(input), cause = describe(error))
            }
        }
    }
}
