//! The lines of a log, however it was packed or saved.

use std::io::{self, BufRead, BufReader, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::MultiGzDecoder;

/// A longer line is cut here, and so counts as broken.
const LONGEST_LINE: usize = 1 << 16;

pub(crate) fn for_each_line(bytes: impl Read, mut visit: impl FnMut(&str)) -> io::Result<()> {
    let mut bytes = BufReader::with_capacity(1 << 16, bytes);
    let bytes: Box<dyn Read> = match bytes.fill_buf()? {
        [0x1F, 0x8B, ..] => Box::new(MultiGzDecoder::new(bytes)),
        [b'B', b'Z', b'h', ..]
        | [0xFD, b'7', b'z', ..]
        | [0x28, 0xB5, 0x2F, ..]
        | [b'P', b'K', 3, ..] => {
            return Err(io::Error::other(
                "only gzip is unpacked; pipe it through its own unpacker",
            ));
        }
        _ => Box::new(bytes),
    };
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(bytes);
    let mut text = BufReader::with_capacity(1 << 16, text);

    let mut emit = |line: &[u8]| match str::from_utf8(line.trim_ascii()) {
        Ok("") => {}
        Ok(line) => visit(line),
        Err(_) => visit(&String::from_utf8_lossy(line.trim_ascii())),
    };
    let mut pending = Vec::new();
    loop {
        let block = text.fill_buf()?;
        let end = memchr::memchr2(b'\n', b'\r', block);
        let piece = &block[..end.unwrap_or(block.len())];
        if end.is_some() && pending.is_empty() {
            emit(piece);
        } else {
            pending.extend(&piece[..piece.len().min(LONGEST_LINE - pending.len())]);
            if end.is_some() || block.is_empty() {
                emit(&std::mem::take(&mut pending));
            }
        }
        match end.map_or(block.len(), |end| end + 1) {
            0 => return Ok(()),
            used => text.consume(used),
        }
    }
}
