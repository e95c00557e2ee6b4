//! The compact form of a file: one record for each line that means something to some profile.

use std::ops::Range;
use std::sync::Arc;

use super::key::Key;
use crate::base::search::find_by_fours;
use crate::profile::leniency::Leniency;

/// The records of one file. A clone shares them.
#[derive(Clone, Debug)]
pub(crate) struct Records {
    /// All values, one after the other.
    values: Arc<str>,
    /// [`Slot::START`], and then one slot for each record.
    slots: Arc<[Slot]>,
}

impl Records {
    pub(super) fn new(values: Arc<str>, slots: Arc<[Slot]>) -> Self {
        Self { values, slots }
    }

    pub fn memory_size(&self) -> usize {
        // Each `Arc` has two counts.
        let counts = 4 * size_of::<usize>();
        counts + self.values.len() + size_of_val(&*self.slots)
    }

    pub fn is_shared_with(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.slots, &other.slots)
    }

    pub fn len(&self) -> usize {
        self.slots.len() - 1
    }

    pub fn get(&self, index: usize) -> Record<'_> {
        let slots = self.slots[index..].first_chunk().expect("the index comes from this file");
        Record { values: &self.values, slots, index }
    }

    /// The records that any profile understands.
    pub fn all(&self) -> impl Iterator<Item = Record<'_>> {
        let slot_pairs = self.slots.array_windows().enumerate();
        slot_pairs.map(|(index, slots)| Record { values: &self.values, slots, index })
    }

    /// The records at `indices` that a profile with this leniency understands.
    #[inline]
    pub fn visible(
        &self,
        indices: Range<usize>,
        leniency: Leniency,
    ) -> impl Iterator<Item = Record<'_>> + Clone {
        let slot_pairs = self.slots[indices.start..indices.end + 1].array_windows();
        let values = &*self.values;
        let records = slot_pairs.zip(indices).map(|(slots, index)| Record { values, slots, index });
        records.filter(move |record| leniency.covers(record.needs()))
    }

    /// The keys of the records at `indices`, visible or not.
    #[inline]
    pub fn keys(&self, indices: Range<usize>) -> impl Iterator<Item = Key> {
        self.slots[indices.start + 1..indices.end + 1].iter().map(|slot| slot.key)
    }

    /// The index of the first visible record from `start` on whose key is wanted, or else the end.
    #[inline(always)]
    pub fn find(&self, start: usize, leniency: Leniency, is_wanted: fn(Key) -> bool) -> usize {
        let rest = &self.slots[start + 1..];
        let is_found = |slot: &Slot| is_wanted(slot.key) && leniency.covers(slot.needs());
        start + find_by_fours(rest, is_found).unwrap_or(rest.len())
    }

    /// Whether no line but [stray text](Leniency::STRAY_TEXT) lies between two records.
    pub fn are_adjacent(&self, first: usize, second: usize) -> bool {
        let between = &self.slots[first + 2..=second];
        let stray_lines = between.iter().filter(|slot| slot.is_stray_text()).count();
        let distance = self.get(second).line().abs_diff(self.get(first).line());
        distance as usize == stray_lines + 1
    }
}

/// One line: its key, its value and its number.
#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    values: &'a str,
    /// The slot before it, and its own.
    slots: &'a [Slot; 2],
    /// Its position among the file's records.
    pub index: usize,
}

impl<'a> Record<'a> {
    #[inline]
    pub fn key(&self) -> Key {
        let [_, own] = self.slots;
        own.key
    }

    #[inline]
    pub fn line(&self) -> u32 {
        let [_, own] = self.slots;
        own.line()
    }

    /// What a profile must grant to see it.
    #[inline]
    pub fn needs(&self) -> Leniency {
        let [_, own] = self.slots;
        own.needs()
    }

    #[inline]
    pub fn value(&self) -> &'a str {
        &self.values[self.value_range()]
    }

    /// The value, without the checks that slicing a `str` takes.
    #[inline]
    pub fn value_bytes(&self) -> &'a [u8] {
        &self.values.as_bytes()[self.value_range()]
    }

    /// The value, and those of all later records.
    #[inline]
    pub fn values_from_here(&self) -> &'a [u8] {
        &self.values.as_bytes()[self.value_range().start..]
    }

    /// Where the value lies among all values of the file.
    #[inline]
    pub fn value_range(&self) -> Range<usize> {
        let [previous, own] = self.slots;
        previous.value_end()..own.value_end()
    }
}

/// The values of those `records` that have this key, unless they are empty.
pub(crate) fn values_with_key<'a>(
    records: impl Iterator<Item = Record<'a>>,
    key: Key,
) -> impl Iterator<Item = &'a str> {
    let values = records.filter(move |record| record.key() == key).map(|record| record.value());
    values.filter(|value| !value.is_empty())
}

/// A record as it is stored, in eight bytes. Its value begins where the previous one ends.
///
/// 24 bits hold any line number or offset. The values are at most nine times as long as the size
/// limit: a line is kept up to three times (cut, uncut and decoded), and an escape triples a byte.
#[derive(Clone, Copy, Debug)]
pub(super) struct Slot {
    /// The end of the value in the upper 24 bits, and the leniency that it needs in the lower 8.
    value_end_and_needs: u32,
    line: [u8; 3],
    key: Key,
}

const NEEDS_BITS: u32 = u8::BITS;

impl Slot {
    /// Stands for no line. It only says where the first value begins, so its key means nothing.
    pub const START: Self = Self { value_end_and_needs: 0, line: [0; 3], key: Key::Host };

    #[inline]
    pub fn new(value_end: usize, line: u32, key: Key, needs: Leniency) -> Self {
        let value_end_and_needs = (value_end as u32) << NEEDS_BITS | u32::from(needs.0);
        let [line @ .., _highest_byte] = line.to_le_bytes();
        Self { value_end_and_needs, line, key }
    }

    /// Whether it is a User-agent line, or stray text below one, and `line` comes next.
    #[inline]
    pub fn keeps_agents_open_for(self, line: u32) -> bool {
        (self.key == Key::UserAgent || self.is_stray_text()) && self.line() + 1 == line
    }

    #[inline]
    fn is_stray_text(self) -> bool {
        self.needs() == Leniency::STRAY_TEXT
    }

    pub fn with_value_end(self, value_end: usize) -> Self {
        Self::new(value_end, self.line(), self.key, self.needs())
    }

    #[inline]
    pub fn value_end(self) -> usize {
        self.value_end_and_needs as usize >> NEEDS_BITS
    }

    #[inline]
    fn needs(self) -> Leniency {
        Leniency(self.value_end_and_needs as u8)
    }

    #[inline]
    fn line(self) -> u32 {
        let [low, middle, high] = self.line;
        u32::from_le_bytes([low, middle, high, 0])
    }
}
