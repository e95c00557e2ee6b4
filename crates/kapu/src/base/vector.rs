//! Loads short texts into vectors with few branches on their length, which cannot be predicted.

use wide::u8x16;

/// The number of bytes in a vector.
pub(crate) const LANES: usize = 16;
const HALF: usize = LANES / 2;

/// Calls `visit` with one vector for each of `texts`, until it has seen every position.
///
/// The texts have one length, and a lane holds the same position in each vector. Positions come
/// in no set order, and some are repeated to fill a vector.
#[inline(always)]
pub(crate) fn for_each<const N: usize>(texts: [&[u8]; N], mut visit: impl FnMut([u8x16; N])) {
    let length = texts[0].len();
    let mut vectors = [u8x16::ZERO; N];
    if length >= HALF {
        // A load that would pass the end takes the last eight bytes instead.
        let last_load = length - HALF;
        let mut position = 0;
        while position < length {
            // Two vectors a round, so that most paths take one round.
            for _ in 0..2 {
                let low = position.min(last_load);
                let high = last_load.min(position + HALF);
                for (vector, text) in vectors.iter_mut().zip(texts) {
                    let text = &text[..length];
                    *vector = join_halves(&text[low..], &text[high..]);
                }
                visit(vectors);
                position += LANES;
            }
        }
    } else if length > 0 {
        for (vector, text) in vectors.iter_mut().zip(texts) {
            let half = repeat_to_fill_half(&text[..length]);
            *vector = join_halves(&half, &half);
        }
        visit(vectors);
    }
}

/// All bytes of a text of one to seven, some of them twice: `abcde` becomes `abcdbcde`.
#[inline(always)]
fn repeat_to_fill_half(text: &[u8]) -> [u8; HALF] {
    if let (Some(&[a, b, c, d]), Some(&[e, f, g, h])) = (text.first_chunk(), text.last_chunk()) {
        return [a, b, c, d, e, f, g, h];
    }
    let first = text[0];
    let middle = text[text.len() / 2];
    let last = text[text.len() - 1];
    [first, middle, last, last, last, last, last, last]
}

/// The first eight bytes of `low`, and then those of `high`.
#[inline(always)]
fn join_halves(low: &[u8], high: &[u8]) -> u8x16 {
    let mut bytes = [0; LANES];
    bytes[..HALF].copy_from_slice(&low[..HALF]);
    bytes[HALF..].copy_from_slice(&high[..HALF]);
    u8x16::from_array(bytes)
}

/// The same as `bytes.map(u8x16::splat)`, in fewer instructions.
#[inline(always)]
pub(crate) fn splat_each(bytes: [u8; HALF]) -> [u8x16; HALF] {
    // Each name says which of the bytes `a` to `h` the vector holds.
    let [abcdefgh, _] = double_each_byte(join_halves(&bytes, &[0; HALF]));
    let [abcd, efgh] = double_each_byte(abcdefgh);
    let [ab, cd] = double_each_byte(abcd);
    let [ef, gh] = double_each_byte(efgh);
    let [a, b] = double_each_byte(ab);
    let [c, d] = double_each_byte(cd);
    let [e, f] = double_each_byte(ef);
    let [g, h] = double_each_byte(gh);
    [a, b, c, d, e, f, g, h]
}

/// Turns `abc…` into `aabbcc…`, which fills two vectors.
#[inline(always)]
fn double_each_byte(vector: u8x16) -> [u8x16; 2] {
    [u8x16::interleave_low(vector, vector), u8x16::interleave_high(vector, vector)]
}

/// One bit for each lane of `vector`, set if it holds one of the `wanted` bytes.
#[inline(always)]
pub(crate) fn lanes_with_any<const N: usize>(vector: u8x16, wanted: [u8; N]) -> u32 {
    let mut found = u8x16::ZERO;
    for byte in wanted {
        found |= vector.simd_eq(u8x16::splat(byte));
    }
    found.to_bitmask()
}

/// Where `text` first has one of the `wanted` bytes. For texts too short for `memchr` to pay.
#[inline]
pub(crate) fn find_any<const N: usize>(text: &[u8], wanted: [u8; N]) -> Option<usize> {
    let (chunks, rest) = text.as_chunks();
    for (index, &chunk) in chunks.iter().enumerate() {
        let lanes = lanes_with_any(u8x16::from_array(chunk), wanted);
        if lanes != 0 {
            return Some(index * LANES + lanes.trailing_zeros() as usize);
        }
    }
    let in_rest = rest.iter().position(|byte| wanted.contains(byte))?;
    Some(chunks.len() * LANES + in_rest)
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_position_is_visited_and_no_other() {
        for length in 0..100 {
            let numbers: Vec<u8> = (1..=length).collect();
            let successors: Vec<u8> = numbers.iter().map(|number| number + 1).collect();

            let mut seen = BTreeSet::new();
            for_each([&numbers, &successors], |[first, second]| {
                seen.extend(first.to_array().into_iter().zip(second.to_array()));
            });

            let expected: BTreeSet<_> = numbers.into_iter().zip(successors).collect();
            assert_eq!(seen, expected, "length {length}");
        }
    }

    #[test]
    fn the_first_wanted_byte_is_found() {
        let numbers: Vec<u8> = (0..40).collect();
        for wanted in 0..40 {
            assert_eq!(find_any(&numbers, [wanted + 2, wanted]), Some(usize::from(wanted)));
        }
        for absent in 40..45 {
            assert_eq!(find_any(&numbers, [absent + 2, absent]), None);
        }
    }
}
