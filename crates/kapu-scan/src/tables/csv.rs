//! Reads CSV with a line of headings.

use std::io::{self, BufRead, Chain, Read, Take};

use csv::{ByteRecord, ReaderBuilder};
use kapu_input::{Decoded, decode};

use super::cell::Cell;
use super::column::{Column, Positions};
use super::error::{RowError, TableError};
use super::format::{Format, MAX_ROW_BYTES};
use super::row::Row;

const NAME: &str = "CSV";
const DELIMITERS: [u8; 4] = [b',', b'\t', b';', b'|'];

/// Room for tens of thousands of columns.
const MAX_HEADING_MEBIBYTES: u64 = 1;

/// Follows the file. If it does not come as a row of its own, the file has ended within quotes,
/// which the parser would let pass.
const LAST_LINE: &[u8] = b"\n\0end of file\xFF";

/// The delimiter of a table that begins with `text`, if it has a known heading among others.
pub(crate) fn csv_delimiter(text: &str) -> Option<u8> {
    let first_line = text.trim_start().split(['\n', '\r']).next()?;
    // A comment, a web page or JSON may have such a word between two commas.
    if first_line.starts_with(['#', '<', '{', '[']) {
        return None;
    }
    DELIMITERS.into_iter().find(|&delimiter| {
        let cells = first_line.split(char::from(delimiter));
        let headings: Vec<_> = cells.map(|cell| cell.trim().trim_matches('"')).collect();
        let telling = [Column::Body, Column::Url, Column::Site];
        headings.len() > 1 && telling.iter().any(|column| column.position_in(&headings).is_some())
    })
}

pub(super) struct Csv<R> {
    /// Its limit is renewed for each row, so that a stray quote cannot fill the memory.
    parser: csv::Reader<Take<Chain<Decoded<R>, &'static [u8]>>>,
    record: ByteRecord,
    positions: Positions,
    heading_count: usize,
    lost_bytes: u64,
}

impl<R: BufRead> Csv<R> {
    pub fn new(bytes: R, delimiter: u8) -> Result<Self, TableError> {
        let text = decode(bytes, None)?.chain(LAST_LINE).take(MAX_HEADING_MEBIBYTES << 20);
        let mut parser = ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(text);
        let first_line = parser.byte_headers().map_err(io::Error::from)?;
        let headings: Vec<String> =
            first_line.iter().map(|cell| String::from_utf8_lossy(cell).into_owned()).collect();
        if parser.get_ref().limit() == 0 {
            let cause = format!("its line of headings is longer than {MAX_HEADING_MEBIBYTES} MiB");
            return Err(io::Error::other(cause).into());
        }

        let positions = Positions::in_headings(&headings);
        if positions.of(Column::Body).is_none() {
            return Err(TableError::NoBodyColumn { format: NAME, headings });
        }
        let heading_count = headings.len();
        Ok(Self { parser, record: ByteRecord::new(), positions, heading_count, lost_bytes: 0 })
    }

    fn row(&self) -> Result<Row, RowError> {
        let (found, expected) = (self.record.len(), self.heading_count);
        if found != expected {
            return Err(RowError::CellCount { found, expected });
        }
        Row::of(&|column| match self.positions.of(column) {
            Some(position) => Cell::Text(&self.record[position]),
            None => Cell::Missing,
        })
    }
}

impl<R: BufRead + Send> Format for Csv<R> {
    fn name(&self) -> &'static str {
        NAME
    }

    fn read_row(&mut self) -> io::Result<Option<Result<Row, RowError>>> {
        while self.lost_bytes == 0 {
            self.parser.get_mut().set_limit(MAX_ROW_BYTES);
            let has_record = self.parser.read_byte_record(&mut self.record)?;
            let cells = self.record.as_slice();
            if self.parser.get_ref().limit() == 0 || cells.ends_with(LAST_LINE) {
                // There is no telling where the next row begins.
                let rest = self.parser.get_mut().get_mut();
                self.lost_bytes = cells.len() as u64 + io::copy(rest, &mut io::sink())?;
                return Ok(Some(Err(RowError::OpenQuote)));
            }
            if !has_record || cells == LAST_LINE.trim_ascii_start() {
                break;
            }
            // A spreadsheet writes a blank row as `,,,`.
            if !cells.trim_ascii().is_empty() {
                return Ok(Some(self.row()));
            }
        }
        Ok(None)
    }

    fn lost_bytes(&self) -> u64 {
        self.lost_bytes
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_line_of_headings_without_an_end_is_refused() {
        let endless = io::BufReader::new(b"url,body".chain(io::repeat(b',')));
        let error = Csv::new(endless, b',').err().unwrap();
        assert!(error.to_string().contains("longer than 1 MiB"), "{error}");
    }
}
