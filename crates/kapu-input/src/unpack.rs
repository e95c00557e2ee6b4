//! Unpacks a file that is packed as a whole, such as `access.log.gz`. The format is told from the
//! first bytes, not from the name.

use std::io::{self, BufRead, BufReader, Read};

use flate2::bufread::MultiGzDecoder;

use crate::signature::{GZIP_SIGNATURE, OtherFormat};

/// Large enough that system calls cost little beside the work on their bytes.
const BUFFER_BYTES: usize = 64 << 10;

/// The content of `file`, whether it is gzipped or not.
///
/// For a file that is packed in another way, the error holds an [`OtherFormat`].
pub fn unpack<R: Read>(file: R) -> io::Result<BufReader<Unpacked<R>>> {
    let mut file = BufReader::with_capacity(BUFFER_BYTES, file);
    let start = file.fill_buf()?;
    if let Some(format) = OtherFormat::of(start) {
        return Err(io::Error::other(format));
    }
    let content = if start.starts_with(GZIP_SIGNATURE) {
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
