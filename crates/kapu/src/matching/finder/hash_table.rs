//! A table from hashes to numbers that is built once, and mostly asked for what it does not hold.

use crate::base::word::GOLDEN_RATIO;

/// By chance alone, no bucket has this many entries.
const CROWD: u32 = 16;

/// Mixes `word` into the hash `state`.
#[inline(always)]
pub(super) fn mix(state: u64, word: u64) -> u64 {
    // Each bit of the two halves together depends on all bits of the input.
    let product = u128::from(state ^ word) * u128::from(GOLDEN_RATIO);
    (product >> u64::BITS) as u64 ^ product as u64
}

/// `hash` scaled to lie below `count`. It goes by the highest bits.
#[inline(always)]
pub(super) fn scale(hash: u32, count: usize) -> usize {
    ((u64::from(hash) * count as u64) >> u32::BITS) as usize
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Entry {
    pub hash: u32,
    pub value: u32,
}

#[derive(Clone, Copy, Debug, Default)]
struct Bucket {
    /// The [`summary`] of each of its hashes. Most lookups end here, with a predictable branch.
    summaries: u32,
    /// Where its entries start. They end where those of the next bucket start.
    start: u32,
}

/// A hash may have any number of values, and they keep their order.
#[derive(Clone, Debug)]
pub(super) struct HashTable {
    /// The last is no bucket, and only says where the entries end.
    buckets: Box<[Bucket]>,
    entries: Box<[Entry]>,
    /// Whether some hash has a great many values.
    pub is_crowded: bool,
}

impl HashTable {
    pub fn new(unsorted: &[Entry]) -> Self {
        let bucket_count = unsorted.len() + 1;
        let mut buckets = vec![Bucket::default(); bucket_count + 1];

        // A counting sort. Each `start` is first a count, then an end, and at last a start.
        for entry in unsorted {
            let bucket = &mut buckets[scale(entry.hash, bucket_count)];
            bucket.summaries |= summary(entry.hash);
            bucket.start += 1;
        }
        let mut end = 0;
        let mut is_crowded = false;
        for bucket in &mut buckets {
            is_crowded |= bucket.start >= CROWD;
            end += bucket.start;
            bucket.start = end;
        }
        let mut entries = unsorted.to_vec();
        for &entry in unsorted.iter().rev() {
            let bucket = &mut buckets[scale(entry.hash, bucket_count)];
            bucket.start -= 1;
            entries[bucket.start as usize] = entry;
        }
        Self { buckets: buckets.into(), entries: entries.into(), is_crowded }
    }

    pub fn memory_size(&self) -> usize {
        size_of_val(&*self.buckets) + size_of_val(&*self.entries)
    }

    /// The entries that may have `hash`, among them all that do. `None` if it is plain that none do.
    #[inline(always)]
    pub fn bucket(&self, hash: u32) -> Option<&[Entry]> {
        let index = scale(hash, self.buckets.len() - 1);
        let Bucket { summaries, start } = self.buckets[index];
        if summary(hash) & summaries == 0 {
            return None;
        }
        let end = self.buckets[index + 1].start;
        Some(&self.entries[start as usize..end as usize])
    }
}

/// One bit, chosen by the lowest five of `hash`.
#[inline(always)]
fn summary(hash: u32) -> u32 {
    1 << (hash % 32)
}
