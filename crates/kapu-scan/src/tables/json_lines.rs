//! Reads JSON Lines: one object to a line.

use std::io::{self, BufRead, BufReader, Read};

use kapu_input::{Decoded, decode};

use super::error::RowError;
use super::flat_object::FlatObject;
use super::format::{Format, MAX_ROW_BYTES};
use super::row::Row;

pub(super) struct JsonLines<R> {
    text: BufReader<Decoded<R>>,
    line: Vec<u8>,
}

impl<R: BufRead> JsonLines<R> {
    pub fn new(bytes: R) -> io::Result<Self> {
        Ok(Self { text: BufReader::new(decode(bytes, None)?), line: Vec::new() })
    }
}

impl<R: BufRead + Send> Format for JsonLines<R> {
    fn name(&self) -> &'static str {
        "JSON Lines"
    }

    fn read_row(&mut self) -> io::Result<Option<Result<Row, RowError>>> {
        loop {
            self.line.clear();
            let length =
                self.text.by_ref().take(MAX_ROW_BYTES).read_until(b'\n', &mut self.line)?;
            if length == 0 {
                return Ok(None);
            }
            if length as u64 == MAX_ROW_BYTES && !self.line.ends_with(b"\n") {
                self.text.skip_until(b'\n')?;
                return Ok(Some(Err(RowError::TooLong)));
            }
            if !self.line.trim_ascii().is_empty() {
                return Ok(Some(row_of(&self.line)));
            }
        }
    }
}

fn row_of(line: &[u8]) -> Result<Row, RowError> {
    let object: FlatObject =
        serde_json::from_slice(line).map_err(|error| RowError::Json(error.to_string()))?;
    Row::of(&|column| object.cell(column))
}
