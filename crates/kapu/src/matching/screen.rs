//! Goes through a short decision list in order, ruling out sixteen entries at a time.
//!
//! Each entry has hashes of its first few bytes in one lane of some vectors. One comparison with
//! the path's hashes leaves the few entries that may match, and only their patterns are tried.
//!
//! On a short list, a check is mostly spent on mispredicted branches and waiting for memory. This
//! takes few branches, reads one small block, and is far cheaper to build than an index.

use wide::u8x16;

use super::entry::{Entry, Rank};
use super::fingerprint::Fingerprint;
use super::pattern::{self, EVERYTHING, WILDCARD};
use crate::base::vector::{self, LANES};

/// From about 100 entries an index is as fast, but takes longer to build.
const MAX_ENTRIES: usize = 256;

/// Each path has four hashes: of the first 1, 3, 5 and 8 bytes after its slash.
const DEPTHS: [usize; 4] = [1, 3, 5, 8];

/// In place of a hash, where an entry's head is shorter than the depth. Any path fits it.
const ANY_HASH: u8 = 0;

/// The steps that it costs to screen one block.
const STEPS_PER_BLOCK: usize = 10;

/// One bit for each entry of a block.
type LaneMask = u16;

#[derive(Clone, Debug)]
pub(super) struct Screen {
    blocks: Box<[Block]>,
    /// The first entry that matches everything.
    catch_all: Rank,
    /// The last entry of the list, which matches everything and is in no block.
    last: Rank,
}

impl Screen {
    /// `None` if the list is not short.
    pub fn new(patterns: &[u8], entries: &[Entry], last: Rank) -> Option<Self> {
        if entries.len() > MAX_ENTRIES || patterns.len() > u16::MAX.into() {
            return None;
        }
        let catch_all = entries.iter().find(|entry| patterns[entry.pattern_range()] == *EVERYTHING);
        let catch_all = catch_all.map_or(last, |entry| entry.rank);

        let mut blocks = vec![Block::default(); entries.len().div_ceil(LANES)];
        for (index, entry) in entries.iter().enumerate() {
            blocks[index / LANES].set(index % LANES, entry, patterns, catch_all);
        }
        Some(Self { blocks: blocks.into(), catch_all, last })
    }

    pub fn memory_size(&self) -> usize {
        size_of_val(&*self.blocks)
    }

    #[inline]
    pub fn first_match(&self, patterns: &[u8], path: &[u8]) -> Rank {
        let reachable_blocks = &self.blocks[..self.catch_all.index().div_ceil(LANES)];
        let may_try = |_, _: &[u8]| true;
        let found = find(reachable_blocks, patterns, path, |block| block.reachable, may_try);
        found.unwrap_or(self.catch_all)
    }

    /// The first match among the entries that are present. It gives up once `can_spend` refuses.
    pub fn first_match_among(
        &self,
        patterns: &[u8],
        path: &[u8],
        is_present: impl Fn(Rank) -> bool,
        mut can_spend: impl FnMut(usize) -> bool,
    ) -> Rank {
        if !can_spend(STEPS_PER_BLOCK * self.blocks.len()) {
            return self.last;
        }
        let may_try = |rank, pattern: &[u8]| {
            is_present(rank) && can_spend(pattern::steps_to_match(pattern, path))
        };
        let found = find(&self.blocks, patterns, path, |block| block.occupied, may_try);
        found.unwrap_or(self.last)
    }
}

/// The first entry that matches `path`. `lanes_of` picks the entries of a block that count, and
/// `may_try` can refuse each of them just before its pattern is tried.
#[inline]
fn find(
    blocks: &[Block],
    patterns: &[u8],
    path: &[u8],
    lanes_of: impl Fn(&Block) -> LaneMask,
    mut may_try: impl FnMut(Rank, &[u8]) -> bool,
) -> Option<Rank> {
    if blocks.is_empty() {
        return None;
    }
    let at_every_depth = vector::splat_each(prefix_hashes(path));
    let path_hashes = std::array::from_fn(|index| at_every_depth[DEPTHS[index] - 1]);
    let mut absent_pairs = None;

    for (block_index, block) in blocks.iter().enumerate() {
        let mut lanes = lanes_of(block) & block.lanes_with_hashes(&path_hashes);
        if lanes & block.needs_fingerprint != 0 {
            let absent =
                absent_pairs.get_or_insert_with(|| Fingerprint::of_path(path).complement());
            lanes &= block.lanes_needing_none_of(*absent);
        }
        while lanes != 0 {
            let lane = lanes.trailing_zeros() as usize;
            // Clears the lowest bit that is set.
            lanes &= lanes - 1;
            let rank = Rank::new(block_index * LANES + lane, has_lane(block.allows, lane));
            let pattern = block.pattern(lane, patterns);
            if may_try(rank, pattern) && block.matches(lane, pattern, path) {
                return Some(rank);
            }
        }
    }
    None
}

