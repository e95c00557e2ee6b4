//! What can be wrong with a table of bodies, or with one of its rows.

use std::io;

const MAX_HEADINGS_SHOWN: usize = 8;
const MAX_HEADING_CHARS: usize = 40;

/// Why a table cannot be read at all. Each `format` is a name such as `CSV`.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    /// Its bytes cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is no valid Parquet file.
    #[error("it is a Parquet file that cannot be read")]
    Parquet(#[source] parquet::errors::ParquetError),
    /// It has no column of bodies.
    #[error("it is a {format} file with no column called `body`, only {}", quoted(headings))]
    NoBodyColumn {
        /// The table's format.
        format: &'static str,
        /// The columns that it has.
        headings: Vec<String>,
    },
    /// It has no headings, and none of its first rows has a body.
    #[error("it is a {format} file with no field called `body`")]
    NoBodyField {
        /// The table's format.
        format: &'static str,
    },
    /// Its bodies would each be read as one line, which allows everything.
    #[error(
        "it is a {format} file whose bodies are in Base64, or have escapes for their line ends; \
         store them as plain text, or in Parquet"
    )]
    EscapedBodies {
        /// The table's format.
        format: &'static str,
    },
    /// Most of its first rows are bad.
    #[error("it is a {format} file whose rows cannot be read")]
    BadRows {
        /// The table's format.
        format: &'static str,
        /// The first of them.
        source: BadRow,
    },
}

fn quoted(headings: &[String]) -> String {
    let shown = headings.iter().take(MAX_HEADINGS_SHOWN);
    let mut names: Vec<_> = shown.map(|name| format!("`{name:.MAX_HEADING_CHARS$}`")).collect();
    if headings.len() > MAX_HEADINGS_SHOWN {
        names.push("…".to_owned());
    }
    names.join(", ")
}

/// A row that is passed over.
#[derive(Clone, Debug, thiserror::Error)]
#[error("in row {number}, {cause}")]
pub struct BadRow {
    /// From 1, without the headings.
    pub number: u64,
    /// What is wrong with it.
    pub cause: RowError,
}

/// Why a row of a table is passed over.
#[derive(Clone, Debug, thiserror::Error)]
pub enum RowError {
    /// A line of JSON Lines is something else. This is what the parser says.
    #[error("the line is no whole JSON object ({0})")]
    Json(String),
    /// A cell holds what its column cannot mean. These are the column, and what it should hold.
    #[error("`{0}` is not {1}")]
    WrongValue(&'static str, &'static str),
    /// A row of CSV is cut short, or has a stray comma.
    #[error("there are {found} cells under {expected} headings")]
    CellCount {
        /// In the row.
        found: usize,
        /// In the first line.
        expected: usize,
    },
    /// A CSV file ends within quotes, or goes on within them past the limit.
    #[error("a quote is not closed, so the rest of the file is lost")]
    OpenQuote,
    /// It is above the limit.
    #[error("the line is longer than 64 MiB")]
    TooLong,
    /// A Parquet file is damaged from here on, or packed in a way that is not read.
    #[error("the rest of the file cannot be decoded ({detail})")]
    Undecodable {
        /// This row and all after it.
        rows: u64,
        /// What the decoder says.
        detail: String,
    },
}

impl RowError {
    /// As far as they can be counted.
    pub(super) fn rows_lost(&self) -> u64 {
        if let Self::Undecodable { rows, .. } = self { *rows } else { 1 }
    }
}
