//! The lines of a log, however it was packed or saved.

use std::io::{self, BufRead, BufReader, Read};

/// A longer line is cut here, and so counts as broken.
const MAX_LINE_BYTES: usize = 64 << 10;

/// Visits each line that is not blank, trimmed. A line ends with CR, LF or both.
pub(crate) fn for_each_line(log: impl Read, mut visit: impl FnMut(&str)) -> io::Result<()> {
    let text = kapu_input::decode(kapu_input::unpack(log)?, None)?;
    let mut text = BufReader::with_capacity(MAX_LINE_BYTES, text);

    // Only a line that lies across two buffers is copied.
    let mut unfinished_line = Vec::new();
    loop {
        let buffer = text.fill_buf()?;
        if buffer.is_empty() {
            visit_as_text(&unfinished_line, &mut visit);
            return Ok(());
        }
        let Some(end) = memchr::memchr2(b'\n', b'\r', buffer) else {
            append_within_limit(&mut unfinished_line, buffer);
            let length = buffer.len();
            text.consume(length);
            continue;
        };
        if unfinished_line.is_empty() {
            visit_as_text(&buffer[..end], &mut visit);
        } else {
            append_within_limit(&mut unfinished_line, &buffer[..end]);
            visit_as_text(&unfinished_line, &mut visit);
            unfinished_line.clear();
        }
        text.consume(end + 1);
    }
}

fn append_within_limit(line: &mut Vec<u8>, more: &[u8]) {
    let room = MAX_LINE_BYTES - line.len();
    line.extend_from_slice(&more[..more.len().min(room)]);
}

fn visit_as_text(line: &[u8], visit: &mut impl FnMut(&str)) {
    let line = line.trim_ascii();
    // The strict check is much faster than the lossy one, so it comes first.
    match str::from_utf8(line) {
        Ok("") => {}
        Ok(text) => visit(text),
        Err(_) => visit(&String::from_utf8_lossy(line)),
    }
}
