//! The one matcher.
//!
//! A profile turns each rule into [patterns](pattern) with a weight. Sorted by weight they form a
//! [`DecisionList`], in which the first match decides.

mod compile;
mod fingerprint;
mod gram_index;
mod index;
mod list;
mod one_off;
pub(crate) mod pattern;
mod prefix_tree;
mod screen;

pub use compile::Alias;
pub(crate) use compile::{Compiler, url_patterns};
pub(crate) use list::{DecisionList, Entry, Rank};
pub(crate) use one_off::is_allowed;

/// The length of the longest prefix that `a` and `b` share.
#[inline]
pub(crate) fn shared_length(a: &[u8], b: &[u8]) -> usize {
    let words = a.as_chunks::<8>().0.iter().zip(b.as_chunks::<8>().0);
    let mut length = 0;
    for (a, b) in words {
        let difference = u64::from_le_bytes(*a) ^ u64::from_le_bytes(*b);
        if difference != 0 {
            return length + difference.trailing_zeros() as usize / 8;
        }
        length += 8;
    }
    length + a[length..].iter().zip(&b[length..]).take_while(|(a, b)| a == b).count()
}
