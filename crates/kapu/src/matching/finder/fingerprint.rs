//! A cheap way to rule a glob with a wildcard out.

use wide::u8x16;

use super::item::{Item, Visit};
use crate::base::search::find_by_fours;
use crate::base::vector;
use crate::matching::glob::Glob;

/// One bit for each pair of neighbouring bytes, chosen by the hash `9 * first + second`.
///
/// A path can only match a glob if its fingerprint includes the glob's.
#[derive(Clone, Copy, Debug)]
pub(super) struct Fingerprint(u64);

impl Fingerprint {
    fn of_glob(glob: Glob<'_>) -> Self {
        let (Some(wildcard), [all_but_last @ .., _]) = (glob.wildcard, glob.text) else {
            return Self(0);
        };
        let wildcards = u8x16::splat(wildcard);
        let mut bits = 0;
        vector::for_each([all_but_last, &glob.text[1..]], |[firsts, seconds]| {
            let has_wildcard = firsts.simd_eq(wildcards) | seconds.simd_eq(wildcards);
            bits |= bits_for(pair_hashes(firsts, seconds) | has_wildcard);
        });
        Self(bits)
    }

    #[inline(never)] // If inlined, its set-up would also run in the checks that do not need it.
    pub fn of_path(path: &[u8]) -> Self {
        let [all_but_last @ .., _] = path else { return Self(0) };
        let mut bits = 0;
        vector::for_each([all_but_last, &path[1..]], |[firsts, seconds]| {
            bits |= bits_for(pair_hashes(firsts, seconds));
        });
        Self(bits)
    }

    #[inline]
    pub fn includes(self, other: Self) -> bool {
        other.0 & !self.0 == 0
    }
}

/// The fingerprint of a path, taken only if some glob needs it.
pub(super) struct LazyFingerprint<'a> {
    path: &'a [u8],
    fingerprint: Option<Fingerprint>,
}

impl<'a> LazyFingerprint<'a> {
    #[inline]
    pub fn new(path: &'a [u8]) -> Self {
        Self { path, fingerprint: None }
    }

    #[inline]
    pub fn get(&mut self) -> Fingerprint {
        *self.fingerprint.get_or_insert_with(|| Fingerprint::of_path(self.path))
    }
}

/// The id of a glob, marked with its fingerprint.
#[derive(Clone, Copy, Debug)]
#[repr(C, packed(4))] // Twelve bytes, and not sixteen.
pub(super) struct Marked {
    pub fingerprint: Fingerprint,
    pub id: u32,
}

impl Marked {
    pub fn new(item: &Item<'_>) -> Self {
        Self { fingerprint: Fingerprint::of_glob(item.glob), id: item.id }
    }
}

/// Visits the `globs` that a path with this fingerprint could match, up to a `Break`. Returns how
/// many it has looked at.
#[inline]
pub(super) fn visit_included(
    globs: &[Marked],
    path: Fingerprint,
    visitor: &mut (impl Visit + ?Sized),
) -> usize {
    let mut rest = globs;
    while let Some(position) = find_by_fours(rest, |glob| path.includes(glob.fingerprint)) {
        let id = rest[position].id;
        rest = &rest[position + 1..];
        if visitor.visit(id).is_break() {
            return globs.len() - rest.len();
        }
    }
    globs.len()
}

/// Vectors of bytes can be added but not multiplied.
#[inline(always)]
fn pair_hashes(firsts: u8x16, seconds: u8x16) -> u8x16 {
    let twice = firsts + firsts;
    let four_times = twice + twice;
    four_times + four_times + firsts + seconds
}

/// `1 << (hash % 64)` for each hash but 255, which stands for a pair that does not count. It takes
/// a table, because the compiler turns the shift into slow vector code.
#[inline(always)]
fn bits_for(hashes: u8x16) -> u64 {
    const BITS: [u64; 256] = {
        let mut bits = [0; 256];
        let mut hash = 0;
        while hash < u8::MAX as usize {
            bits[hash] = 1 << (hash % 64);
            hash += 1;
        }
        bits
    };
    let mut bits = 0;
    for hash in hashes.to_array() {
        bits |= BITS[usize::from(hash)];
    }
    bits
}
