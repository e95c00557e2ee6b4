//! Narrows many wildcard patterns down to the few that a path could match.
//!
//! A *gram* is four bytes in a row. Each pattern is filed under the rarest gram of its literal
//! text. A path then only meets the patterns filed under grams that it contains.

use super::pattern;

const BUCKETS_PER_ITEM: usize = 8;
const HASH_BITS: u32 = 13;
const MAX_BUCKETS: usize = 1 << HASH_BITS;

#[derive(Clone, Debug)]
pub(super) struct GramIndex<T> {
    /// Where each bucket starts in `items`, and where the last ends.
    starts: Vec<u32>,
    items: Vec<T>,
    /// A power of two. One more bucket, with this index, holds the patterns without a gram.
    bucket_count: usize,
}

impl<T: Copy> GramIndex<T> {
    /// Items keep their order within a bucket.
    pub fn new<'a>(items: &[T], pattern_of: impl Fn(&T) -> &'a [u8]) -> Self {
        let bucket_count = (items.len() * BUCKETS_PER_ITEM).next_power_of_two().min(MAX_BUCKETS);
        let possible_buckets = |item: &T| {
            let pieces = pattern::pieces(pattern_of(item));
            pieces.flat_map(move |piece| buckets_of_grams(piece, bucket_count))
        };

        let mut frequency = vec![0u32; bucket_count];
        for item in items {
            possible_buckets(item).for_each(|bucket| frequency[bucket] += 1);
        }
        let mut filed = Vec::with_capacity(items.len());
        for item in items {
            let rarest = possible_buckets(item).min_by_key(|&bucket| frequency[bucket]);
            filed.push((rarest.unwrap_or(bucket_count), *item));
        }

        // Counts the items of each bucket, and then adds the counts up.
        let mut starts = vec![0u32; bucket_count + 2];
        for &(bucket, _) in &filed {
            starts[bucket + 1] += 1;
        }
        for bucket in 1..starts.len() {
            starts[bucket] += starts[bucket - 1];
        }

        // The starts tell each item's place. A general sort would add 5 KB to the npm package.
        let mut sorted = items.to_vec();
        let mut next_places = starts.clone();
        for (bucket, item) in filed {
            sorted[next_places[bucket] as usize] = item;
            next_places[bucket] += 1;
        }
        Self { starts, items: sorted, bucket_count }
    }

    /// Visits, once each, the buckets that can hold a pattern which matches `text`.
    pub fn for_each_bucket(&self, text: &[u8], mut visit: impl FnMut(&[T])) {
        let without_gram = self.bucket_count;
        visit(self.items_in(without_gram));

        let mut visited = BucketSet::new();
        for bucket in buckets_of_grams(text, self.bucket_count) {
            let is_empty = self.starts[bucket] == self.starts[bucket + 1];
            if !is_empty && visited.insert(bucket) {
                visit(self.items_in(bucket));
            }
        }
    }

    fn items_in(&self, bucket: usize) -> &[T] {
        &self.items[self.starts[bucket] as usize..self.starts[bucket + 1] as usize]
    }
}

/// The bucket of each gram of `text`.
fn buckets_of_grams(text: &[u8], bucket_count: usize) -> impl Iterator<Item = usize> {
    // Fibonacci hashing: the highest bits of the product are the best mixed.
    const GOLDEN_RATIO: u32 = 0x9E37_79B1;
    let mask = bucket_count - 1;
    text.array_windows().map(move |&gram| {
        let product = u32::from_le_bytes(gram).wrapping_mul(GOLDEN_RATIO);
        let hash = product >> (u32::BITS - HASH_BITS);
        hash as usize & mask
    })
}

/// One bit for each bucket. It lives on the stack, since a check must not allocate.
struct BucketSet([u64; MAX_BUCKETS / 64]);

impl BucketSet {
    #[inline]
    fn new() -> Self {
        Self([0; MAX_BUCKETS / 64])
    }

    /// Returns whether `bucket` is new to the set.
    #[inline]
    fn insert(&mut self, bucket: usize) -> bool {
        let word = &mut self.0[bucket / 64];
        let bit = 1 << (bucket % 64);
        let is_new = *word & bit == 0;
        *word |= bit;
        is_new
    }
}
