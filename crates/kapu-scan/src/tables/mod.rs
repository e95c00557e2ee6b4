//! Reads a table that has a row for each response: JSON Lines, CSV or Parquet.
//!
//! Each format only hands out cells. What they mean is settled once, in `row`.

mod body_look;
mod cell;
mod column;
mod csv;
mod error;
mod flat_object;
mod format;
mod json_lines;
mod parquet;
mod row;

use std::collections::VecDeque;
use std::fs::File;
use std::io::{self, BufRead};

use crate::capture::Capture;
use body_look::BodyLook;
pub(crate) use csv::csv_delimiter;
pub use error::{BadRow, RowError, TableError};
use format::Format;
use row::Row;

/// A table is judged by its first rows, up to one of these.
const SAMPLE_ROWS: u64 = 100;
const SAMPLE_BYTES: usize = 8 << 20;

pub(crate) struct Table {
    format: Box<dyn Format>,
    /// The first rows, until they are handed out.
    sample: VecDeque<Row>,
    rows_read: u64,
    findings: TableFindings,
}

/// What there is to say of the rows that were read so far.
#[derive(Default)]
pub(crate) struct TableFindings {
    pub damaged: u64,
    pub first_bad_row: Option<BadRow>,
    /// Some body had no status, and was taken for a 200.
    pub has_assumed_status: bool,
    /// What the most promising body of a 2xx looks like. `None` if there was no such body.
    best_look: Option<BodyLook>,
}

impl TableFindings {
    /// Whether there were files, but none that looked like a robots.txt.
    pub fn has_only_odd_bodies(&self) -> bool {
        self.best_look.is_some_and(|look| look != BodyLook::RobotsTxt)
    }
}

impl Table {
    pub fn of_json_lines(bytes: impl BufRead + Send + 'static) -> Result<Self, TableError> {
        Self::new(json_lines::JsonLines::new(bytes)?)
    }

    pub fn of_csv(bytes: impl BufRead + Send + 'static, delimiter: u8) -> Result<Self, TableError> {
        Self::new(csv::Csv::new(bytes, delimiter)?)
    }

    pub fn of_parquet(file: File) -> Result<Self, TableError> {
        Self::new(parquet::Parquet::new(file)?)
    }

    fn new(format: impl Format + 'static) -> Result<Self, TableError> {
        let mut table = Self {
            format: Box::new(format),
            sample: VecDeque::new(),
            rows_read: 0,
            findings: TableFindings::default(),
        };
        table.read_sample()?;
        table.check_sample()?;
        Ok(table)
    }

    fn read_sample(&mut self) -> io::Result<()> {
        let mut bytes = 0;
        while self.rows_read < SAMPLE_ROWS && bytes < SAMPLE_BYTES {
            let Some(outcome) = self.format.read_row()? else { break };
            if let Some(row) = self.take_note(outcome) {
                bytes += row.capture.bytes.len();
                self.sample.push_back(row);
            }
        }
        Ok(())
    }

    /// What is wrong with the first rows is likely to be wrong with all.
    fn check_sample(&mut self) -> Result<(), TableError> {
        let format = self.format.name();
        let is_mostly_bad = self.rows_read > 2 * self.sample.len() as u64;
        if is_mostly_bad && let Some(source) = self.findings.first_bad_row.take() {
            return Err(TableError::BadRows { format, source });
        }
        if !self.sample.is_empty() && !self.sample.iter().any(|row| row.has_body_cell) {
            return Err(TableError::NoBodyField { format });
        }
        if self.findings.best_look == Some(BodyLook::Escaped) {
            return Err(TableError::EscapedBodies { format });
        }
        Ok(())
    }

    /// `None` at the end of the table.
    pub fn read_next(&mut self) -> io::Result<Option<Capture>> {
        if let Some(row) = self.sample.pop_front() {
            return Ok(Some(row.capture));
        }
        while let Some(outcome) = self.format.read_row()? {
            if let Some(row) = self.take_note(outcome) {
                return Ok(Some(row.capture));
            }
        }
        Ok(None)
    }

    /// Adds to the findings, and returns the row if it is sound.
    fn take_note(&mut self, outcome: Result<Row, RowError>) -> Option<Row> {
        self.rows_read += 1;
        let findings = &mut self.findings;
        let row = match outcome {
            Ok(row) => row,
            Err(cause) => {
                findings.damaged += cause.rows_lost();
                findings.first_bad_row.get_or_insert(BadRow { number: self.rows_read, cause });
                return None;
            }
        };
        findings.has_assumed_status |= row.has_assumed_status;
        if row.is_file && findings.best_look != Some(BodyLook::RobotsTxt) {
            findings.best_look = findings.best_look.max(Some(BodyLook::of(&row.capture.bytes)));
        }
        Some(row)
    }

    pub fn findings(&self) -> &TableFindings {
        &self.findings
    }

    /// Bytes in which no row could be told from the next.
    pub fn lost_bytes(&self) -> u64 {
        self.format.lost_bytes()
    }
}
