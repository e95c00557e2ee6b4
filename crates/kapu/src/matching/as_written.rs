//! Rules that mean what they say, as nearly all do. They are matched where they lie in the file,
//! with no [compiling](super::compile) and no copy.

use std::ops::Range;

use wide::u8x16;

use super::compile::{directory_of_index_page, query_to_respell, special_lanes};
use super::glob::Glob;
use crate::base::escape::{is_canonical, lanes_that_may_be_respelled};
use crate::base::vector;
use crate::profile::quirks::Quirks;
use crate::reading::key::Key;
use crate::reading::records::Record;

/// Tells the plain prefixes such as `/cart/` from the other rules of one file.
pub(super) struct PrefixScan {
    quirks: &'static Quirks,
    /// A stretch of the file's values without a [special](special_lanes) byte. One search thus
    /// clears many rules.
    plain: Range<usize>,
}

impl PrefixScan {
    pub fn new(quirks: &'static Quirks) -> Self {
        Self { quirks, plain: 0..0 }
    }

    /// If false, the rule may still be one, which [`read`] finds out.
    #[inline(always)]
    pub fn is_prefix(&mut self, rule: Record<'_>) -> bool {
        let range = rule.value_range();
        if !self.plain.contains(&range.start) {
            self.plain = range.start..range.start + plain_length(rule.values_from_here());
        }
        range.end <= self.plain.end
            && rule.value_bytes().starts_with(b"/")
            && (rule.key() == Key::Disallow || !is_special_allow(rule.value(), self.quirks))
    }
}

#[inline(never)] // Keeps the loop over all rules small.
fn plain_length(text: &[u8]) -> usize {
    vector::find(text, |bytes| special_lanes(bytes).to_bitmask()).unwrap_or(text.len())
}

/// The glob of `rule`, if the profile reads it as written. Otherwise it must be compiled.
#[inline]
pub(super) fn read<'a>(rule: Record<'a>, quirks: &Quirks) -> Option<Glob<'a>> {
    let value = rule.value_bytes();
    if !matches!(value, [b'/' | b'*', ..]) {
        return None;
    }
    if rule.key() == Key::Allow && is_special_allow(rule.value(), quirks) {
        return None;
    }
    let mut glob = glob(value, false, quirks);

    let mut stars = u8x16::ZERO;
    let mut question_marks = u8x16::ZERO;
    let mut unusual = u8x16::ZERO;
    vector::for_each([glob.text], |[bytes]| {
        stars |= bytes.simd_eq(u8x16::splat(b'*'));
        question_marks |= bytes.simd_eq(u8x16::splat(b'?'));
        unusual |= lanes_that_may_be_respelled(bytes);
    });
    if unusual.any() && !is_canonical(value) {
        return None;
    }
    if quirks.query_matches_either_spelling
        && question_marks.any()
        && query_to_respell(rule.value()).is_some()
    {
        return None;
    }
    if quirks.knows_wildcards && stars.any() {
        glob.wildcard = Some(b'*');
    }
    Some(glob)
}

/// The glob of a value that [`read`] has accepted. A `*` at its end means nothing, and does not
/// count for `has_wildcard`.
#[inline(always)]
pub(super) fn glob<'a>(value: &'a [u8], has_wildcard: bool, quirks: &Quirks) -> Glob<'a> {
    let wildcard = if has_wildcard { Some(b'*') } else { None };
    match value {
        [text @ .., b'$'] if quirks.knows_wildcards => Glob { text, wildcard, is_anchored: true },
        [text @ .., b'*'] if quirks.knows_wildcards => Glob { text, wildcard, is_anchored: false },
        text => Glob { text, wildcard, is_anchored: false },
    }
}

/// The [weight](super::compile::Compiled::weight) of a value that [`read`] has accepted.
#[inline]
pub(super) fn weight(value: &[u8], quirks: &Quirks) -> u32 {
    if quirks.wildcards_add_weight {
        return value.len() as u32;
    }
    let body = value.strip_suffix(b"$").unwrap_or(value);
    body.iter().filter(|&&byte| byte != b'*').count() as u32
}

/// Whether the profile ignores this Allow, or reads more into it.
#[inline(never)]
fn is_special_allow(value: &str, quirks: &Quirks) -> bool {
    !quirks.knows_allow
        || (quirks.index_html_allows_directory && directory_of_index_page(value).is_some())
}
