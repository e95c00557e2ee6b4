//! Reads a text sitemap, which has one URL to a line.

use std::io::{self, BufRead, Read};

use crate::collector::Collector;
use crate::decode::Unpacking;
use crate::entry::Entry;
use crate::error::ReadError;
use crate::limits::MAX_PIECE_BYTES;

pub fn read_lines(
    mut text: impl BufRead,
    unpacking: &Unpacking,
    collector: &mut Collector<'_>,
) -> Result<(), ReadError> {
    let mut line = Vec::new();
    loop {
        line.clear();
        let line_end = next_line_end(&mut text)?;
        let length = text.by_ref().take(MAX_PIECE_BYTES).read_until(line_end, &mut line)?;
        if length == 0 {
            return Ok(());
        }
        if length as u64 == MAX_PIECE_BYTES {
            return Err(ReadError::LineTooLong);
        }
        if line.trim_ascii().is_empty() {
            continue;
        }
        // Half a URL would pass for the URL of another page.
        if unpacking.is_damaged() && !line.ends_with(&[line_end]) {
            return Err(ReadError::CutOff);
        }
        // Where the line end was a guess, `line` may hold several lines.
        for url in String::from_utf8_lossy(&line).split(['\r', '\n']) {
            if !url.trim().is_empty() && collector.add(Entry::new(url)).is_break() {
                return Ok(());
            }
        }
    }
}

/// The byte that ends the next line, which may be CR alone. If none is buffered yet, LF is guessed.
fn next_line_end(text: &mut impl BufRead) -> io::Result<u8> {
    let buffered = text.fill_buf()?;
    let line_end = buffered.iter().find(|byte| matches!(byte, b'\n' | b'\r'));
    Ok(line_end.copied().unwrap_or(b'\n'))
}
