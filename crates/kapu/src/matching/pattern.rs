//! Patterns in their one canonical form, and how they match.
//!
//! A pattern is a byte string that starts with `/` and must match the whole path. [`WILDCARD`]
//! stands for any run of bytes and never occurs twice in a row. So the rule `/a` is the pattern
//! `/a` + `WILDCARD`, and the rule `/a$` is the pattern `/a`.

/// No literal can be this byte, since rules have everything above ASCII escaped.
pub(crate) const WILDCARD: u8 = 0xFF;

/// The pattern that matches every path.
pub(crate) const EVERYTHING: &[u8] = &[b'/', WILDCARD];

/// In a shorter text than this, setting up a clever search costs more than it saves.
const LONG_TEXT: usize = 256;

const STEPS_PER_MATCH: usize = 20;
const STEPS_PER_MATCHED_BYTE: usize = 2;

/// The literal start of a pattern: `/shop/` for `/shop/*.pdf`.
#[inline]
pub(crate) fn head(pattern: &[u8]) -> &[u8] {
    let end = memchr::memchr(WILDCARD, pattern).unwrap_or(pattern.len());
    &pattern[..end]
}

/// The literal runs of a pattern, including an empty one at an end that has a wildcard.
#[inline]
pub(crate) fn pieces(pattern: &[u8]) -> impl DoubleEndedIterator<Item = &[u8]> {
    pattern.split(|&byte| byte == WILDCARD)
}

/// Whether `pattern` matches the whole of `path`.
#[inline]
pub(crate) fn matches(pattern: &[u8], path: &[u8]) -> bool {
    let mut pieces = pieces(pattern);
    let mut rest = path;

    // The tests for emptiness spare a call to `memcmp`; most patterns have an empty end.
    let first = pieces.next().unwrap_or_default();
    if !first.is_empty() {
        let Some(after_first) = rest.strip_prefix(first) else { return false };
        rest = after_first;
    }
    let Some(last) = pieces.next_back() else {
        // The pattern has no wildcard.
        return rest.is_empty();
    };
    if !last.is_empty() {
        let Some(before_last) = rest.strip_suffix(last) else { return false };
        rest = before_last;
    }

    // The leftmost place for a piece leaves the most room for the others, so no choice is ever
    // taken back.
    for piece in pieces {
        let Some(start) = find(rest, piece) else { return false };
        rest = &rest[start + piece.len()..];
    }
    true
}

/// What a call to [`matches()`] costs a work budget.
#[inline]
pub(super) fn steps_to_match(pattern: &[u8], path: &[u8]) -> usize {
    STEPS_PER_MATCH + STEPS_PER_MATCHED_BYTE * (pattern.len() + path.len())
}

#[inline]
fn find(text: &[u8], piece: &[u8]) -> Option<usize> {
    match *piece {
        [] => Some(0),
        [byte] => memchr::memchr(byte, text),
        [first, .., last] if text.len() < LONG_TEXT => {
            text.windows(piece.len()).position(|window| {
                // The two ends rule most windows out without a call to `memcmp`.
                window[0] == first && window[piece.len() - 1] == last && window == piece
            })
        }
        _ => memchr::memmem::find(text, piece),
    }
}

/// The length of the longest prefix that `a` and `b` share.
#[inline]
pub(crate) fn common_prefix_length(a: &[u8], b: &[u8]) -> usize {
    let (a_chunks, _) = a.as_chunks::<8>();
    let (b_chunks, _) = b.as_chunks::<8>();
    let mut length = 0;
    for (a_chunk, b_chunk) in a_chunks.iter().zip(b_chunks) {
        let differing_bits = u64::from_le_bytes(*a_chunk) ^ u64::from_le_bytes(*b_chunk);
        if differing_bits != 0 {
            let equal_bytes = differing_bits.trailing_zeros() / u8::BITS;
            return length + equal_bytes as usize;
        }
        length += a_chunk.len();
    }
    let remaining_pairs = a[length..].iter().zip(&b[length..]);
    length + remaining_pairs.take_while(|(a, b)| a == b).count()
}
