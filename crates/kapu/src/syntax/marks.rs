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
}

impl<'a> Marks<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        Self { text, scanned: 0, pending: 0 }
    }
}

impl Iterator for Marks<'_> {
    type Item = usize;

    #[inline(always)]
    fn next(&mut self) -> Option<usize> {
        while self.pending == 0 {
            let rest = self.text.get(self.scanned..)?;
            self.pending = rest.first_chunk().map_or_else(|| scan_last(rest), scan);
            self.scanned += BLOCK;
        }
        let position = self.scanned - BLOCK + self.pending.trailing_zeros() as usize;
        self.pending &= self.pending - 1;
        Some(position)
    }
}

#[inline(always)]
fn scan(block: &[u8; BLOCK]) -> u64 {
    block.as_chunks().0.iter().enumerate().fold(0, |marks, (index, &chunk)| {
        let is = |byte| u8x16::from_array(chunk).simd_eq(u8x16::splat(byte));
        marks | u64::from((is(b'\n') | is(b'\r') | is(b'#')).to_bitmask()) << (16 * index)
    })
}

fn scan_last(rest: &[u8]) -> u64 {
    let mut block = [0; BLOCK];
    block[..rest.len()].copy_from_slice(rest);
    scan(&block)
}
