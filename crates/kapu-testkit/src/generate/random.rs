//! The random choices that the generators are built from.

use fastrand::Rng;

/// One of `choices`.
pub fn pick<T: Copy>(rng: &mut Rng, choices: &[T]) -> T {
    choices[rng.usize(..choices.len())]
}

/// Up to `max_parts` of `parts`, joined. With the parts `a` and `/`, it may be `a//a`.
pub fn word(rng: &mut Rng, parts: &[&str], max_parts: usize) -> String {
    let count = rng.usize(..=max_parts);
    (0..count).map(|_| pick(rng, parts)).collect()
}

/// True in one of `times` calls, on average.
pub(super) fn once_in(rng: &mut Rng, times: u8) -> bool {
    rng.u8(..times) == 0
}
