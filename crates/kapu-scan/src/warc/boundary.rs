//! Finds the places at which a gzipped WARC file can be cut, so that threads can share it.
//!
//! A stored part names only the offsets from which the search began. So the boundary that belongs
//! to an offset must stay the same in every release.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::ops::Range;

use kapu_input::{Members, Piece};

use crate::window::RECORD_START;

/// A record may hold another `.warc.gz`, whose members then lie in the file as they are. But
/// deflate interrupts such bytes at least every 64 KiB, so a longer run of sound members is the
/// file's own.
const PROOF_BYTES: u64 = 128 << 10;

/// In a file that is packed record by record, the second record comes long before this.
const MAX_FIRST_RECORD_BYTES: u64 = 1 << 20;

/// Whether `file` has a gzip member for each record, to judge by its start.
pub(crate) fn has_boundaries(file: &File) -> io::Result<bool> {
    let mut members = Members::gzip(file.take(MAX_FIRST_RECORD_BYTES));
    let mut records = 0;
    let mut content = Vec::new();
    while records < 2 {
        content.clear();
        match members.unpack_next(&mut content)? {
            Piece::First if content.starts_with(RECORD_START) => records += 1,
            Piece::First | Piece::Further if records > 0 => {}
            _ => return Ok(false),
        }
    }
    Ok(true)
}

/// The bytes of `file` from the first boundary in `range` to the first one after it.
pub(crate) fn records_in(mut file: File, range: Range<u64>) -> io::Result<io::Take<File>> {
    let start = if range.start == 0 { Some(0) } else { find_boundary(&file, range.clone())? };
    let Some(start) = start else { return Ok(file.take(0)) };
    let end = find_boundary(&file, range.end..u64::MAX)?.unwrap_or(u64::MAX);
    file.seek(SeekFrom::Start(start))?;
    Ok(file.take(end.saturating_sub(start)))
}

/// The first offset in `range` at which a member begins with a record.
fn find_boundary(mut file: &File, range: Range<u64>) -> io::Result<Option<u64>> {
    file.seek(SeekFrom::Start(range.start))?;
    let mut members = Members::gzip(file);
    let mut candidate = None;
    let mut content = Vec::new();
    loop {
        content.clear();
        let piece = members.unpack_next(&mut content)?;
        let offset = range.start + members.member_offset();
        match (piece, candidate) {
            (Piece::End, _) => return Ok(candidate),
            (Piece::First, Some(boundary)) if offset - boundary >= PROOF_BYTES => {
                return Ok(candidate);
            }
            (_, None) if offset >= range.end => return Ok(None),
            (Piece::First, None) if content.starts_with(RECORD_START) => candidate = Some(offset),
            (Piece::Damage, _) => candidate = None,
            (Piece::First | Piece::Further, _) => {}
        }
    }
}
