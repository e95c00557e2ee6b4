//! Narrows a crowd of wildcard patterns down to the few that a path could match.
//!
//! Each pattern is filed under the rarest run of four literal bytes in it. A path then only meets
//! the patterns filed under runs that it contains.

use super::pattern;

const MOST_BUCKETS: usize = 1 << 13;

#[derive(Clone, Debug)]
pub(super) struct GramIndex<T> {
    /// Where each bucket starts in `items`. One more bucket holds the patterns without a run.
    starts: Vec<u32>,
    items: Vec<T>,
    mask: usize,
}

impl<T: Copy> GramIndex<T> {
    /// Items keep their order within a bucket.
    pub fn new<'a>(items: &[T], pattern_of: impl Fn(&T) -> &'a [u8]) -> Self {
        let buckets = (items.len() * 8).next_power_of_two().min(MOST_BUCKETS);
        let mask = buckets - 1;
        let buckets_of =
            |item: &T| pattern::pieces(pattern_of(item)).flat_map(move |piece| hashes(piece, mask));

        let mut frequency = vec![0u32; buckets];
        items.iter().flat_map(buckets_of).for_each(|bucket| frequency[bucket] += 1);
        let rarest = |item| buckets_of(item).min_by_key(|&bucket| frequency[bucket]);
        let mut filed: Vec<_> = items.iter().map(|i| (rarest(i).unwrap_or(buckets), *i)).collect();
        filed.sort_by_key(|&(bucket, _)| bucket);

        let mut starts = vec![0u32; buckets + 2];
        filed.iter().for_each(|&(bucket, _)| starts[bucket + 1] += 1);
        (1..starts.len()).for_each(|bucket| starts[bucket] += starts[bucket - 1]);
        Self { starts, items: filed.into_iter().map(|(_, item)| item).collect(), mask }
    }

    /// Visits, once each, the buckets that can hold a pattern which matches `text`.
    pub fn for_each_bucket(&self, text: &[u8], mut visit: impl FnMut(&[T])) {
        let bucket =
            |at: usize| &self.items[self.starts[at] as usize..self.starts[at + 1] as usize];
        visit(bucket(self.mask + 1));
        let mut visited = [0u64; MOST_BUCKETS / 64];
        for at in hashes(text, self.mask) {
            let bit = 1 << (at % 64);
            if self.starts[at] != self.starts[at + 1] && visited[at / 64] & bit == 0 {
                visited[at / 64] |= bit;
                visit(bucket(at));
            }
        }
    }
}

fn hashes(text: &[u8], mask: usize) -> impl Iterator<Item = usize> {
    const GOLDEN_RATIO: u32 = 0x9E37_79B1;
    let shift = 32 - MOST_BUCKETS.ilog2();
    let hash = move |run| (u32::from_le_bytes(run).wrapping_mul(GOLDEN_RATIO) >> shift) as usize;
    text.array_windows().map(move |&run| hash(run) & mask)
}
