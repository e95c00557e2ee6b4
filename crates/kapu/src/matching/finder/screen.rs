//! Goes through a short list, ruling out eight globs at a time.
//!
//! A glob without a wildcard has a *key*: hashes of how it begins. One comparison with the path's
//! key leaves the few that may match. A glob with a wildcard has a [`Fingerprint`] instead.
//!
//! On a short list, a check is mostly spent on mispredicted branches and waiting for memory. This
//! takes few branches, reads little, and is far cheaper to build than an index.

use wide::{u8x16, u32x4};

use super::fingerprint::{Fingerprint, Marked, visit_included};
use super::item::{Item, Visit};
use crate::base::word::{GOLDEN_RATIO, cut_word, first_word};

const KEYS_PER_VECTOR: usize = 4;
const BLOCK_LENGTH: usize = 2 * KEYS_PER_VECTOR;

/// To test so many before looking at any result saves a branch for each.
const BLOCKS_PER_MASK: usize = u64::BITS as usize / BLOCK_LENGTH;

/// The key of a place that holds no glob. Only one path in billions fits it.
const VACANT_KEY: u32 = u32::MAX;
const VACANT_ID: u32 = u32::MAX;

pub(super) struct ScreenBuilder {
    blocks: Vec<Block>,
    count_in_blocks: usize,
    with_wildcard: Vec<Marked>,
    expected_count: usize,
}

impl ScreenBuilder {
    #[inline]
    pub fn new(expected_count: usize) -> Self {
        let blocks = vec![Block::VACANT; expected_count.div_ceil(BLOCK_LENGTH)];
        Self { blocks, count_in_blocks: 0, with_wildcard: Vec::new(), expected_count }
    }

    #[inline(always)]
    pub fn add(&mut self, item: Item<'_>) {
        if item.glob.wildcard.is_some() {
            if self.with_wildcard.is_empty() {
                self.with_wildcard
                    .reserve(self.expected_count.saturating_sub(self.count_in_blocks));
            }
            self.with_wildcard.push(Marked::new(&item));
            return;
        }
        let block_index = self.count_in_blocks / BLOCK_LENGTH;
        let lane = self.count_in_blocks % BLOCK_LENGTH;
        if block_index == self.blocks.len() {
            self.blocks.push(Block::VACANT);
        }
        let text = item.glob.text;
        let block = &mut self.blocks[block_index];
        block.keys[lane] = key(cut_word(prefix_hashes(text), text.len()));
        block.ids[lane] = item.id;
        self.count_in_blocks += 1;
    }

    #[inline]
    pub fn finish(mut self) -> Screen {
        self.blocks.truncate(self.count_in_blocks.div_ceil(BLOCK_LENGTH));
        Screen { blocks: self.blocks.into(), with_wildcard: self.with_wildcard.into() }
    }
}

#[derive(Clone, Debug)]
pub(super) struct Screen {
    /// The globs without a wildcard.
    blocks: Box<[Block]>,
    with_wildcard: Box<[Marked]>,
}

impl Screen {
    pub fn memory_size(&self) -> usize {
        size_of_val(&*self.blocks) + size_of_val(&*self.with_wildcard)
    }

    #[inline(always)]
    pub fn for_each_candidate(&self, path: &[u8], visitor: &mut impl Visit) -> usize {
        let path_keys = wide::bytemuck::cast(u32x4::splat(key(prefix_hashes(path))));
        for blocks in self.blocks.chunks(BLOCKS_PER_MASK) {
            let mut lanes = 0u64;
            // The first block ends up in the lowest bits, so globs are met in the order of adding.
            for block in blocks.iter().rev() {
                lanes = lanes << BLOCK_LENGTH | u64::from(block.lanes_that_fit(path_keys));
            }
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                let id = blocks[lane / BLOCK_LENGTH].ids[lane % BLOCK_LENGTH];
                if id == VACANT_ID || visitor.visit(id).is_break() {
                    break;
                }
                // Clears the lowest bit that is set.
                lanes &= lanes - 1;
            }
        }
        if !self.with_wildcard.is_empty() && visitor.wants_wildcards() {
            visit_included(&self.with_wildcard, Fingerprint::of_path(path), visitor);
        }
        self.blocks.len() + self.with_wildcard.len()
    }
}

#[derive(Clone, Debug)]
struct Block {
    keys: [u32; BLOCK_LENGTH],
    ids: [u32; BLOCK_LENGTH],
}

impl Block {
    const VACANT: Self = Self { keys: [VACANT_KEY; _], ids: [VACANT_ID; _] };

    /// One bit for each key whose hashes are those of the path, or zero.
    #[inline(always)]
    fn lanes_that_fit(&self, path_keys: u8x16) -> u32 {
        let vectors: [u8x16; 2] = wide::bytemuck::cast(self.keys);
        let [low, high] = vectors.map(|keys| {
            // The smaller of the two is zero if the key takes any hash, or if the hashes are equal.
            let mismatches: u32x4 = wide::bytemuck::cast(keys.min(keys ^ path_keys));
            mismatches.simd_eq(u32x4::ZERO).to_bitmask()
        });
        low | high << KEYS_PER_VECTOR
    }
}

/// Hashes of the first one to eight bytes of `text`, one in each byte.
///
/// One multiplication gives them all, since no byte of a product depends on a higher one.
#[inline(always)]
fn prefix_hashes(text: &[u8]) -> u64 {
    first_word(text).wrapping_mul(GOLDEN_RATIO)
}

/// Every other one of the hashes: those of 2, 4, 6 and 8 bytes. Any path fits one that is zero.
#[inline(always)]
fn key(prefix_hashes: u64) -> u32 {
    let every_other = prefix_hashes & 0xFF00_FF00_FF00_FF00;
    (every_other >> 8 | every_other >> 32) as u32
}
