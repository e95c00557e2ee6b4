//! Goes through a short decision list in order, ruling out sixteen entries at a time.
//!
//! On a short list, a check is mostly spent on mispredicted branches and waiting for memory. This
//! takes few branches, reads one small block, and is far cheaper to build than an index.

use wide::u8x16;

use super::fingerprint::Fingerprint;
use super::pattern::{self, EVERYTHING, WILDCARD};
use super::{Entry, Rank};
use crate::vector;

/// From about 100 entries an index is as fast, but takes longer to build.
const MOST_ENTRIES: usize = 256;
const LANES: usize = 16;

/// A path is hashed up to each of these many bytes after its slash.
const DEPTHS: [usize; 4] = [1, 3, 5, 8];

/// Sixteen entries, each in a lane of the vectors and a bit of the masks.
#[derive(Clone, Debug, Default)]
#[repr(C)] // In the order of use.
struct Block {
    present: u16,
    /// The entries that are not behind one that matches everything.
    reachable: u16,
    allows: u16,
    /// The entries that ask for nothing but their head.
    prefixes: u16,
    /// The entries for which a path's fingerprint is worth taking.
    wild: u16,
    /// The hash that a path must have at each depth, or zero for any.
    hashes: [u8x16; DEPTHS.len()],
    spans: [(u16, u16); LANES],
    /// One vector for each byte.
    fingerprints: [u8x16; 8],
}

#[derive(Clone, Debug)]
pub(super) struct Screen {
    blocks: Box<[Block]>,
    /// The first entry that matches everything, and the last of the list, which does too.
    fallback: Rank,
    last: Rank,
}

impl Screen {
    /// `None` if the list is not short.
    pub fn new(patterns: &[u8], entries: &[Entry], last: Rank) -> Option<Self> {
        if entries.len() > MOST_ENTRIES || patterns.len() > u16::MAX.into() {
            return None;
        }
        let fallback = entries.iter().find(|entry| patterns[entry.span()] == *EVERYTHING);
        let fallback = fallback.map_or(last, |entry| entry.rank);
        let mut blocks = vec![Block::default(); entries.len().div_ceil(LANES)];

        for (index, entry) in entries.iter().enumerate() {
            let (block, lane) = (&mut blocks[index / LANES], index % LANES);
            let pattern = &patterns[entry.span()];
            let head = pattern::head(pattern);
            let is_prefix = pattern[head.len()..] == [WILDCARD];
            // Without a wildcard, the padding after the head must match as well.
            let known = if head.len() == pattern.len() { usize::MAX } else { head.len() - 1 };
            let hashes = hashes(head);
            for (vector, depth) in block.hashes.iter_mut().zip(DEPTHS) {
                vector.as_mut_array()[lane] = if depth <= known { hashes[depth - 1] } else { 0 };
            }
            if !is_prefix {
                let bytes = Fingerprint::of_pattern(pattern).0.to_le_bytes();
                for (vector, byte) in block.fingerprints.iter_mut().zip(bytes) {
                    vector.as_mut_array()[lane] = byte;
                }
                block.wild |= u16::from(head.len() < pattern.len()) << lane;
            }
            block.spans[lane] = (entry.span().start as u16, entry.span().end as u16);
            block.present |= 1 << lane;
            block.reachable |= u16::from(entry.rank < fallback) << lane;
            block.allows |= u16::from(entry.rank.allows()) << lane;
            block.prefixes |= u16::from(is_prefix) << lane;
        }
        Some(Self { blocks: blocks.into(), fallback, last })
    }

    pub fn memory_size(&self) -> usize {
        size_of_val(&*self.blocks)
    }

    #[inline]
    pub fn first_match(&self, patterns: &[u8], path: &[u8]) -> Rank {
        let blocks = &self.blocks[..self.fallback.index().div_ceil(LANES)];
        let found = self.find(blocks, patterns, path, |block| block.reachable, |_, _| true);
        found.unwrap_or(self.fallback)
    }

    /// The same for the entries that are present. It gives up when `spend` refuses some steps.
    pub fn first_match_among(
        &self,
        patterns: &[u8],
        path: &[u8],
        is_present: impl Fn(Rank) -> bool,
        mut spend: impl FnMut(usize) -> bool,
    ) -> Rank {
        spend(10 * self.blocks.len());
        let admits =
            |rank, pattern: &[u8]| is_present(rank) && spend(20 + 2 * (pattern.len() + path.len()));
        self.find(&self.blocks, patterns, path, |block| block.present, admits).unwrap_or(self.last)
    }

    #[inline]
    fn find(
        &self,
        blocks: &[Block],
        patterns: &[u8],
        path: &[u8],
        lanes_of: impl Fn(&Block) -> u16,
        mut admits: impl FnMut(Rank, &[u8]) -> bool,
    ) -> Option<Rank> {
        if blocks.is_empty() {
            return None;
        }
        let all = vector::spread(hashes(path));
        let hashes = std::array::from_fn(|at| all[DEPTHS[at] - 1]);
        let mut lacking = None;

        for (number, block) in blocks.iter().enumerate() {
            let mut lanes = lanes_of(block) & fits(&block.hashes, &hashes, |a, b| a.min(a ^ b));
            if lanes & block.wild != 0 {
                let lacking = *lacking.get_or_insert_with(|| !Fingerprint::of_path(path).0);
                let lacking = vector::spread(lacking.to_le_bytes());
                lanes &= fits(&block.fingerprints, &lacking, |a, b| a & b);
            }
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                lanes &= lanes - 1;
                let rank = Rank::new(number * LANES + lane, block.allows >> lane & 1 == 1);
                let (start, end) = block.spans[lane];
                let pattern = &patterns[start.into()..end.into()];
                let matches = || match block.prefixes >> lane & 1 {
                    1 => path.starts_with(&pattern[..pattern.len() - 1]),
                    _ => pattern::matches(pattern, path),
                };
                if admits(rank, pattern) && matches() {
                    return Some(rank);
                }
            }
        }
        None
    }
}

/// The lanes in which `misfit` is zero for every pair of vectors.
#[inline(always)]
fn fits<const N: usize>(
    needed: &[u8x16; N],
    found: &[u8x16; N],
    misfit: fn(u8x16, u8x16) -> u8x16,
) -> u16 {
    let misfits = (0..N).fold(u8x16::ZERO, |all, at| all | misfit(needed[at], found[at]));
    misfits.simd_eq(u8x16::ZERO).to_bitmask() as u16
}

/// A hash for every depth at once: no byte of a product depends on a higher one.
#[inline]
fn hashes(path: &[u8]) -> [u8; 8] {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    // The `!` keeps the hash of `/` from being zero.
    (!after_slash(path)).wrapping_mul(GOLDEN_RATIO).to_le_bytes()
}

/// The eight bytes after the leading slash, padded with zeros.
#[inline]
fn after_slash(path: &[u8]) -> u64 {
    let rest = path.get(1..).unwrap_or_default();
    if let Some(&bytes) = rest.first_chunk() {
        u64::from_le_bytes(bytes)
    } else if let Some((&first, &last)) = path.first_chunk().zip(path.last_chunk()) {
        let [first, last] = [u32::from_le_bytes(first), u32::from_le_bytes(last)];
        (u64::from(first) | u64::from(last) << (8 * (path.len() - 4))) >> 8
    } else {
        rest.iter().rev().fold(0, |word, &byte| word << 8 | u64::from(byte))
    }
}
