//! Decides one URL without building a decision list.

use super::{Compiler, pattern};
use crate::profile::Quirks;
use crate::selection::Selection;
use crate::syntax::Key;

pub(crate) fn is_allowed(selection: &Selection<'_>, quirks: &'static Quirks, path: &[u8]) -> bool {
    let sieve = Sieve::new(path, quirks);
    let mut compiler = Compiler::new(quirks);
    let mut best = None;
    // Allow rules matter only once a Disallow has matched.
    for key in [Key::Disallow, Key::Allow] {
        for group in &selection.groups {
            for rule in group.rules_with(key).filter(|rule| sieve.passes(key, rule.bytes())) {
                compiler.compile(key == Key::Allow, rule.value(), |reading| {
                    let strength = Some((reading.weight, reading.allow));
                    if strength > best && pattern::matches(reading.pattern, path) {
                        best = strength;
                    }
                });
            }
        }
        if best.is_none_or(|(_, allow)| allow) {
            return true;
        }
    }
    false
}

/// The path does not have this byte.
const ABSENT: u8 = 1;
/// From this byte on, a rule may be compared in another spelling.
const RESPELT: u8 = 2;

/// The marks of each byte, for a path that has none.
const MARKS: [u8; 256] = {
    let (mut marks, mut byte) = ([RESPELT; 256], b'!');
    while byte <= b'~' {
        marks[byte as usize] = match byte {
            b'%' => RESPELT,
            b'*' | b'$' | b':' => 0,
            _ => ABSENT,
        };
        byte += 1;
    }
    marks
};

/// Turns away, by their text alone, most rules that cannot match a path.
struct Sieve {
    marks: [u8; 256],
    /// The byte after the path's slash.
    first: Option<u8>,
    /// Whether an Allow for an index page could allow the path without matching it.
    is_directory: bool,
}

impl Sieve {
    fn new(path: &[u8], quirks: &Quirks) -> Self {
        let mut marks = MARKS;
        path.iter().for_each(|&byte| marks[usize::from(byte)] &= !ABSENT);
        Self {
            marks,
            first: path.get(1).copied(),
            is_directory: quirks.index_html_allows_directory && path.ends_with(b"/"),
        }
    }

    #[inline]
    fn passes(&self, key: Key, value: &[u8]) -> bool {
        if key == Key::Allow
            && self.is_directory
            && value.array_windows().any(|text| text == b"/index.htm")
        {
            return true;
        }
        // Most rules are out after one letter.
        if let [b'/', first, ..] = *value
            && first.is_ascii_alphanumeric() & (self.first != Some(first))
        {
            return false;
        }
        let marks =
            |bytes: &[u8]| bytes.iter().fold(0, |all, &byte| all | self.marks[usize::from(byte)]);
        if value.first_chunk::<6>().is_some_and(|start| marks(start) == ABSENT) {
            return false;
        }
        marks(value) != ABSENT
    }
}
