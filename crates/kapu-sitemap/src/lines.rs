//! Reads a text sitemap, which has one URL to a line.

use std::io::{self, BufRead, Read};
use std::ops::ControlFlow;

use crate::collector::Collector;
use crate::decode::Unpacking;
use crate::entry::Entry;
use crate::error::ReadError;
use crate::limits::MAX_PIECE_BYTES;

pub struct LineParser<R> {
    text: R,
    line: Vec<u8>,
}

impl<R: BufRead> LineParser<R> {
    pub fn new(text: R) -> Self {
        Self { text, line: Vec::new() }
    }

    /// Reads one line. Breaks at the end of the file, and when it is not worth reading on.
    pub fn advance(
        &mut self,
        unpacking: &Unpacking,
        collector: &mut Collector,
    ) -> Result<ControlFlow<()>, ReadError> {
        let Self { text, line } = self;
        line.clear();
        let line_end = next_line_end(text)?;
        let length = text.take(MAX_PIECE_BYTES).read_until(line_end, line)?;
        if length == 0 {
            if unpacking.has_lost_content() {
                return Err(ReadError::CutOff);
            }
            return Ok(ControlFlow::Break(()));
        }
        if length as u64 == MAX_PIECE_BYTES {
            return Err(ReadError::LineTooLong);
        }
        // Where the line end was a guess, `line` may hold several lines.
        let lines = String::from_utf8_lossy(line);
        for piece in lines.split_inclusive(['\r', '\n']) {
            let url = piece.trim();
            if url.is_empty() {
                continue;
            }
            // Half a URL would pass for the URL of another page.
            let may_be_cut = unpacking.is_damaged() || unpacking.has_lost_content();
            if may_be_cut && !piece.ends_with(['\r', '\n']) {
                return Err(ReadError::CutOff);
            }
            if collector.add(Entry::new(url)).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }
}

/// The byte that ends the next line, which may be CR alone. If none is buffered yet, LF is guessed.
fn next_line_end(text: &mut impl BufRead) -> io::Result<u8> {
    let buffered = text.fill_buf()?;
    let line_end = buffered.iter().find(|byte| matches!(byte, b'\n' | b'\r'));
    Ok(line_end.copied().unwrap_or(b'\n'))
}