/// Sixteen entries, each in a lane of the vectors and a bit of the masks.
#[derive(Clone, Debug, Default)]
#[repr(C)] // In the order of use.
struct Block {
    occupied: LaneMask,
    /// The entries that are not behind one that matches everything.
    reachable: LaneMask,
    allows: LaneMask,
    /// The entries that are plain prefixes, such as `/cart/`.
    is_prefix: LaneMask,
    /// The entries for which a path's fingerprint is worth taking, as it is for `/*.pdf`.
    needs_fingerprint: LaneMask,
    /// The hash that a path must have at each depth, or [`ANY_HASH`].
    hashes: [u8x16; DEPTHS.len()],
    /// Where each pattern starts and ends.
    pattern_ranges: [(u16, u16); LANES],
    /// One vector for each byte of a fingerprint.
    fingerprints: [u8x16; size_of::<Fingerprint>()],
}

impl Block {
    #[inline]
    fn set(&mut self, lane: usize, entry: &Entry, patterns: &[u8], catch_all: Rank) {
        let range = entry.pattern_range();
        self.pattern_ranges[lane] = (range.start as u16, range.end as u16);
        let pattern = &patterns[range];
        let head = pattern::head(pattern);
        let has_wildcard = head.len() < pattern.len();
        let is_prefix = pattern[head.len()..] == [WILDCARD];

        // Without a wildcard, the padding after the head must match as well.
        let known_depth = if has_wildcard { head.len() - "/".len() } else { usize::MAX };
        let head_hashes = prefix_hashes(head);
        for (vector, depth) in self.hashes.iter_mut().zip(DEPTHS) {
            let hash = if depth <= known_depth { head_hashes[depth - 1] } else { ANY_HASH };
            vector.as_mut_array()[lane] = hash;
        }
        if !is_prefix {
            let fingerprint = Fingerprint::of_pattern(pattern);
            for (vector, byte) in self.fingerprints.iter_mut().zip(fingerprint.to_bytes()) {
                vector.as_mut_array()[lane] = byte;
            }
            set_lane(&mut self.needs_fingerprint, lane, has_wildcard);
        }
        set_lane(&mut self.occupied, lane, true);
        set_lane(&mut self.reachable, lane, entry.rank < catch_all);
        set_lane(&mut self.allows, lane, entry.rank.allows());
        set_lane(&mut self.is_prefix, lane, is_prefix);
    }

    /// The entries that a path with these hashes could match.
    #[inline(always)]
    fn lanes_with_hashes(&self, path_hashes: &[u8x16; DEPTHS.len()]) -> LaneMask {
        let mut mismatches = u8x16::ZERO;
        for (&needed, &found) in self.hashes.iter().zip(path_hashes) {
            // Zero if the entry takes any hash, or if the two are equal.
            mismatches |= needed.min(needed ^ found);
        }
        zero_lanes(mismatches)
    }

    /// The entries whose fingerprints have no bit of `absent`.
    #[inline(always)]
    fn lanes_needing_none_of(&self, absent: Fingerprint) -> LaneMask {
        let absent = vector::splat_each(absent.to_bytes());
        let mut missing = u8x16::ZERO;
        for (&needed, &absent) in self.fingerprints.iter().zip(&absent) {
            missing |= needed & absent;
        }
        zero_lanes(missing)
    }

    #[inline(always)]
    fn pattern<'a>(&self, lane: usize, patterns: &'a [u8]) -> &'a [u8] {
        let (start, end) = self.pattern_ranges[lane];
        &patterns[start.into()..end.into()]
    }

    #[inline(always)]
    fn matches(&self, lane: usize, pattern: &[u8], path: &[u8]) -> bool {
        if has_lane(self.is_prefix, lane) {
            let head = &pattern[..pattern.len() - 1];
            path.starts_with(head)
        } else {
            pattern::matches(pattern, path)
        }
    }
}

#[inline(always)]
fn has_lane(mask: LaneMask, lane: usize) -> bool {
    (mask >> lane) & 1 == 1
}

/// The lane's bit must still be clear.
#[inline(always)]
fn set_lane(mask: &mut LaneMask, lane: usize, value: bool) {
    *mask |= LaneMask::from(value) << lane;
}

#[inline(always)]
fn zero_lanes(vector: u8x16) -> LaneMask {
    vector.simd_eq(u8x16::ZERO).to_bitmask() as LaneMask
}

/// Hashes of the first one to eight bytes after the slash.
///
/// One multiplication gives them all, since no byte of a product depends on a higher one.
#[inline]
fn prefix_hashes(path: &[u8]) -> [u8; 8] {
    const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;
    // Without the `!`, the hashes of `/` would be `ANY_HASH`.
    let bytes = !bytes_after_slash(path);
    bytes.wrapping_mul(GOLDEN_RATIO).to_le_bytes()
}

/// The eight bytes after the leading slash, padded with zeros. The first is the lowest.
#[inline]
fn bytes_after_slash(path: &[u8]) -> u64 {
    let rest = path.get(1..).unwrap_or_default();
    if let Some(&bytes) = rest.first_chunk() {
        return u64::from_le_bytes(bytes);
    }
    // Two loads that may overlap cover a path of four to eight bytes without a loop.
    if let (Some(&first), Some(&last)) = (path.first_chunk(), path.last_chunk()) {
        let last_offset = path.len() - size_of::<u32>();
        let first = u64::from(u32::from_le_bytes(first));
        let last = u64::from(u32::from_le_bytes(last));
        let with_slash = first | last << (8 * last_offset);
        return with_slash >> 8;
    }
    let mut bytes = 0;
    for &byte in rest.iter().rev() {
        bytes = bytes << 8 | u64::from(byte);
    }
    bytes
}
