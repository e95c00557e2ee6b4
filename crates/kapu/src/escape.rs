//! Percent-encoding: the spelling in which rules and URLs are compared.

/// What a profile does about `%XX`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Escapes {
    /// Rule and URL are both brought into one spelling (RFC 9309 §2.2.2).
    Decoded,
    /// The rule's hex digits are upper-cased. Nothing is decoded, and the URL is left alone.
    Kept,
}

/// Whether a crawler can send this byte in a request line as it is.
#[inline]
pub(crate) const fn is_sendable(byte: u8) -> bool {
    byte.is_ascii_graphic()
}

pub(crate) const fn escaped(byte: u8) -> [u8; 3] {
    const HEX: &[u8; 16] = b"0123456789ABCDEF";
    [b'%', HEX[byte as usize >> 4], HEX[byte as usize & 15]]
}

/// The byte that `text` begins with an escape for.
#[inline]
fn leading_escape(text: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *text else { return None };
    Some((char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?) as u8)
}

/// The unreserved characters, and the two that a rule can only spell as escapes (§2.2.3).
const fn is_compared_unescaped(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_' | b'~' | b'*' | b'$')
}

/// Appends `text` in the spelling in which it is compared.
pub(crate) fn normalise(mut text: &[u8], escapes: Escapes, out: &mut Vec<u8>) {
    let decodes = escapes == Escapes::Decoded;
    while let Some(odd) = text.iter().position(|&byte| byte == b'%' || !is_sendable(byte)) {
        out.extend_from_slice(&text[..odd]);
        text = &text[odd..];
        let escape = leading_escape(text);
        match (escape, text[0]) {
            (Some(byte), _) if decodes && is_compared_unescaped(byte) => out.push(byte),
            (Some(byte), _) => out.extend(escaped(byte)),
            (None, b'%') if decodes && decodes_to_hex_pair(&text[1..]) => out.extend(escaped(b'%')),
            (None, byte) if byte == b'%' || (byte.is_ascii() && !decodes) => out.push(byte),
            (None, byte) => out.extend(escaped(byte)),
        }
        text = &text[if escape.is_some() { 3 } else { 1 }..];
    }
    out.extend_from_slice(text);
}

/// Whether a stray `%` before `text` would look like an escape once that is decoded, as in `%%32F`.
fn decodes_to_hex_pair(text: &[u8]) -> bool {
    fn after_digit(text: &[u8]) -> Option<&[u8]> {
        let (byte, length) = leading_escape(text).map_or((*text.first()?, 1), |byte| (byte, 3));
        byte.is_ascii_hexdigit().then(|| &text[length..])
    }
    after_digit(text).and_then(after_digit).is_some()
}

/// Whether [`Escapes::Decoded`] leaves every escape in `text` as it is.
pub(crate) fn has_canonical_escapes(text: &[u8]) -> bool {
    memchr::memchr_iter(b'%', text).all(|at| {
        leading_escape(&text[at..])
            .is_none_or(|byte| !is_compared_unescaped(byte) && text[at..at + 3] == escaped(byte))
    })
}

/// Escapes the bytes that a crawler could not send, and nothing else.
pub(crate) fn make_sendable(text: &[u8]) -> Vec<u8> {
    let mut out = Vec::with_capacity(text.len() + 16);
    for &byte in text {
        if is_sendable(byte) { out.push(byte) } else { out.extend(escaped(byte)) }
    }
    out
}

/// `bytes` as text, with those that are not UTF-8 escaped.
pub fn escape_invalid_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        text.extend(chunk.invalid().iter().flat_map(|&byte| escaped(byte)).map(char::from));
    }
    text
}
