//! Unpacks a log, which logrotate or a host may have packed with gzip, zstd or bzip2.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use bzip2::read::MultiBzDecoder;

use crate::signature::{BZIP2_SIGNATURE, is_zstd};
use crate::unpack::unpack;

/// More than any signature has.
const HEAD_BYTES: u64 = 64;

/// Like [`unpack`], with zstd and bzip2 too. Data that is cut off fails with `UnexpectedEof`.
pub fn unpack_rotated<'a>(mut file: impl Read + 'a) -> io::Result<Box<dyn BufRead + 'a>> {
    // A pipe may give one byte at a time, which is too little to know a format by.
    let mut head = Vec::new();
    file.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let is_zstd = is_zstd(&head);
    let is_bzip2 = head.starts_with(BZIP2_SIGNATURE);

    let file = Cursor::new(head).chain(file);
    if is_zstd {
        Ok(Box::new(BufReader::new(zstd::Decoder::new(file)?)))
    } else if is_bzip2 {
        Ok(Box::new(BufReader::new(MultiBzDecoder::new(file))))
    } else {
        Ok(Box::new(unpack(file)?))
    }
}
