//! The two spellings of a path: the one that crawlers compare, and the one that people read.
//!
//! `/kosár/`, `/kos%c3%a1r/` and `/kos%C3%A1r/` are one path. Whatever compares paths, measures
//! them or makes a URL of one must first bring them into one spelling.

use std::borrow::Cow;

use percent_encoding::{percent_decode_str, percent_encode_byte};

/// The length of `%XX`.
const ESCAPE_LENGTH: usize = 3;

/// `path` as Google compares it: `/kos%C3%A1r/` for `/kosár/` and for `/kos%c3%a1r/`.
pub(crate) fn compared_spelling(path: &[u8]) -> Cow<'_, str> {
    if let Ok(text) = str::from_utf8(path)
        && text.is_ascii()
        && !text.contains('%')
    {
        return Cow::Borrowed(text);
    }
    let mut compared = String::with_capacity(path.len());
    let mut rest = path;
    while let [byte, after_byte @ ..] = rest {
        if starts_with_escape(rest) {
            let (escape, after_escape) = rest.split_at(ESCAPE_LENGTH);
            compared.extend(escape.iter().map(|byte| char::from(byte.to_ascii_uppercase())));
            rest = after_escape;
            continue;
        }
        if byte.is_ascii() {
            compared.push(char::from(*byte));
        } else {
            compared.push_str(percent_encode_byte(*byte));
        }
        rest = after_byte;
    }
    Cow::Owned(compared)
}

/// `path` with its non-ASCII letters spelt out: `/kosár%20a` for `/kos%C3%A1r%20a`. Other escapes
/// stay, since they stand for signs that are invisible or that mean something else unescaped.
pub fn readable_spelling(path: &str) -> String {
    let mut readable = String::with_capacity(path.len());
    let mut rest = path;
    while let Some(percent) = rest.find('%') {
        readable.push_str(&rest[..percent]);
        rest = &rest[percent..];
        let (character, length) = match leading_escaped_letter(rest) {
            Some(letter) => (letter, ESCAPE_LENGTH * letter.len_utf8()),
            None => ('%', 1),
        };
        readable.push(character);
        rest = &rest[length..];
    }
    readable + rest
}

fn starts_with_escape(bytes: &[u8]) -> bool {
    matches!(bytes, [b'%', high, low, ..] if high.is_ascii_hexdigit() && low.is_ascii_hexdigit())
}

/// The non-ASCII letter or digit that the escapes at the start of `text` stand for.
fn leading_escaped_letter(text: &str) -> Option<char> {
    let chunks = text.as_bytes().chunks(ESCAPE_LENGTH).take(char::MAX.len_utf8());
    let escape_count = chunks.take_while(|chunk| starts_with_escape(chunk)).count();
    let bytes: Vec<_> = percent_decode_str(&text[..ESCAPE_LENGTH * escape_count]).collect();
    let first = bytes.utf8_chunks().next()?.valid().chars().next()?;
    if first.is_alphanumeric() && !first.is_ascii() { Some(first) } else { None }
}
