//! Reads CSV with a line of headings.

use std::io::{self, BufRead, Chain, Read, Take};

use csv::{ByteRecord, ReaderBuilder};
use kapu_input::{Decoded, decode};

use super::cell::Cell;
use super::column::{Column, Positions};
use super::row::{Row, RowError};
use super::{MAX_ROW_BYTES, Rows, TableError};

const DELIMITERS: [u8; 3] = [b',', b'\t', b';'];

/// Follows the file. If it does not come as a row of its own, the file has ended within quotes,
/// which the parser would let pass.
const LAST_LINE: &[u8] = b"\n\0";
const LAST_CELL: &[u8] = b"\0";

/// The delimiter of a table that begins with `text`, if it has a heading for bodies among others.
pub(crate) fn csv_delimiter(text: &str) -> Option<u8> {
    let first_line = text.trim_start().split(['\n', '\r']).next()?;
    // As in `# url, text`.
    if first_line.starts_with('#') {
        return None;
    }
    DELIMITERS.into_iter().find(|&delimiter| {
        let cells = first_line.split(char::from(delimiter));
        let headings: Vec<_> = cells.map(|cell| cell.trim().trim_matches('"')).collect();
        headings.len() > 1 && Column::Body.position_in(&headings).is_some()
    })
}

pub(super) struct Csv<R> {
    /// Its limit is renewed for each row, so that a stray quote cannot fill the memory.
    parser: csv::Reader<Take<Chain<Decoded<R>, &'static [u8]>>>,
    record: ByteRecord,
    positions: Positions,
    heading_count: usize,
}

impl<R: BufRead> Csv<R> {
    pub fn new(bytes: R, delimiter: u8) -> Result<Self, TableError> {
        let text = decode(bytes, None)?.chain(LAST_LINE).take(MAX_ROW_BYTES);
        let mut parser = ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(text);
        let first_line = parser.byte_headers().map_err(io::Error::from)?;
        let headings: Vec<String> =
            first_line.iter().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect();

        let positions = Positions::in_headings(&headings);
        if positions.of(Column::Body).is_none() {
            return Err(TableError::no_bodies("CSV", &headings));
        }
        Ok(Self { parser, record: ByteRecord::new(), positions, heading_count: headings.len() })
    }

    fn row(&self) -> Result<Row, RowError> {
        if self.record.as_slice().ends_with(LAST_LINE) {
            return Err(RowError::OpenQuote);
        }
        let (found, expected) = (self.record.len(), self.heading_count);
        if found != expected {
            return Err(RowError::CellCount { found, expected });
        }
        Row::of(|column| match self.positions.of(column) {
            Some(position) => Cell::Text(&self.record[position]),
            None => Cell::Missing,
        })
    }
}

impl<R: BufRead + Send> Rows for Csv<R> {
    fn read_row(&mut self) -> io::Result<Option<Result<Row, RowError>>> {
        self.parser.get_mut().set_limit(MAX_ROW_BYTES);
        let has_record = self.parser.read_byte_record(&mut self.record)?;
        // There is no telling where the next row begins.
        if self.parser.get_ref().limit() == 0 {
            return Err(io::Error::other("a row is longer than 64 MiB; is a quote left open?"));
        }
        if !has_record || self.record.as_slice() == LAST_CELL {
            return Ok(None);
        }
        Ok(Some(self.row()))
    }
}
