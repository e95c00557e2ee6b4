//! Loads short texts into vectors with few branches on their length, which cannot be predicted.

use std::ops::RangeInclusive;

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
    let mut texts = texts.map(|text| &text[..length]);
    if length < HALF {
        if length > 0 {
            visit(texts.map(repeat_to_fill));
        }
        return;
    }
    // This leaves 8 to 32 bytes, as most paths have from the start.
    while texts[0].len() > 2 * LANES {
        visit(texts.map(|text| join_halves(text, &text[HALF..])));
        texts = texts.map(|text| &text[LANES..]);
    }
    // The first sixteen and the last sixteen. Halves overlap where there are fewer.
    let length = texts[0].len();
    let last_half = length - HALF;
    let second_half = last_half.min(HALF);
    visit(texts.map(|text| join_halves(text, &text[second_half..length])));
    visit(texts.map(|text| join_halves(&text[last_half - second_half..], &text[last_half..])));
}

/// All bytes of a text of one to seven, some of them several times.
#[inline(always)]
fn repeat_to_fill(text: &[u8]) -> u8x16 {
    if let (Some(&first), Some(&last)) = (text.first_chunk(), text.last_chunk()) {
        let quarters = [first, last, first, last].map(u32::from_le_bytes);
        return wide::bytemuck::cast(quarters);
    }
    let last = text[text.len() - 1];
    let quarter = u32::from_le_bytes([text[0], text[text.len() / 2], last, last]);
    wide::bytemuck::cast([quarter; 4])
}

/// The first eight bytes of `low`, and then those of `high`.
#[inline(always)]
fn join_halves(low: &[u8], high: &[u8]) -> u8x16 {
    let mut bytes = [0; LANES];
    bytes[..HALF].copy_from_slice(&low[..HALF]);
    bytes[HALF..].copy_from_slice(&high[..HALF]);
    u8x16::from_array(bytes)
}

/// Marks the lanes whose bytes are not in `range`.
#[inline(always)]
pub(crate) fn lanes_outside(vector: u8x16, range: RangeInclusive<u8>) -> u8x16 {
    let clamped = vector.max(u8x16::splat(*range.start())).min(u8x16::splat(*range.end()));
    !clamped.simd_eq(vector)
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
    find(text, |vector| lanes_with_any(vector, wanted))
}

/// Where `text` first has a wanted byte. `wanted_lanes` gives one bit for each lane that holds one.
#[inline(always)]
pub(crate) fn find(text: &[u8], wanted_lanes: impl Fn(u8x16) -> u32) -> Option<usize> {
    let (chunks, rest) = text.as_chunks();
    for (index, &chunk) in chunks.iter().enumerate() {
        let lanes = wanted_lanes(u8x16::from_array(chunk));
        if lanes != 0 {
            return Some(index * LANES + lanes.trailing_zeros() as usize);
        }
    }
    let Some(&last) = text.last_chunk() else {
        return rest.iter().position(|&byte| wanted_lanes(u8x16::splat(byte)) != 0);
    };
    // It overlaps the last chunk, which had none.
    let lanes = wanted_lanes(u8x16::from_array(last));
    if lanes == 0 { None } else { Some(text.len() - LANES + lanes.trailing_zeros() as usize) }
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
        for length in 0..50 {
            let numbers: Vec<u8> = (0..length).collect();
            for wanted in 0..length {
                assert_eq!(find_any(&numbers, [wanted + 2, wanted]), Some(usize::from(wanted)));
            }
            assert_eq!(find_any(&numbers, [length + 2, length]), None);
        }
    }
}
