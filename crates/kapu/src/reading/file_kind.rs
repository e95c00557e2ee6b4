//! Tells what kind of file was saved or served under the name robots.txt.

use super::lines::Lines;
use super::utf16::Utf16Layout;

/// The kind of a file, judged by how it begins.
///
/// ```
/// use kapu::syntax::FileKind;
///
/// assert_eq!(FileKind::of(b"User-agent: *\n"), FileKind::Text);
/// assert_eq!(FileKind::of(b"<!DOCTYPE html>"), FileKind::Html);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum FileKind {
    /// Text in UTF-8 or another encoding that includes ASCII.
    Text,
    /// UTF-16, which needs its byte order mark to be understood by any profile.
    #[non_exhaustive]
    Utf16 {
        /// Whether the file begins with a byte order mark.
        has_bom: bool,
        /// Whether the high byte of each pair comes first. Windows puts it last.
        is_big_endian: bool,
    },
    /// A web page or other markup.
    Html,
    /// Rich Text Format.
    Rtf,
    /// A word processor's file, an archive, an image or the like.
    Binary,
}

/// PDF, ZIP (so .docx), the older Office format, and gzip.
const BINARY_SIGNATURES: [&[u8]; 4] = [b"%PDF-", b"PK\x03\x04", b"\xD0\xCF\x11\xE0", b"\x1F\x8B"];

/// How many bytes at the start are searched for control characters.
const SAMPLE_LENGTH: usize = 1024;

/// Text has at most one control character in this many bytes.
const BYTES_PER_CONTROL: usize = 20;

/// However short a text is, it may have this many control characters.
const TOLERATED_CONTROLS: usize = 2;

impl FileKind {
    /// Judges `bytes` by how they begin.
    pub fn of(bytes: &[u8]) -> Self {
        if let Some(Utf16Layout { has_bom, is_big_endian }) = Utf16Layout::of(bytes) {
            return Self::Utf16 { has_bom, is_big_endian };
        }
        if is_binary(bytes) {
            return Self::Binary;
        }
        match skip_preamble(bytes) {
            [b'<', b'!' | b'?' | b'a'..=b'z' | b'A'..=b'Z', ..] => Self::Html,
            start if start.starts_with(br"{\rtf") => Self::Rtf,
            _ => Self::Text,
        }
    }
}

fn is_binary(bytes: &[u8]) -> bool {
    if BINARY_SIGNATURES.iter().any(|signature| bytes.starts_with(signature)) {
        return true;
    }
    let sample = &bytes[..bytes.len().min(SAMPLE_LENGTH)];
    let is_control = |byte: u8| matches!(byte, 0..=8 | 0x0E..=0x1F);
    // The compiler makes vector code of this sum, but not of `filter` and `count`.
    let controls = usize::from(sample.iter().map(|&byte| u16::from(is_control(byte))).sum::<u16>());
    // Some servers pad a text file with NULs.
    let padding = sample.iter().rev().take_while(|&&byte| byte == 0).count();
    let max_controls = TOLERATED_CONTROLS.max(sample.len() / BYTES_PER_CONTROL);
    controls - padding > max_controls
}

/// Skips a byte order mark, white space, and the HTML comments with which some tools stamp every
/// file that they touch.
fn skip_preamble(bytes: &[u8]) -> &[u8] {
    let mut rest = bytes.strip_prefix(Lines::BOM).unwrap_or(bytes).trim_ascii_start();
    while rest.starts_with(b"<!--")
        && let Some(end) = memchr::memmem::find(rest, b"-->")
    {
        rest = rest[end + "-->".len()..].trim_ascii_start();
    }
    rest
}
