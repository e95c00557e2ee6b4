//! Percent-encoding: the spelling in which rules and URLs are compared.

use std::borrow::Cow;

use percent_encoding::{AsciiSet, CONTROLS, percent_encode, percent_encode_byte};
use wide::u8x16;

use super::vector;

/// The length of `%XX`.
const ESCAPE_LENGTH: usize = 3;

/// The ASCII bytes that are not [sendable](is_sendable).
const UNSENDABLE: &AsciiSet = &CONTROLS.add(b' ');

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

/// Whether a crawler can send this byte although a path or query may not hold it (RFC 3986 §3.3).
///
/// Some crawlers escape these and some do not, so [`Escapes::Decoded`] compares them as escapes.
#[inline]
const fn is_excluded(byte: u8) -> bool {
    matches!(byte, b'"' | b'<' | b'>' | b'[' | b'\\' | b']' | b'^' | b'`' | b'{' | b'|' | b'}')
}

/// Whether some profile compares this byte in another spelling, or it may start an escape.
#[inline]
pub(crate) const fn may_be_respelled(byte: u8) -> bool {
    // A table, since this is asked of every byte of a rule.
    const ANSWERS: [bool; 256] = {
        let mut answers = [true; 256];
        let mut byte = b'!';
        while byte <= b'~' {
            answers[byte as usize] = byte == b'%' || is_excluded(byte);
            byte += 1;
        }
        answers
    };
    ANSWERS[byte as usize]
}

/// Marks the bytes that [may be respelled](may_be_respelled), and with them `!`, `#`, `$` and `~`.
#[inline(always)]
pub(crate) fn lanes_that_may_be_respelled(bytes: u8x16) -> u8x16 {
    vector::lanes_outside(bytes, b'&'..=b'z') | excluded_lanes(bytes)
}

/// Marks the lanes that hold one of the [excluded](is_excluded) bytes from `#` to `z`.
#[inline(always)]
pub(crate) fn excluded_lanes(bytes: u8x16) -> u8x16 {
    // `<` and `>` differ in one bit.
    let is_angle_bracket = (bytes | u8x16::splat(b'<' ^ b'>')).simd_eq(u8x16::splat(b'>'));
    let is_backtick = bytes.simd_eq(u8x16::splat(b'`'));
    // `[`, `\`, `]` and `^` follow each other.
    let from_bracket = bytes - u8x16::splat(b'[');
    let is_bracket_to_caret = from_bracket.min(u8x16::splat(b'^' - b'[')).simd_eq(from_bracket);
    is_angle_bracket | is_backtick | is_bracket_to_caret
}

/// Escapes the bytes that a crawler could not send, and nothing else: `/a b` becomes `/a%20b`.
pub(crate) fn make_sendable(text: &[u8]) -> Cow<'_, str> {
    percent_encode(text, UNSENDABLE).into()
}

/// `bytes` as text, with those that are not UTF-8 escaped.
///
/// ```
/// assert_eq!(kapu::syntax::escape_invalid_utf8(b"/caf\xE9"), "/caf%E9");
/// ```
pub fn escape_invalid_utf8(bytes: &[u8]) -> String {
    let mut text = String::with_capacity(bytes.len());
    for chunk in bytes.utf8_chunks() {
        text.push_str(chunk.valid());
        for &byte in chunk.invalid() {
            text.push_str(percent_encode_byte(byte));
        }
    }
    text
}

/// Appends `text` to `out` in the spelling in which it is compared.
///
/// `/%61 |%c3%a9` becomes `/a%20%7C%C3%A9` if escapes are decoded, and `/%61 |%C3%A9` if they are
/// kept.
pub(crate) fn normalise(mut text: &[u8], escapes: Escapes, out: &mut Vec<u8>) {
    while let Some(special) = text.iter().position(|&byte| may_be_respelled(byte)) {
        out.extend_from_slice(&text[..special]);
        text = &text[special..];

        let byte;
        let needs_escape;
        if let Some(decoded) = leading_escape(text) {
            byte = decoded;
            text = &text[ESCAPE_LENGTH..];
            needs_escape = escapes == Escapes::Kept || !is_compared_unescaped(byte);
        } else {
            byte = text[0];
            text = &text[1..];
            needs_escape = match escapes {
                Escapes::Kept => !byte.is_ascii(),
                // A stray `%` stays, unless decoding would make it an escape, as in `%%32F`.
                Escapes::Decoded if byte == b'%' => decodes_to_two_hex_digits(text),
                Escapes::Decoded => true,
            };
        }
        if needs_escape {
            out.extend_from_slice(percent_encode_byte(byte).as_bytes());
        } else {
            out.push(byte);
        }
    }
    out.extend_from_slice(text);
}

