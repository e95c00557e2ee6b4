//! Reads a table that has a row for each response: JSON Lines, CSV or Parquet.
//!
//! Each format only hands out cells. What they mean is settled once, in [`row`].

mod cell;
mod column;
mod csv;
mod json_lines;
mod parquet;
mod row;

use std::fs::File;
use std::io::{self, BufRead};

use crate::capture::{Capture, MAX_CAPTURE_BYTES};
pub(crate) use csv::csv_delimiter;
use row::Row;
pub use row::RowError;

/// A longer row counts as damaged. Escapes can make a body several times as long as it is.
const MAX_ROW_BYTES: u64 = 8 * MAX_CAPTURE_BYTES as u64;

/// Why a table cannot be read at all.
#[derive(Debug, thiserror::Error)]
pub enum TableError {
    /// Its bytes cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is no valid Parquet file, or is packed in a way that is not read.
    #[error("it is a Parquet file that cannot be read")]
    Parquet(#[source] Box<dyn std::error::Error + Send + Sync>),
    /// It has no column of bodies.
    #[error("it is a {format} file with no column called `body`, only {}", columns.join(", "))]
    NoBodies {
        /// Such as `CSV`.
        format: &'static str,
        /// Those that it has.
        columns: Vec<String>,
    },
    /// What is wrong with the first row is likely to be wrong with all.
    #[error("it is a {format} file whose first row cannot be read")]
    FirstRow {
        /// Such as `CSV`.
        format: &'static str,
        /// What is wrong with that row.
        source: RowError,
    },
}

impl TableError {
    fn no_bodies(format: &'static str, headings: &[String]) -> Self {
        const MAX_SHOWN: usize = 8;
        const MAX_HEADING_CHARS: usize = 40;
        let shown = headings.iter().take(MAX_SHOWN);
        let mut columns: Vec<_> =
            shown.map(|heading| format!("`{heading:.MAX_HEADING_CHARS$}`")).collect();
        if headings.len() > MAX_SHOWN {
            columns.push("…".to_owned());
        }
        Self::NoBodies { format, columns }
    }
}

/// The rows of one format.
trait Rows: Send {
    /// `None` after the last.
    fn read_row(&mut self) -> io::Result<Option<Result<Row, RowError>>>;
}

pub(crate) struct Table {
    rows: Box<dyn Rows>,
    /// Read ahead, until it is handed out.
    first_row: Option<Row>,
    damaged: u64,
    has_assumed_status: bool,
}

impl Table {
    pub fn of_json_lines(bytes: impl BufRead + Send + 'static) -> Result<Self, TableError> {
        Self::new("JSON Lines", json_lines::JsonLines::new(bytes)?)
    }

    pub fn of_csv(bytes: impl BufRead + Send + 'static, delimiter: u8) -> Result<Self, TableError> {
        Self::new("CSV", csv::Csv::new(bytes, delimiter)?)
    }

    pub fn of_parquet(file: File) -> Result<Self, TableError> {
        Self::new("Parquet", parquet::Parquet::new(file)?)
    }

    fn new(format: &'static str, mut rows: impl Rows + 'static) -> Result<Self, TableError> {
        let first_row = match rows.read_row()?.transpose() {
            Ok(row) => row,
            Err(source) => return Err(TableError::FirstRow { format, source }),
        };
        Ok(Self { rows: Box::new(rows), first_row, damaged: 0, has_assumed_status: false })
    }

    /// `None` at the end of the table.
    pub fn read_next(&mut self) -> io::Result<Option<Capture>> {
        let Some(row) = self.next_sound_row()? else { return Ok(None) };
        self.has_assumed_status |= row.has_assumed_status;
        Ok(Some(row.capture))
    }

    fn next_sound_row(&mut self) -> io::Result<Option<Row>> {
        if let Some(row) = self.first_row.take() {
            return Ok(Some(row));
        }
        loop {
            match self.rows.read_row()?.transpose() {
                Ok(row) => return Ok(row),
                Err(_) => self.damaged += 1,
            }
        }
    }

    /// How many rows were passed over so far.
    pub fn damaged(&self) -> u64 {
        self.damaged
    }

    pub fn has_assumed_status(&self) -> bool {
        self.has_assumed_status
    }
}
