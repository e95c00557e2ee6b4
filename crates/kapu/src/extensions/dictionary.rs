//! Reads a dictionary of RFC 9651, such as `a=1, b="x, y";note, c=(1 2)`, by its §4.2.
//!
//! Each function takes the input, and gives what follows the part that it reads, or `None` at a
//! fault. Values are checked but not decoded, since Content-Usage needs only `y` and `n`.

const MAX_INTEGER_DIGITS: usize = 15;
const MAX_WHOLE_DIGITS: usize = 12;
const MAX_FRACTION_DIGITS: usize = 3;

/// One member, without its parameters.
pub(crate) struct Member<'a> {
    pub key: &'a [u8],
    /// As it is written, so a string has its quotes. Empty for a key that stands alone.
    pub value: &'a [u8],
}

/// The members in order, repeated keys included. One fault voids the whole dictionary.
pub(crate) fn parse(input: &[u8]) -> Option<Vec<Member<'_>>> {
    let mut members = Vec::new();
    let mut rest = skip(input, is_space);
    while !rest.is_empty() {
        if !members.is_empty() {
            rest = skip(rest.strip_prefix(b",")?, is_blank);
        }
        let after_key = key(rest)?;
        let (value, after_value) = match after_key {
            [b'=', value @ ..] => (value, item_or_list(value)?),
            _ => (after_key, after_key),
        };
        members.push(Member { key: before(rest, after_key)?, value: before(value, after_value)? });
        rest = skip(parameters(after_value)?, is_blank);
    }
    Some(members)
}

fn key(input: &[u8]) -> Option<&[u8]> {
    let [b'a'..=b'z' | b'*', rest @ ..] = input else { return None };
    Some(skip(rest, |byte| matches!(byte, b'a'..=b'z' | b'0'..=b'9' | b'_' | b'-' | b'.' | b'*')))
}

fn item_or_list(input: &[u8]) -> Option<&[u8]> {
    let Some(mut rest) = input.strip_prefix(b"(") else { return bare_item(input) };
    loop {
        rest = skip(rest, is_space);
        if let [b')', after_list @ ..] = rest {
            return Some(after_list);
        }
        rest = parameters(bare_item(rest)?)?;
        if !matches!(rest, [b' ' | b')', ..]) {
            return None;
        }
    }
}

fn parameters(mut rest: &[u8]) -> Option<&[u8]> {
    while let [b';', parameter @ ..] = rest {
        rest = key(skip(parameter, is_space))?;
        if let [b'=', value @ ..] = rest {
            rest = bare_item(value)?;
        }
    }
    Some(rest)
}

fn bare_item(input: &[u8]) -> Option<&[u8]> {
    match input {
        [b'a'..=b'z' | b'A'..=b'Z' | b'*', rest @ ..] => Some(skip(rest, is_token_byte)),
        [b'"', rest @ ..] => string(rest),
        [b'%', b'"', rest @ ..] => display_string(rest),
        [b':', rest @ ..] => byte_sequence(rest),
        [b'?', b'0' | b'1', rest @ ..] => Some(rest),
        // A date.
        [b'@', rest @ ..] => integer(rest, MAX_INTEGER_DIGITS),
        _ => number(input),
    }
}

fn number(input: &[u8]) -> Option<&[u8]> {
    match integer(input, MAX_WHOLE_DIGITS) {
        Some([b'.', fraction @ ..]) => digits(fraction, MAX_FRACTION_DIGITS),
        _ => integer(input, MAX_INTEGER_DIGITS),
    }
}

fn integer(input: &[u8], max_digits: usize) -> Option<&[u8]> {
    digits(input.strip_prefix(b"-").unwrap_or(input), max_digits)
}

fn digits(input: &[u8], max_digits: usize) -> Option<&[u8]> {
    let rest = skip(input, |byte| byte.is_ascii_digit());
    let count = input.len() - rest.len();
    (1..=max_digits).contains(&count).then_some(rest)
}

/// `rest` follows the opening quote.
fn string(mut rest: &[u8]) -> Option<&[u8]> {
    loop {
        rest = match rest {
            [b'"', after @ ..] => return Some(after),
            [b'\\', b'"' | b'\\', after @ ..] => after,
            [byte @ b' '..=b'~', after @ ..] if *byte != b'\\' => after,
            _ => return None,
        };
    }
}

/// `rest` follows the opening quote. The escapes must spell UTF-8.
fn display_string(mut rest: &[u8]) -> Option<&[u8]> {
    let mut decoded = Vec::new();
    loop {
        let (byte, after) = match rest {
            [b'"', after @ ..] => return str::from_utf8(&decoded).is_ok().then_some(after),
            [b'%', high, low, after @ ..] => (hex_digit(*high)? << 4 | hex_digit(*low)?, after),
            [byte @ b' '..=b'~', after @ ..] if *byte != b'%' => (*byte, after),
            _ => return None,
        };
        decoded.push(byte);
        rest = after;
    }
}

/// Only lower case is valid.
fn hex_digit(byte: u8) -> Option<u8> {
    match byte {
        b'0'..=b'9' => Some(byte - b'0'),
        b'a'..=b'f' => Some(byte - b'a' + 10),
        _ => None,
    }
}

/// Base64, whose padding may be missing. `input` follows the opening colon.
fn byte_sequence(input: &[u8]) -> Option<&[u8]> {
    let padding = skip(input, |byte| byte.is_ascii_alphanumeric() || matches!(byte, b'+' | b'/'));
    // One letter holds six bits, which is less than a byte.
    let has_spare_letter = (input.len() - padding.len()) % 4 == 1;
    if has_spare_letter {
        return None;
    }
    skip(padding, |byte| byte == b'=').strip_prefix(b":")
}

fn is_token_byte(byte: u8) -> bool {
    byte.is_ascii_graphic() && !br#""(),;<=>?@[\]{}"#.contains(&byte)
}

fn is_space(byte: u8) -> bool {
    byte == b' '
}

fn is_blank(byte: u8) -> bool {
    matches!(byte, b' ' | b'\t')
}

fn skip(mut rest: &[u8], is_skipped: fn(u8) -> bool) -> &[u8] {
    while let [byte, after @ ..] = rest
        && is_skipped(*byte)
    {
        rest = after;
    }
    rest
}

/// The part of `input` that comes before `rest`, which is its end.
fn before<'a>(input: &'a [u8], rest: &[u8]) -> Option<&'a [u8]> {
    input.get(..input.len() - rest.len())
}
