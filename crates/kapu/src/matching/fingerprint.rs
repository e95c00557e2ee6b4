//! A cheap way to rule a wildcard pattern out.

use wide::u8x16;

use super::pattern;
use crate::base::vector;

/// One bit for each pair of neighbouring bytes, chosen by the hash `9 * first + second`.
///
/// A path can only match a pattern if its fingerprint includes the pattern's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    pub fn of_pattern(pattern: &[u8]) -> Self {
        let mut bits = 0;
        for piece in pattern::pieces(pattern) {
            for &[first, second] in piece.array_windows() {
                bits |= bit_for(first.wrapping_mul(9).wrapping_add(second));
            }
        }
        Self(bits)
    }

    #[inline(never)] // If inlined, its set-up would also run in the checks that do not need it.
    pub fn of_path(path: &[u8]) -> Self {
        let [all_but_last @ .., _] = path else { return Self(0) };
        let all_but_first = &path[1..];
        let mut bits = 0;
        vector::for_each([all_but_last, all_but_first], |[firsts, seconds]| {
            let hashes = times_nine(firsts) + seconds;
            for hash in hashes.to_array() {
                bits |= bit_for(hash);
            }
        });
        Self(bits)
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    #[inline]
    pub fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }

    /// The bits that this fingerprint lacks.
    #[inline]
    pub fn complement(self) -> Self {
        Self(!self.0)
    }

    #[inline]
    pub fn to_bytes(self) -> [u8; 8] {
        self.0.to_le_bytes()
    }
}

/// Vectors of bytes can be added but not multiplied.
#[inline(always)]
fn times_nine(once: u8x16) -> u8x16 {
    let twice = once + once;
    let four_times = twice + twice;
    four_times + four_times + once
}

/// `1 << (hash % 64)`, from a table because the compiler turns the shift into slow vector code.
#[inline]
fn bit_for(hash: u8) -> u64 {
    const BITS: [u64; 256] = {
        let mut bits = [0; 256];
        let mut hash = 0;
        while hash < bits.len() {
            bits[hash] = 1 << (hash % 64);
            hash += 1;
        }
        bits
    };
    BITS[usize::from(hash)]
}
