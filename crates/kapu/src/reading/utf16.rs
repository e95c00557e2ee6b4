//! Recognises and decodes a file that was saved as UTF-16.

/// How a UTF-16 file is stored.
#[derive(Clone, Copy)]
pub(super) struct Utf16Layout {
    pub has_bom: bool,
    pub is_big_endian: bool,
}

impl Utf16Layout {
    /// Goes by the byte order mark, or else by three ASCII characters at the start.
    #[inline]
    pub fn of(bytes: &[u8]) -> Option<Self> {
        match bytes {
            // UTF-32 begins with the same mark.
            [0xFF, 0xFE, 0, 0, ..] => None,
            [0xFF, 0xFE, ..] => Some(Self { has_bom: true, is_big_endian: false }),
            [0xFE, 0xFF, ..] => Some(Self { has_bom: true, is_big_endian: true }),
            [1..=0x7F, 0, 1..=0x7F, 0, 1..=0x7F, 0, ..] => {
                Some(Self { has_bom: false, is_big_endian: false })
            }
            [0, 1..=0x7F, 0, 1..=0x7F, 0, 1..=0x7F, ..] => {
                Some(Self { has_bom: false, is_big_endian: true })
            }
            _ => None,
        }
    }

    fn code_unit(self, pair: [u8; 2]) -> u16 {
        if self.is_big_endian { u16::from_be_bytes(pair) } else { u16::from_le_bytes(pair) }
    }
}

/// The text of a UTF-16 file without its byte order mark, or `None` for any other file.
///
/// ```
/// use kapu::syntax::decode_utf16;
///
/// assert_eq!(decode_utf16(b"\xFF\xFEH\0i\0").as_deref(), Some("Hi"));
/// assert_eq!(decode_utf16(b"Hi"), None);
/// ```
pub fn decode_utf16(bytes: &[u8]) -> Option<String> {
    let layout = Utf16Layout::of(bytes)?;
    let (mut pairs, _odd_byte) = bytes.as_chunks();
    if layout.has_bom {
        pairs = &pairs[1..];
    }
    let units = pairs.iter().map(|&pair| layout.code_unit(pair));
    let characters = char::decode_utf16(units);
    Some(characters.map(|decoded| decoded.unwrap_or(char::REPLACEMENT_CHARACTER)).collect())
}
