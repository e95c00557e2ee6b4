//! Tells what kind of file was saved or served under the name robots.txt.

use super::Lines;

/// The kind of a file, judged by how it begins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    /// Text in UTF-8 or another encoding that includes ASCII.
    Text,
    /// UTF-16, which needs its byte order mark to be understood by any profile.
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

impl FileKind {
    /// Judges `bytes` by how they begin.
    pub fn of(bytes: &[u8]) -> Self {
        let head = &bytes[..bytes.len().min(1024)];
        if let Some(layout) = Utf16Layout::of(head) {
            return Self::Utf16 {
                has_bom: layout.has_bom,
                is_big_endian: matches!(head[0], 0 | 0xFE),
            };
        }
        let is_control = |byte: &&u8| matches!(byte, 0..=8 | 0x0E..=0x1F);
        let controls = head.iter().filter(is_control).count();
        // Some servers pad a text file with NULs.
        let padding = head.iter().rev().take_while(|&&byte| byte == 0).count();
        if BINARY_SIGNATURES.iter().any(|signature| head.starts_with(signature))
            || (controls - padding) * 20 > head.len().max(40)
        {
            return Self::Binary;
        }
        let mut start = bytes.strip_prefix(Lines::BOM).unwrap_or(bytes).trim_ascii_start();
        // Some tools stamp every file that they touch with an HTML comment.
        while start.starts_with(b"<!--")
            && let Some(end) = memchr::memmem::find(start, b"-->")
        {
            start = start[end + 3..].trim_ascii_start();
        }
        match start {
            [b'<', b'!' | b'?' | b'a'..=b'z' | b'A'..=b'Z', ..] => Self::Html,
            start if start.starts_with(b"{\\rtf") => Self::Rtf,
            _ => Self::Text,
        }
    }
}

struct Utf16Layout {
    has_bom: bool,
    unit: fn([u8; 2]) -> u16,
}

impl Utf16Layout {
    fn of(bytes: &[u8]) -> Option<Self> {
        let (has_bom, unit): (_, fn(_) -> _) = match bytes {
            // UTF-32 begins with the same mark.
            [0xFF, 0xFE, 0, 0, ..] => return None,
            [0xFF, 0xFE, ..] => (true, u16::from_le_bytes),
            [0xFE, 0xFF, ..] => (true, u16::from_be_bytes),
            [1..=0x7F, 0, 1..=0x7F, 0, 1..=0x7F, 0, ..] => (false, u16::from_le_bytes),
            [0, 1..=0x7F, 0, 1..=0x7F, 0, 1..=0x7F, ..] => (false, u16::from_be_bytes),
            _ => return None,
        };
        Some(Self { has_bom, unit })
    }
}

/// The text of a UTF-16 file without its byte order mark, or `None` for any other file.
pub fn decode_utf16(bytes: &[u8]) -> Option<String> {
    let layout = Utf16Layout::of(bytes)?;
    let (pairs, _odd_byte) = bytes.as_chunks();
    let units = pairs.iter().skip(layout.has_bom.into()).map(|&pair| (layout.unit)(pair));
    Some(char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}