/// Whether [`normalise`] leaves `text` as it is, whatever it does about escapes, and a crawler can
/// send all of it: `/caf%C3%A9`, but not `/café`, `/caf%c3%a9` or `/%61`.
pub(crate) fn is_canonical(text: &[u8]) -> bool {
    let mut rest = text;
    while let [first, after_first @ ..] = rest {
        if !may_be_respelled(*first) {
            rest = after_first;
        } else if let [b'%', high, low, after_escape @ ..] = rest
            && let Some(byte) = decode_hex(*high, *low)
        {
            let has_lower_case_hex = *high.max(low) >= b'a';
            if has_lower_case_hex || is_compared_unescaped(byte) {
                return false;
            }
            rest = after_escape;
        } else if *first == b'%' {
            // A stray one stays.
            rest = after_first;
        } else {
            return false;
        }
    }
    true
}

/// The byte that the escape at the start of `text` stands for, if there is one.
#[inline]
fn leading_escape(text: &[u8]) -> Option<u8> {
    let [b'%', high, low, ..] = *text else { return None };
    decode_hex(high, low)
}

#[inline(always)]
fn decode_hex(high: u8, low: u8) -> Option<u8> {
    // A table, since a branch on whether a digit is a letter cannot be predicted.
    const NO_DIGIT: u8 = u8::MAX;
    const VALUES: [u8; 256] = {
        let mut values = [NO_DIGIT; 256];
        let mut byte = b'0';
        while byte <= b'f' {
            if let Some(value) = (byte as char).to_digit(16) {
                values[byte as usize] = value as u8;
            }
            byte += 1;
        }
        values
    };
    let high = VALUES[usize::from(high)];
    let low = VALUES[usize::from(low)];
    if high | low == NO_DIGIT { None } else { Some(high << 4 | low) }
}

/// The unreserved characters, the two that a rule can only spell as escapes (§2.2.3), and `'`,
/// which browsers and Scrapy escape in a query but not in a path.
const fn is_compared_unescaped(byte: u8) -> bool {
    byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'.' | b'_' | b'~' | b'*' | b'$' | b'\'')
}

/// Whether `text` starts with two hex digits once it is decoded, as `%32F` does.
fn decodes_to_two_hex_digits(text: &[u8]) -> bool {
    let Some(rest) = strip_hex_digit(text) else { return false };
    strip_hex_digit(rest).is_some()
}

/// What follows the hex digit at the start of `text`. The digit may be escaped.
fn strip_hex_digit(text: &[u8]) -> Option<&[u8]> {
    let (byte, rest) = match leading_escape(text) {
        Some(decoded) => (decoded, &text[ESCAPE_LENGTH..]),
        None => (*text.first()?, &text[1..]),
    };
    if byte.is_ascii_hexdigit() { Some(rest) } else { None }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_vector_finds_the_excluded_bytes_that_it_claims_to() {
        for byte in b'#'..=b'z' {
            assert_eq!(excluded_lanes(u8x16::splat(byte)).any(), is_excluded(byte), "{byte:#x}");
        }
    }

    #[test]
    fn a_vector_misses_no_byte_that_may_be_respelled() {
        for byte in 0..=u8::MAX {
            let is_marked = lanes_that_may_be_respelled(u8x16::splat(byte)).any();
            assert_eq!(is_marked, may_be_respelled(byte) || b"!#$~".contains(&byte), "{byte:#x}");
        }
    }

    #[test]
    fn what_is_canonical_is_what_no_profile_respells() {
        let parts = ["%", "%", "2", "3", "6", "A", "c", "F", "/", "|", " ", "é"];
        let rng = &mut fastrand::Rng::with_seed(0);
        for _ in 0..50_000 {
            let text = kapu_testkit::generate::word(rng, &parts, 6);
            let stays = |escapes| {
                let mut normalised = Vec::new();
                normalise(text.as_bytes(), escapes, &mut normalised);
                normalised == text.as_bytes()
            };
            let expected = stays(Escapes::Decoded) && stays(Escapes::Kept);
            assert_eq!(is_canonical(text.as_bytes()), expected, "{text}");
        }
    }
}
