//! Opens a list as a stream of text, and refuses what is no list.

use std::io::{self, BufRead, BufReader, Read};

use kapu::syntax::FileKind;

use super::problems::ListError;

const BUFFER_BYTES: usize = 64 << 10;

/// Far above any URL that a server accepts.
const MAX_LINE_BYTES: usize = 1 << 20;

/// The text of the list. Bytes that are not UTF-8 are left for the reader of the rows to report.
pub(super) fn open(bytes: impl Read) -> Result<impl Read, ListError> {
    let mut bytes = BufReader::with_capacity(BUFFER_BYTES, bytes);
    let start = bytes.fill_buf()?;
    match FileKind::of(start) {
        FileKind::Text if is_json(start) => return Err(ListError::Json),
        FileKind::Text | FileKind::Utf16 { .. } => {}
        FileKind::Html => return Err(ListError::Markup),
        _ => return Err(ListError::NotText),
    }
    let text = kapu_input::decode(bytes, None)?;
    Ok(LineLimit { text, bytes_since_line_break: 0 })
}

/// Whether it begins like `["/a"` or `{"urls"`.
fn is_json(start: &[u8]) -> bool {
    let mut visible = start.iter().filter(|byte| byte.is_ascii_graphic());
    matches!(visible.next(), Some(b'[' | b'{'))
        && matches!(visible.next(), Some(b'"' | b'{' | b'['))
}

/// Fails on an endless line, which the CSV reader would hold in memory.
struct LineLimit<R> {
    text: R,
    bytes_since_line_break: usize,
}

impl<R: Read> Read for LineLimit<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.text.read(buffer)?;
        match memchr::memrchr2(b'\n', b'\r', &buffer[..length]) {
            Some(line_break) => self.bytes_since_line_break = length - line_break,
            None => self.bytes_since_line_break += length,
        }
        if self.bytes_since_line_break > MAX_LINE_BYTES {
            return Err(io::Error::other(ListError::LineTooLong));
        }
        Ok(length)
    }
}
