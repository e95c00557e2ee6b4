//! Rules most rules out for one path, at a glance and before any is prepared.

use crate::base::escape::may_be_respelled;
use crate::profile::quirks::Quirks;
use crate::reading::key::Key;
use crate::reading::records::Record;

/// A flag for a byte that a rule cannot have unless a path that it matches has it, and that the path
/// does not have.
const ABSENT: u8 = 1;
/// A flag for a letter or digit that does not follow the path's slash.
const OTHER_INITIAL: u8 = 2;
/// A flag for `%`, which may turn the next two bytes into another.
const PERCENT: u8 = 4;

/// The flags of each byte, for a path that is empty.
const INITIAL_FLAGS: [u8; 256] = {
    let mut flags = [0; 256];
    let mut byte = b'!';
    while byte <= b'~' {
        flags[byte as usize] = match byte {
            b'%' => PERCENT,
            // A rule can have these and match a path without them.
            b'*' | b'$' | b':' => 0,
            _ if may_be_respelled(byte) => 0,
            _ if byte.is_ascii_alphanumeric() => ABSENT | OTHER_INITIAL,
            _ => ABSENT,
        };
        byte += 1;
    }
    flags
};

/// So many bytes at the end of a rule are looked at. They usually settle it.
const END_LENGTH: usize = 6;

/// It never rules out a rule that matches.
pub(crate) struct RuleFilter {
    flags: [u8; 256],
    /// Whether an Allow for an index page could allow the path without matching it.
    index_page_may_allow: bool,
}

impl RuleFilter {
    #[inline(always)]
    pub fn new(path: &[u8], quirks: &Quirks) -> Self {
        let index_page_may_allow = quirks.index_html_allows_directory && path.ends_with(b"/");
        let mut filter = Self { flags: INITIAL_FLAGS, index_page_may_allow };
        for &byte in path {
            filter.flags[usize::from(byte)] &= !ABSENT;
        }
        if let Some(&initial) = path.get(1) {
            filter.flags[usize::from(initial)] &= !OTHER_INITIAL;
        }
        filter
    }

    #[inline(always)]
    pub fn may_match(&self, rule: Record<'_>) -> bool {
        if self.index_page_may_allow && rule.key() == Key::Allow {
            return true;
        }
        let value = rule.value_bytes();
        !self.has_other_initial(value) && !self.ends_with_an_absent_byte(value)
    }

    /// As `/cart` has beside the path `/about`.
    #[inline(always)]
    fn has_other_initial(&self, value: &[u8]) -> bool {
        matches!(*value, [b'/', initial, ..] if self.flags_of(initial) & OTHER_INITIAL != 0)
    }

    /// As `/*.pdf` does beside the path `/about.php`, which has no `f`.
    #[inline(always)]
    fn ends_with_an_absent_byte(&self, value: &[u8]) -> bool {
        let Some((before, end)) = value.split_last_chunk::<END_LENGTH>() else { return false };
        let mut flags = 0;
        for &byte in end {
            flags |= self.flags_of(byte);
        }
        let follows_percent = matches!(before, [.., b'%'] | [.., b'%', _]);
        flags & (ABSENT | PERCENT) == ABSENT && !follows_percent
    }

    #[inline(always)]
    fn flags_of(&self, byte: u8) -> u8 {
        self.flags[usize::from(byte)]
    }
}
