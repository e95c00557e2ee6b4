//! Reads the head of a WARC record or an HTTP message: a first line, `Name: value` lines, and an
//! empty line.
//!
//! A strict HTTP parser would refuse many real responses, and each of those must become a row too.

use std::str::FromStr;

/// The first value of each of `names`, in any letter case.
pub(crate) fn find<'a, const N: usize>(head: &'a [u8], names: [&str; N]) -> [Option<&'a [u8]>; N] {
    let (_length, values) = read_head(head, names);
    values
}

/// The length of the head that `bytes` begin with, its empty line included, and what [`find`] gives.
/// The length is `None` if there is no empty line.
#[inline(always)] // The names are then constants, and are compared without a call.
pub(crate) fn read_head<'a, const N: usize>(
    bytes: &'a [u8],
    names: [&str; N],
) -> (Option<usize>, [Option<&'a [u8]>; N]) {
    let mut values = [None; N];
    let mut line_start = 0;
    for line_end in memchr::memchr_iter(b'\n', bytes) {
        let line = &bytes[line_start..line_end];
        line_start = line_end + 1;
        for index in 0..N {
            if let Some(value) = value_in(line, names[index]) {
                values[index].get_or_insert(value);
                break;
            }
        }
        match bytes[line_start..] {
            [b'\n', ..] => return (Some(line_start + 1), values),
            [b'\r', b'\n', ..] => return (Some(line_start + 2), values),
            _ => {}
        }
    }
    (None, values)
}

#[inline(always)]
fn value_in<'a>(line: &'a [u8], name: &str) -> Option<&'a [u8]> {
    let (own_name, rest) = line.split_at_checked(name.len())?;
    let value = rest.strip_prefix(b":")?;
    // Nearly every writer spells a name as its standard does, which is quicker to compare.
    let is_match = own_name == name.as_bytes() || own_name.eq_ignore_ascii_case(name.as_bytes());
    if is_match { Some(value.trim_ascii()) } else { None }
}

pub(crate) fn parse<T: FromStr>(value: &[u8]) -> Option<T> {
    str::from_utf8(value).ok()?.parse().ok()
}

/// Whether a status line or a URL begins with `http`, in any letter case.
pub(crate) fn starts_with_http(text: &[u8]) -> bool {
    text.first_chunk::<4>().is_some_and(|start| start.eq_ignore_ascii_case(b"http"))
}
