//! The number by which a matcher's finder knows a rule.

use super::glob::Glob;
use crate::reading::records::Record;

/// An index, followed by three flags.
#[derive(Clone, Copy)]
pub(super) struct Candidate(pub u32);

impl Candidate {
    const FLAG_BITS: u32 = 3;
    const HAS_WILDCARD: u32 = 1;
    /// It ends with `*` or `$`.
    const HAS_ENDING: u32 = 2;
    /// The index is that of a compiled pattern, and not of a record.
    const IS_COMPILED: u32 = 4;

    #[inline(always)]
    pub fn as_written(rule: Record<'_>, glob: Glob<'_>) -> Self {
        let mut id = (rule.index as u32) << Self::FLAG_BITS;
        if glob.wildcard.is_some() {
            id |= Self::HAS_WILDCARD;
        }
        if glob.text.len() < rule.value_bytes().len() {
            id |= Self::HAS_ENDING;
        }
        Self(id)
    }

    pub fn compiled(index: usize) -> Self {
        Self((index as u32) << Self::FLAG_BITS | Self::IS_COMPILED)
    }

    #[inline(always)]
    pub fn index(self) -> usize {
        (self.0 >> Self::FLAG_BITS) as usize
    }

    /// Whether it is a plain prefix such as `/cart/`, as three rules in four are.
    #[inline(always)]
    pub fn is_prefix(self) -> bool {
        self.0 & (Self::HAS_WILDCARD | Self::HAS_ENDING | Self::IS_COMPILED) == 0
    }

    pub fn has_wildcard(self) -> bool {
        self.0 & Self::HAS_WILDCARD != 0
    }

    pub fn is_compiled(self) -> bool {
        self.0 & Self::IS_COMPILED != 0
    }
}
