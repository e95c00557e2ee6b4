//! Unpacks a file that is packed as a whole, such as `access.log.gz`. Its name does not count.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

const BUFFER_BYTES: usize = 64 << 10;

/// The first bytes of formats that are not unpacked, and their names.
const OTHER_FORMATS: [(&[u8], &str); 4] =
    [(b"BZh", "bzip2"), (b"\xFD7z", "xz"), (b"\x28\xB5\x2F", "zstd"), (b"PK\x03", "ZIP")];

#[derive(Debug, thiserror::Error)]
#[error("it is packed with {0}, and only gzip is unpacked; pipe it through its own unpacker")]
struct OtherFormat(&'static str);

/// The content of `file`, whether it is packed or not.
pub fn unpack<R: Read>(file: R) -> io::Result<BufReader<Unpacked<R>>> {
    let mut file = BufReader::with_capacity(BUFFER_BYTES, file);
    let start = file.fill_buf()?;
    if let Some((_, name)) = OTHER_FORMATS.iter().find(|(magic, _)| start.starts_with(magic)) {
        return Err(io::Error::other(OtherFormat(name)));
    }
    let content = if start.starts_with(b"\x1F\x8B") {
        Unpacked::Gzip(Box::new(MultiGzDecoder::new(file)))
    } else {
        Unpacked::Plain(file)
    };
    Ok(BufReader::with_capacity(BUFFER_BYTES, content))
}

/// A reader of a file's content. Gzip data that is cut off fails with `UnexpectedEof`.
pub enum Unpacked<R> {
    /// The file was not packed.
    Plain(BufReader<R>),
    /// It has one gzip member, or several.
    Gzip(Box<MultiGzDecoder<BufReader<R>>>),
}

impl<R: Read> Read for Unpacked<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        match self {
            Self::Plain(file) => file.read(buffer),
            Self::Gzip(decoder) => decoder.read(buffer),
        }
    }
}
