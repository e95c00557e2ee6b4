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

/// The literal start of a pattern: `/shop/` for `/shop/*.pdf`.
#[inline]
pub(crate) fn head(pattern: &[u8]) -> &[u8] {
    whole_glob(pattern).head()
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
