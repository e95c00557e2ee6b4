//! Patterns in their one canonical form.
//!
//! A pattern is a byte string that starts with `/` and must match the whole path. [`WILDCARD`]
//! stands for any run of bytes and never occurs twice in a row. So the rule `/a` is the pattern
//! `/a` + `WILDCARD`, and the rule `/a$` is the pattern `/a`.

use super::glob::Glob;

/// No literal can be this byte, since rules have everything above ASCII escaped.
pub(crate) const WILDCARD: u8 = 0xFF;

/// The pattern that matches every path.
pub(crate) const EVERYTHING: &[u8] = &[b'/', WILDCARD];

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
    whole_glob(pattern).matches(path)
}

#[inline]
pub(super) fn whole_glob(pattern: &[u8]) -> Glob<'_> {
    Glob { text: pattern, wildcard: Some(WILDCARD), is_anchored: true }
}

/// The simplest glob that matches what `pattern` does.
pub(super) fn glob(pattern: &[u8]) -> Glob<'_> {
    let (text, is_anchored) = match pattern {
        [text @ .., WILDCARD] => (text, false),
        text => (text, true),
    };
    let wildcard = if text.contains(&WILDCARD) { Some(WILDCARD) } else { None };
    Glob { text, wildcard, is_anchored }
}

/// What a call to [`matches()`] costs a work budget.
#[inline]
pub(super) fn steps_to_match(pattern: &[u8], path: &[u8]) -> usize {
    STEPS_PER_MATCH + STEPS_PER_MATCHED_BYTE * (pattern.len() + path.len())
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
