//! One entry of a decision list, and its rank there.

use std::ops::Range;

use super::compile::Alias;

/// A position in a decision list; the lowest one that matches decides.
///
/// Its lowest bit is that entry's verdict, so that a proof need not load the entry.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Rank(u32);

impl Rank {
    pub(super) fn new(index: usize, allows: bool) -> Self {
        Self((index as u32) << 1 | u32::from(allows))
    }

    /// The number by which a [finder](super::finder) knows the entry.
    pub(super) fn to_id(self) -> u32 {
        self.0
    }

    pub(super) fn from_id(id: u32) -> Self {
        Self(id)
    }

    pub fn index(self) -> usize {
        self.0 as usize >> 1
    }

    #[inline]
    pub fn allows(self) -> bool {
        self.0 & 1 == 1
    }
}

/// A pattern, and what follows when a path matches it.
#[derive(Clone, Debug)]
pub(crate) struct Entry {
    /// Where the pattern lies among the list's patterns.
    pub(super) pattern: Range<u32>,
    pub rank: Rank,
    pub weight: u32,
    pub alias: Option<Alias>,
    /// The rule's index in the file's records. `None` for the last entry, which allows whatever
    /// no rule matches.
    pub record: Option<u32>,
}

impl Entry {
    pub(super) fn pattern_range(&self) -> Range<usize> {
        self.pattern.start as usize..self.pattern.end as usize
    }
}
