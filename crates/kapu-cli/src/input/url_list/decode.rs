//! Turns a list's bytes into a stream of text.

use std::io::{self, BufRead, BufReader, Read};

use anyhow::{Result, bail};
use encoding_rs_io::DecodeReaderBytesBuilder;
use kapu::internal::Body;

/// Far above any URL that a server accepts.
const MOST_BYTES_A_LINE: usize = 1 << 20;

/// Decodes UTF-16 and drops a byte order mark. Other bytes pass as they are.
pub fn to_text(bytes: Box<dyn Read + Send>) -> Result<impl Read> {
    let mut bytes = BufReader::with_capacity(1 << 16, bytes);
    let start = bytes.fill_buf()?;
    let encoding = match Body::of(start) {
        Body::Text if is_json(start) => bail!("it is JSON; give a plain list or a CSV file"),
        Body::Text | Body::Utf16 { has_bom: true, .. } => None,
        Body::Utf16 { .. } if start.starts_with(&[0]) => Some(encoding_rs::UTF_16BE),
        Body::Utf16 { .. } => Some(encoding_rs::UTF_16LE),
        Body::Html => bail!("it is XML or HTML; give a plain list or a CSV file"),
        Body::Rtf | Body::Binary => bail!("it is not plain text; unpack it, or save it as CSV"),
    };
    let mut decoder = DecodeReaderBytesBuilder::new();
    let text = decoder.encoding(encoding).utf8_passthru(true).strip_bom(true).build(bytes);
    Ok(LineLimit { text, since_line_break: 0 })
}

fn is_json(start: &[u8]) -> bool {
    let mut marks = start.iter().filter(|byte| byte.is_ascii_graphic());
    matches!((marks.next(), marks.next()), (Some(b'[' | b'{'), Some(b'"' | b'{' | b'[')))
}

struct LineLimit<R> {
    text: R,
    since_line_break: usize,
}

impl<R: Read> Read for LineLimit<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.text.read(buffer)?;
        self.since_line_break = match memchr::memrchr2(b'\n', b'\r', &buffer[..length]) {
            Some(line_break) => length - line_break,
            None => self.since_line_break + length,
        };
        if self.since_line_break > MOST_BYTES_A_LINE {
            return Err(io::Error::other("a line is longer than 1 MiB; put each URL on its own"));
        }
        Ok(length)
    }
}
