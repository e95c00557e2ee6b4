//! Changes to a file's bytes.

use std::collections::BTreeMap;
use std::ops::Range;

/// Replaces a range with other bytes. An empty range inserts.
#[derive(Clone, Debug)]
pub(crate) struct Splice {
    pub range: Range<usize>,
    pub bytes: Vec<u8>,
}

impl Splice {
    pub fn replace(range: Range<usize>, bytes: impl Into<Vec<u8>>) -> Self {
        Self { range, bytes: bytes.into() }
    }

    pub fn insert(at: usize, bytes: impl Into<Vec<u8>>) -> Self {
        Self::replace(at..at, bytes)
    }

    pub fn delete(range: Range<usize>) -> Self {
        Self::replace(range, [])
    }
}

/// Splices that keep out of each other's way.
#[derive(Default)]
pub(crate) struct Batch<'a> {
    /// By start and end. Insertions at one place stay in the order in which they came.
    splices: BTreeMap<(usize, usize), Vec<&'a [u8]>>,
}

impl<'a> Batch<'a> {
    /// Takes all of `change`, or none of it if any part overlaps an earlier change.
    pub fn add(&mut self, change: &'a [Splice]) -> bool {
        let overlaps = |Splice { range, .. }: &Splice| {
            let last_before_end = self.splices.range(..(range.end, 0)).next_back();
            last_before_end.is_some_and(|(&(_, end), _)| end > range.start)
        };
        if change.iter().any(overlaps) {
            return false;
        }
        for Splice { range, bytes } in change {
            self.splices.entry((range.start, range.end)).or_default().push(bytes);
        }
        true
    }

    pub fn apply(&self, text: &[u8]) -> Vec<u8> {
        let (mut result, mut done) = (Vec::with_capacity(text.len()), 0);
        for (&(start, end), replacements) in &self.splices {
            result.extend(&text[done.min(start)..start]);
            result.extend(replacements.concat());
            done = end.max(done);
        }
        result.extend(&text[done..]);
        result
    }
}

pub(crate) fn apply(text: &[u8], change: &[Splice]) -> Vec<u8> {
    let mut batch = Batch::default();
    batch.add(change);
    batch.apply(text)
}
