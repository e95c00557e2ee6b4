//! The compact form of a file: one record for each line that means something to some profile.

mod read;

use std::ops::Range;

use crate::syntax::{Key, Leniency};

/// A record as it is stored. Its value begins where that of the slot before it ends.
///
/// 24 bits hold any line or offset: the values are at most nine times as long as the size limit,
/// if all are kept cut, uncut and decoded, and every byte is escaped.
#[derive(Clone, Copy, Debug)]
struct Slot {
    end_and_needs: u32,
    line: [u8; 3],
    key: Key,
}

impl Slot {
    #[inline]
    fn new(end: usize, line: u32, key: Key, needs: Leniency) -> Self {
        let [line @ .., _] = line.to_le_bytes();
        Self { end_and_needs: (end as u32) << 8 | u32::from(needs.0), line, key }
    }

    #[inline]
    fn end(self) -> usize {
        self.end_and_needs as usize >> 8
    }

    #[inline]
    fn needs(self) -> Leniency {
        Leniency(self.end_and_needs as u8)
    }

    #[inline]
    fn line(self) -> u32 {
        let [low, middle, high] = self.line;
        u32::from_le_bytes([low, middle, high, 0])
    }
}

#[derive(Clone, Copy)]
pub(crate) struct Record<'a> {
    values: &'a str,
    /// The slot before it, and its own.
    slots: &'a [Slot; 2],
    /// Its index in the file.
    pub place: usize,
}

impl<'a> Record<'a> {
    #[inline]
    pub fn key(&self) -> Key {
        self.slots[1].key
    }

    #[inline]
    pub fn line(&self) -> u32 {
        self.slots[1].line()
    }

    #[inline]
    pub fn value(&self) -> &'a str {
        &self.values[self.span()]
    }

    /// The value, without the checks that a slice of text takes.
    #[inline]
    pub fn bytes(&self) -> &'a [u8] {
        &self.values.as_bytes()[self.span()]
    }

    #[inline]
    fn span(&self) -> Range<usize> {
        self.slots[0].end()..self.slots[1].end()
    }
}

/// The values of those `records` that have this key, unless they are empty.
pub(crate) fn values<'a>(
    records: impl Iterator<Item = Record<'a>>,
    key: Key,
) -> impl Iterator<Item = &'a str> {
    let values = records.filter(move |record| record.key() == key).map(|record| record.value());
    values.filter(|value| !value.is_empty())
}

#[derive(Debug)]
pub(crate) struct Records {
    values: Box<str>,
    /// The first one stands for no line.
    slots: Box<[Slot]>,
}

impl Records {
    pub fn memory_size(&self) -> usize {
        size_of::<Self>() + self.values.len() + size_of_val(&*self.slots)
    }

    pub fn len(&self) -> usize {
        self.slots.len() - 1
    }

    pub fn get(&self, place: usize) -> Record<'_> {
        let slots = self.slots[place..].first_chunk().expect("places come from this file");
        Record { values: &self.values, slots, place }
    }

    /// The records at `places` that a profile with this leniency understands.
    #[inline]
    pub fn visible(
        &self,
        places: Range<usize>,
        leniency: Leniency,
    ) -> impl Iterator<Item = Record<'_>> + Clone {
        let slots = self.slots[places.start..places.end + 1].array_windows().zip(places);
        (slots.filter(move |(slots, _)| leniency.covers(slots[1].needs())))
            .map(|(slots, place)| Record { values: &self.values, slots, place })
    }

    /// The place of the next such record with a key that is `wanted`, or else the end.
    #[inline(always)]
    pub fn find(&self, from: usize, leniency: Leniency, wanted: fn(Key) -> bool) -> usize {
        let rest = &self.slots[from + 1..];
        let found = rest.iter().position(|slot| wanted(slot.key) && leniency.covers(slot.needs()));
        from + found.unwrap_or(rest.len())
    }

    /// The records that any profile understands.
    pub fn all(&self) -> impl Iterator<Item = Record<'_>> {
        (0..self.len()).map(|place| self.get(place))
    }
}
