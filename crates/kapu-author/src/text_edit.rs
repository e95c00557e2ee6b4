//! Replaces ranges of a file's bytes.

use std::collections::BTreeMap;
use std::ops::Range;

/// Replaces a range of a file with other bytes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Edit {
    /// The bytes that go. An empty range inserts.
    pub range: Range<usize>,
    /// What takes their place. Lines that are moved or copied keep any bytes that are not UTF-8.
    pub replacement: Vec<u8>,
}

impl Edit {
    pub(crate) fn replace(range: Range<usize>, replacement: impl Into<Vec<u8>>) -> Self {
        Self { range, replacement: replacement.into() }
    }

    pub(crate) fn insert(at: usize, bytes: impl Into<Vec<u8>>) -> Self {
        Self::replace(at..at, bytes)
    }

    pub(crate) fn delete(range: Range<usize>) -> Self {
        Self::replace(range, Vec::new())
    }
}

/// The edits of several changes, which do not overlap and so can be made in one pass.
#[derive(Default)]
pub(crate) struct Batch<'a> {
    /// By start and end. Insertions at one place stay in the order in which they came.
    replacements: BTreeMap<(usize, usize), Vec<&'a [u8]>>,
}

impl<'a> Batch<'a> {
    /// Takes all of `edits`, or none if one overlaps an earlier change. Returns whether it did.
    pub fn try_add(&mut self, edits: &'a [Edit]) -> bool {
        if edits.iter().any(|edit| self.overlaps(&edit.range)) {
            return false;
        }
        for Edit { range, replacement } in edits {
            self.replacements.entry((range.start, range.end)).or_default().push(replacement);
        }
        true
    }

    fn overlaps(&self, range: &Range<usize>) -> bool {
        // The stored ranges are sorted and do not overlap. So of those that start before `range`
        // ends, only the last has to be checked.
        let mut starting_earlier = self.replacements.range(..(range.end, 0));
        starting_earlier.next_back().is_some_and(|(&(_, end), _)| end > range.start)
    }

    pub fn apply(&self, text: &[u8]) -> Vec<u8> {
        let mut result = Vec::with_capacity(text.len());
        let mut position = 0;
        for (&(start, end), replacements) in &self.replacements {
            if position < start {
                result.extend(&text[position..start]);
            }
            result.extend(replacements.concat());
            position = position.max(end);
        }
        result.extend(&text[position..]);
        result
    }
}

/// `text` after the edits of one change.
pub(crate) fn apply_edits(text: &[u8], edits: &[Edit]) -> Vec<u8> {
    let mut batch = Batch::default();
    batch.try_add(edits);
    batch.apply(text)
}
