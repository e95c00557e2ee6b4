//! The globs with a wildcard in a long list, in one *run* for each head.
//!
//! A short run is gone through by fingerprint. In a long one, each glob is filed under a rare
//! *gram*, which is four bytes in a row of its text. A path then only meets the globs under the
//! grams that it contains.

use super::fingerprint::{LazyFingerprint, Marked, visit_included};
use super::hash_table::{Entry, HashTable, scale};
use super::item::{Item, Visit};
use crate::base::sort::sorted_by_key;
use crate::base::word::GOLDEN_RATIO;

/// With more globs than this in a run, looking grams up beats going through them.
const MAX_GLOBS_TO_SCAN: usize = 64;

/// For telling rare grams from common ones. More would only be slower to clear.
const COUNTERS_PER_GLOB: usize = 8;

/// What is known of a head without its text.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Head {
    pub hash: u32,
    /// Without the slash. It keeps a path whose prefixes have one hash from meeting a run many times.
    pub length: u32,
}

#[derive(Clone, Copy)]
pub(super) struct HeadedItem<'a> {
    pub head: Head,
    pub item: &'a Item<'a>,
}

/// Its head, and positions among the globs.
#[derive(Clone, Copy, Debug)]
struct Run {
    head: Head,
    start: u32,
    /// The globs from here on are filed under a gram. Those before it are gone through.
    first_filed: u32,
    end: u32,
}

#[derive(Clone, Debug)]
pub(super) struct WildcardRuns {
    runs: Box<[Run]>,
    globs: Box<[Marked]>,
    /// The position of a glob, under the hash of its head and its gram.
    grams: HashTable,
}

impl WildcardRuns {
    /// Tells `on_run` the hash of each run's head, and the run's number.
    pub fn new(items: &[HeadedItem<'_>], mut on_run: impl FnMut(u32, u32)) -> Self {
        let items = sorted_by_key(items, |item| item.head.hash);

        let mut runs = Vec::new();
        let mut globs = Vec::with_capacity(items.len());
        let mut grams = Vec::new();
        for items in items.chunk_by(|item, next| item.head == next.head) {
            on_run(items[0].head.hash, runs.len() as u32);
            runs.push(append_run(items, &mut globs, &mut grams));
        }
        Self { runs: runs.into(), globs: globs.into(), grams: HashTable::new(&grams) }
    }

    pub fn memory_size(&self) -> usize {
        size_of_val(&*self.runs) + size_of_val(&*self.globs) + self.grams.memory_size()
    }

    pub fn is_crowded(&self) -> bool {
        let scans_many = |run: &Run| (run.start..run.first_filed).len() > MAX_GLOBS_TO_SCAN;
        self.grams.is_crowded || self.runs.iter().any(scans_many)
    }

    /// Visits the globs of a run that a path could match, if the run has this `head`. `rest` holds
    /// what the path has after it. Returns how many globs it has looked at.
    #[inline(never)]
    pub fn visit(
        &self,
        run: u32,
        head: Head,
        rest: &[u8],
        path: &mut LazyFingerprint<'_>,
        visitor: &mut dyn Visit,
    ) -> usize {
        let run = self.runs[run as usize];
        if run.head != head {
            return 0;
        }
        let mut looked_at = 0;
        if run.start < run.first_filed {
            let unfiled = &self.globs[run.start as usize..run.first_filed as usize];
            looked_at += visit_included(unfiled, path.get(), visitor);
        }
        if run.first_filed < run.end {
            looked_at += self.visit_filed(run, rest, path, visitor);
        }
        looked_at
    }

    #[inline(always)]
    fn visit_filed(
        &self,
        run: Run,
        rest: &[u8],
        path: &mut LazyFingerprint<'_>,
        visitor: &mut dyn Visit,
    ) -> usize {
        let filed = run.first_filed..run.end;
        let mut looked_at = 0;
        for &gram in rest.array_windows() {
            let hash = gram_hash(run.head.hash, gram);
            let Some(bucket) = self.grams.bucket(hash) else { continue };
            if looked_at >= filed.len() {
                // A path such as `/aaaaaaaa…` would meet the same globs again and again.
                let all = &self.globs[filed.start as usize..filed.end as usize];
                return looked_at + visit_included(all, path.get(), visitor);
            }
            for entry in bucket {
                looked_at += 1;
                // Only the globs of one run are in the order of adding, which a `Break` relies on.
                if entry.hash != hash || !filed.contains(&entry.value) {
                    continue;
                }
                let glob = self.globs[entry.value as usize];
                if path.get().includes(glob.fingerprint) && visitor.visit(glob.id).is_break() {
                    break;
                }
            }
        }
        looked_at
    }
}

/// Appends `items`, which have one head, to `globs`, and files them in `grams` if they are many.
fn append_run(items: &[HeadedItem<'_>], globs: &mut Vec<Marked>, grams: &mut Vec<Entry>) -> Run {
    let head = items[0].head;
    let start = globs.len() as u32;
    if items.len() <= MAX_GLOBS_TO_SCAN {
        globs.extend(items.iter().map(|headed| Marked::new(headed.item)));
        let end = globs.len() as u32;
        return Run { head, start, first_filed: end, end };
    }

    let rare_grams = rare_grams(items);
    for (headed, gram) in items.iter().zip(&rare_grams) {
        if gram.is_none() {
            globs.push(Marked::new(headed.item));
        }
    }
    let first_filed = globs.len() as u32;
    for (headed, gram) in items.iter().zip(rare_grams) {
        if let Some(hash) = gram {
            grams.push(Entry { hash, value: globs.len() as u32 });
            globs.push(Marked::new(headed.item));
        }
    }
    Run { head, start, first_filed, end: globs.len() as u32 }
}

/// For each item, the hash of the gram that the fewest items before it have. `None` if what follows
/// its head has no gram.
fn rare_grams(run: &[HeadedItem<'_>]) -> Vec<Option<u32>> {
    let mut counts = vec![0u32; COUNTERS_PER_GLOB * run.len()];
    let mut choices = Vec::with_capacity(run.len());
    for HeadedItem { head, item } in run {
        let tail = &item.glob.text[item.glob.head().len()..];
        let mut rarest = None;
        let mut lowest_count = u32::MAX;
        for piece in tail.split(|&byte| Some(byte) == item.glob.wildcard) {
            for &gram in piece.array_windows() {
                let hash = gram_hash(head.hash, gram);
                let index = scale(hash, counts.len());
                let count = counts[index];
                counts[index] += 1;
                if count <= lowest_count {
                    lowest_count = count;
                    rarest = Some(hash);
                }
            }
        }
        choices.push(rarest);
    }
    choices
}

#[inline(always)]
fn gram_hash(head_hash: u32, gram: [u8; 4]) -> u32 {
    let product = u64::from(head_hash ^ u32::from_le_bytes(gram)).wrapping_mul(GOLDEN_RATIO);
    (product >> u32::BITS) as u32
}
