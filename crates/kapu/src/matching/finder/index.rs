//! Files the globs of a long list under a hash of their *head*, the text before any wildcard.
//! A path only meets those under the heads that it starts with.
//!
//! To look each of its prefixes up would take too long. So the index also notes, for each word of
//! eight bytes, at which of them a head may end. For `/shop/cart/1`, it may look only `/shop/` and
//! `/shop/cart/` up.

use super::fingerprint::LazyFingerprint;
use super::hash_table::{Entry, HashTable, mix};
use super::item::{Item, Visit};
use super::wildcard_runs::{Head, HeadedItem, WildcardRuns};
use crate::base::word::{WORD, cut_word, first_word};

/// The hash of the head `/`, with which every other begins.
const ROOT_HASH: u64 = 0x243F_6A88_85A3_08D3;

/// Fewer would give more lookups in vain.
const ENDS_PER_HEAD: usize = 2;

/// Set in a value of the table that is the number of a run. Any other is the id of a glob.
const IS_RUN: u32 = 1 << 31;

#[derive(Clone, Debug)]
pub(super) struct Index {
    /// For the hash of some whole words and of the next byte, one bit for each place in the next
    /// word at which a head ends.
    ends: Box<[u8]>,
    /// The length of the longest head, without its slash.
    max_head_length: usize,
    /// Under the hash of a head: each glob without a wildcard, and a run of those with one.
    heads: HashTable,
    runs: WildcardRuns,
}

impl Index {
    pub fn new(items: &[Item<'_>]) -> Self {
        let mut ends = vec![0; (ENDS_PER_HEAD * items.len()).next_power_of_two()];
        let mut max_head_length = 0;
        let mut entries = Vec::with_capacity(items.len());
        let mut with_wildcard = Vec::new();
        for item in items {
            let head = after_slash(item.glob.head());
            max_head_length = max_head_length.max(head.len());
            let hash = hash_and_note_end(head, &mut ends) as u32;
            match item.glob.wildcard {
                None => entries.push(Entry { hash, value: item.id }),
                Some(_) => {
                    let head = Head { hash, length: head.len() as u32 };
                    with_wildcard.push(HeadedItem { head, item });
                }
            }
        }
        let mut run_entries = Vec::new();
        let runs = WildcardRuns::new(&with_wildcard, |hash, run| {
            run_entries.push(Entry { hash, value: run | IS_RUN });
        });
        // The runs come first, so that a `Break` among the other globs can end a lookup.
        entries.splice(..0, run_entries);
        Self { ends: ends.into(), max_head_length, heads: HashTable::new(&entries), runs }
    }

    pub fn memory_size(&self) -> usize {
        size_of::<Self>() + self.ends.len() + self.heads.memory_size() + self.runs.memory_size()
    }

    pub fn is_crowded(&self) -> bool {
        self.heads.is_crowded || self.runs.is_crowded()
    }

    pub fn for_each_candidate(&self, path: &[u8], visitor: &mut dyn Visit) -> usize {
        let fingerprint = LazyFingerprint::new(path);
        let mut search = Search { index: self, path, fingerprint, visitor, looked_at: 0 };
        // The head of `*/a` is empty, and is filed as `/` is.
        search.look_up(ROOT_HASH, 0);

        let text = after_slash(path);
        let text = &text[..text.len().min(self.max_head_length)];
        let (whole_words, last) = text.as_chunks();
        let mut state = ROOT_HASH;
        let mut offset = 0;
        for &word in whole_words {
            let word = u64::from_le_bytes(word);
            search.look_up_each(self.ends_in(state, word), state, word, offset);
            state = mix(state, word);
            offset += WORD;
        }
        let word = first_word(last);
        let within_text = (1 << last.len()) - 1;
        search.look_up_each(self.ends_in(state, word) & within_text, state, word, offset);
        search.looked_at
    }

    /// One bit for each place in `word` at which a head may end.
    #[inline(always)]
    fn ends_in(&self, state: u64, word: u64) -> u8 {
        self.ends[end_index(state, word, &self.ends)]
    }
}

/// One path on its way through an index.
struct Search<'a> {
    index: &'a Index,
    path: &'a [u8],
    fingerprint: LazyFingerprint<'a>,
    visitor: &'a mut dyn Visit,
    looked_at: usize,
}

impl Search<'_> {
    /// Looks up the prefixes that have their `ends` in `word`. The `offset` bytes before it have the
    /// hash `state`.
    #[inline(always)]
    fn look_up_each(&mut self, mut ends: u8, state: u64, word: u64, offset: usize) {
        while ends != 0 {
            let length = ends.trailing_zeros() as usize + 1;
            self.look_up(mix(state, cut_word(word, length)), offset + length);
            // Clears the lowest bit that is set.
            ends &= ends - 1;
        }
    }

    /// Visits what is filed under the path's prefix with this hash, and this length after its slash.
    #[inline(always)]
    fn look_up(&mut self, hash: u64, length: usize) {
        let head = Head { hash: hash as u32, length: length as u32 };
        if let Some(bucket) = self.index.heads.bucket(head.hash) {
            self.visit_bucket(bucket, head);
        }
    }

    #[inline(never)] // Most lookups do not get this far.
    fn visit_bucket(&mut self, bucket: &[Entry], head: Head) {
        for entry in bucket {
            self.looked_at += 1;
            if entry.hash != head.hash {
                continue;
            }
            if entry.value & IS_RUN != 0 {
                let run = entry.value & !IS_RUN;
                let rest = &self.path[head.length as usize..];
                self.looked_at +=
                    self.index.runs.visit(run, head, rest, &mut self.fingerprint, self.visitor);
            } else if self.visitor.visit(entry.value).is_break() {
                return;
            }
        }
    }
}

/// The hash of `head`, which is without its slash.
#[inline]
fn hash_and_note_end(head: &[u8], ends: &mut [u8]) -> u64 {
    if head.is_empty() {
        return ROOT_HASH;
    }
    let last_start = (head.len() - 1) / WORD * WORD;
    let (whole_words, last) = head.split_at(last_start);
    let mut state = ROOT_HASH;
    for &word in whole_words.as_chunks().0 {
        state = mix(state, u64::from_le_bytes(word));
    }
    let last_word = first_word(last);
    ends[end_index(state, last_word, ends)] |= 1 << (last.len() - 1);
    mix(state, last_word)
}

/// Where `ends` has the bits for `word`, which follows the words with the hash `state`.
#[inline(always)]
fn end_index(state: u64, word: u64, ends: &[u8]) -> usize {
    (state ^ cut_word(word, 1)) as usize & (ends.len() - 1)
}

/// What follows the slash with which every path starts, as does every head that can match and is not empty.
#[inline(always)]
fn after_slash(text: &[u8]) -> &[u8] {
    text.get(1..).unwrap_or_default()
}
