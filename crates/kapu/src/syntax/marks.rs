//! Finds every CR, LF and `#`, 64 bytes at a time.
//!
//! Lines are too short for `memchr` to repay a call for each.

use wide::u8x16;

const BLOCK: usize = 64;

/// The positions of those three bytes, in order.
#[derive(Clone, Debug)]
pub(super) struct Marks<'a> {
    text: &'a [u8],
    /// Where the block after the current one starts.
    scanned: usize,
    /// One bit for each mark of the current block that has not been returned.
    pending: u64,
    /// The lowest byte so far in each lane.
    lowest: u8x16,
}

impl<'a> Marks<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, scanned: 0, pending: 0, lowest: u8x16::splat(u8::MAX) }
    }

    /// Whether the blocks so far hold a NUL. Noting it on the way spares a pass over the file.
    pub fn has_passed_nul(&self) -> bool {
        self.lowest.simd_eq(u8x16::ZERO).any()
    }

    #[inline(always)]
    fn scan(&mut self, block: &[u8; BLOCK]) {
        for (index, &chunk) in block.as_chunks().0.iter().enumerate() {
            let chunk = u8x16::from_array(chunk);
            let is = |byte| chunk.simd_eq(u8x16::splat(byte));
            self.pending |=
                u64::from((is(b'\n') | is(b'\r') | is(b'#')).to_bitmask()) << (16 * index);
            self.lowest = self.lowest.min(chunk);
        }
    }
}

impl Iterator for Marks<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.pending == 0 {
            let rest = self.text.get(self.scanned..)?;
            match rest.first_chunk() {
                Some(block) => self.scan(block),
                None => self.scan(&padded(rest)),
            }
            self.scanned += BLOCK;
        }
        let position = self.scanned - BLOCK + self.pending.trailing_zeros() as usize;
        self.pending &= self.pending - 1;
        Some(position)
    }
}

fn padded(rest: &[u8]) -> [u8; BLOCK] {
    let mut block = [b' '; BLOCK];
    block[..rest.len()].copy_from_slice(rest);
    block
}
