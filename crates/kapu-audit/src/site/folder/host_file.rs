//! What `_headers` and `_redirects` have in common: lines, comments, and limits.

use std::io;

use kapu_input::UTF_8;
use kapu_messages::{Message, count, list, message};

use super::listing::{FolderError, Listing};
use crate::site::resource::MEBIBYTE;

/// Room for some 200,000 redirects.
const MAX_MEBIBYTES: usize = 16;

/// A rule takes some 500 bytes of memory, however short its line is.
const MAX_LINES: usize = 500_000;

/// A note names this many lines, and counts the others.
const MAX_LINES_NAMED: usize = 5;

/// The text of the file. It is empty if there is none.
pub fn read(listing: &Listing, name: &'static str) -> Result<String, FolderError> {
    let max_bytes = MAX_MEBIBYTES * MEBIBYTE;
    let Some(bytes) = listing.read(name, max_bytes + 1) else { return Ok(String::new()) };
    let bytes = bytes.map_err(|cause| FolderError::HostFile { name, cause })?;
    if bytes.len() > max_bytes {
        let cause = io::Error::other(format!("it is larger than {MAX_MEBIBYTES} MiB"));
        return Err(FolderError::HostFile { name, cause });
    }
    let text = kapu_input::decode_all(&bytes, UTF_8);
    let text = text.replace("\r\n", "\n").replace('\r', "\n");
    if lines(&text).count() > MAX_LINES {
        let cause = io::Error::other(format!("it has more than {MAX_LINES} lines of rules"));
        return Err(FolderError::HostFile { name, cause });
    }
    Ok(text)
}

/// The lines that are neither blank nor comments, trimmed and with their numbers.
pub fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> {
    let numbered = (1..).zip(text.lines().map(str::trim));
    numbered.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'))
}

/// Such as "lines 3 and 7".
pub fn name_lines(numbers: &[usize]) -> Message {
    let lines = list(numbers.iter().copied(), MAX_LINES_NAMED);
    message!(audit_lines, number = count(numbers.len()), lines)
}
