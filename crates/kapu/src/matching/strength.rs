//! Which of two rules wins if both match.

use crate::reading::key::Key;
use crate::reading::records::Record;

/// The greatest decides: the heaviest, then an Allow, then the earliest in the file.
///
/// Those three are its bits, from the highest to the lowest, so that one comparison takes them all.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Strength(u64);

const WEIGHT_SHIFT: u32 = 32;
const ALLOWS: u64 = 1 << 31;
/// The index of the record is counted down from this.
const FIRST_RECORD: u64 = ALLOWS - 1;

impl Strength {
    /// Weaker than any rule. It allows.
    pub const NO_RULE: Self = Self(0);

    /// `record` is the rule's index in the file's records.
    #[inline(always)]
    pub fn new(weight: u32, allows: bool, record: usize) -> Self {
        let allows = if allows { ALLOWS } else { 0 };
        Self(u64::from(weight) << WEIGHT_SHIFT | allows | (FIRST_RECORD - record as u64))
    }

    /// For a rule that is read as written.
    #[inline(always)]
    pub fn of(rule: Record<'_>, weight: u32) -> Self {
        Self::new(weight, rule.key() == Key::Allow, rule.index)
    }

    #[inline(always)]
    pub fn allows(self) -> bool {
        (self == Self::NO_RULE) | (self.0 & ALLOWS != 0)
    }

    #[inline(always)]
    pub fn record(self) -> Option<u32> {
        if self == Self::NO_RULE {
            return None;
        }
        Some((FIRST_RECORD - (self.0 & FIRST_RECORD)) as u32)
    }
}
