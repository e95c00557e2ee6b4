//! The head of a WARC record or an HTTP message: a first line, `Name: value` lines, an empty line.
//!
//! HTTP parsers refuse much that servers really send, and all of that must become a row.

/// The length of the head that `bytes` begin with, its empty line included.
pub fn head_length(bytes: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'\n', bytes).find_map(|end| match bytes[end + 1..] {
        [b'\n', ..] => Some(end + 2),
        [b'\r', b'\n', ..] => Some(end + 3),
        _ => None,
    })
}

/// The first value of each of `names`, in any letter case.
pub fn find<'a, const N: usize>(head: &'a [u8], names: [&str; N]) -> [Option<&'a [u8]>; N] {
    let (mut values, mut start) = ([None; N], 0);
    for end in memchr::memchr_iter(b'\n', head) {
        let line = &head[std::mem::replace(&mut start, end + 1)..end];
        for (name, value) in names.iter().zip(&mut values) {
            if line.get(name.len()) == Some(&b':')
                && line[..name.len()].eq_ignore_ascii_case(name.as_bytes())
            {
                value.get_or_insert(line[name.len() + 1..].trim_ascii());
            }
        }
    }
    values
}

pub fn parse<T: std::str::FromStr>(value: Option<&[u8]>) -> Option<T> {
    str::from_utf8(value?).ok()?.parse().ok()
}
