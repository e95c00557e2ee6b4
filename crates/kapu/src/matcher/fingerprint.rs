//! A cheap way to rule a wildcard pattern out.

use wide::u8x16;

use super::pattern;
use crate::vector;

/// One bit for each pair of neighbouring bytes. A path can only match a pattern if its
/// fingerprint includes the pattern's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fingerprint(pub u64);

impl Fingerprint {
    pub fn of_pattern(pattern: &[u8]) -> Self {
        let pairs = pattern::pieces(pattern).flat_map(<[u8]>::array_windows);
        Self(pairs.fold(0, |bits, &[a, b]| bits | bit(a.wrapping_mul(9).wrapping_add(b))))
    }

    #[inline(never)] // Or its set-up is hoisted into the checks that do not need it.
    pub fn of_path(path: &[u8]) -> Self {
        let ([firsts @ .., _], [_, seconds @ ..]) = (path, path) else { return Self(0) };
        let mut bits = 0;
        vector::for_each([firsts, seconds], |[a, b]| {
            let double = |bytes: u8x16| bytes + bytes;
            let hashes = double(double(double(a))) + a + b;
            bits = hashes.to_array().into_iter().fold(bits, |bits, hash| bits | bit(hash));
        });
        Self(bits)
    }

    #[inline]
    pub fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

/// A table, because the compiler turns shifts into slow vector code here.
#[inline]
fn bit(hash: u8) -> u64 {
    const BITS: [u64; 256] = {
        let (mut bits, mut hash) = ([0; 256], 0);
        while hash < bits.len() {
            bits[hash] = 1 << (hash % 64);
            hash += 1;
        }
        bits
    };
    BITS[usize::from(hash)]
}
