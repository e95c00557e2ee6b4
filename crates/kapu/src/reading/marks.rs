//! Finds the *marks* of a file, which are its CRs, LFs and `#`s, 64 bytes at a time.
//!
//! Lines are too short for `memchr` to repay a call for each.

use wide::u8x16;

use crate::base::vector::{self, LANES};

const MARKS: [u8; 3] = [b'\n', b'\r', b'#'];

/// One byte for each bit of a `u64`.
const BLOCK_LENGTH: usize = 64;

/// The positions of the marks, in order.
#[derive(Clone, Debug)]
pub(super) struct Marks<'a> {
    text: &'a [u8],
    /// Where the block after the current one starts.
    next_block: usize,
    /// One bit for each mark of the current block that has not been returned.
    pending: u64,
    /// The lowest byte so far in each lane.
    lowest: u8x16,
}

impl<'a> Marks<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, next_block: 0, pending: 0, lowest: u8x16::splat(u8::MAX) }
    }

    /// Whether the blocks so far hold a NUL. Noting it on the way spares a pass over the file.
    pub fn has_passed_nul(&self) -> bool {
        self.lowest.simd_eq(u8x16::ZERO).any()
    }

    #[inline(always)]
    fn scan(&mut self, block: &[u8; BLOCK_LENGTH]) {
        let (chunks, _) = block.as_chunks();
        for (index, &chunk) in chunks.iter().enumerate() {
            let chunk = u8x16::from_array(chunk);
            let marks = vector::lanes_with_any(chunk, MARKS);
            self.pending |= u64::from(marks) << (index * LANES);
            self.lowest = self.lowest.min(chunk);
        }
    }
}

impl Iterator for Marks<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.pending == 0 {
            let rest = self.text.get(self.next_block..)?;
            match rest.first_chunk() {
                Some(block) => self.scan(block),
                None => self.scan(&pad_with_spaces(rest)),
            }
            self.next_block += BLOCK_LENGTH;
        }
        let block_start = self.next_block - BLOCK_LENGTH;
        let position = block_start + self.pending.trailing_zeros() as usize;
        // Clears the lowest bit that is set.
        self.pending &= self.pending - 1;
        Some(position)
    }
}

fn pad_with_spaces(rest: &[u8]) -> [u8; BLOCK_LENGTH] {
    let mut block = [b' '; BLOCK_LENGTH];
    block[..rest.len()].copy_from_slice(rest);
    block
}
