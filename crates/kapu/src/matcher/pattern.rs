//! Patterns in their one canonical form, and how they match.
//!
//! A pattern is a byte string that starts with `/` and must match the whole path. [`WILDCARD`]
//! stands for any run of bytes and never occurs twice in a row. So the rule `/a` is the pattern
//! `/a` + `WILDCARD`, and the rule `/a$` is the pattern `/a`.

/// No literal can be this byte, since rules have everything above ASCII escaped.
pub(crate) const WILDCARD: u8 = 0xFF;

/// The pattern that matches every path.
pub(crate) const EVERYTHING: &[u8] = &[b'/', WILDCARD];

/// The literal start of a pattern.
#[inline]
pub(crate) fn head(pattern: &[u8]) -> &[u8] {
    &pattern[..memchr::memchr(WILDCARD, pattern).unwrap_or(pattern.len())]
}

/// The literal runs of a pattern, including an empty one at an end that has a wildcard.
#[inline]
pub(crate) fn pieces(pattern: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    pattern.split(|&byte| byte == WILDCARD)
}

/// Taking each piece at its leftmost place leaves the most room for the others, so no choice is
/// ever taken back.
#[inline]
pub(crate) fn matches(pattern: &[u8], path: &[u8]) -> bool {
    let mut pieces = pieces(pattern);
    let Some(rest) = strip(path, pieces.next(), <[u8]>::strip_prefix) else { return false };
    let Some(tail) = pieces.next_back() else { return rest.is_empty() };
    let Some(rest) = strip(rest, Some(tail), <[u8]>::strip_suffix) else { return false };
    pieces.try_fold(rest, |rest, piece| Some(&rest[find(rest, piece)? + piece.len()..])).is_some()
}

/// Spares the call to `memcmp` for the empty pieces that most patterns begin or end with.
#[inline]
fn strip<'a>(
    text: &'a [u8],
    piece: Option<&[u8]>,
    strip: fn(&'a [u8], &[u8]) -> Option<&'a [u8]>,
) -> Option<&'a [u8]> {
    piece.filter(|piece| !piece.is_empty()).map_or(Some(text), |piece| strip(text, piece))
}

#[inline]
fn find(text: &[u8], piece: &[u8]) -> Option<usize> {
    match *piece {
        [] => Some(0),
        [byte] => memchr::memchr(byte, text),
        // On a path of ordinary length, setting up a clever search costs more than it saves.
        [first, .., last] if text.len() < 256 => text
            .windows(piece.len())
            .position(|at| at[0] == first && at[piece.len() - 1] == last && at == piece),
        _ => memchr::memmem::find(text, piece),
    }
}
