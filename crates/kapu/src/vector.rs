//! Loads short texts into vectors with few branches on their length, which cannot be predicted.

use wide::u8x16;

/// Visits every position of `texts`, which have one length, at least once and in no set order.
#[inline(always)]
pub(crate) fn for_each<const N: usize>(texts: [&[u8]; N], mut visit: impl FnMut([u8x16; N])) {
    let length = texts[0].len();
    let mut vectors = [u8x16::ZERO; N];
    if let Some(last) = length.checked_sub(8) {
        let mut at = 0;
        // Twice a round, so that most paths take one round.
        while at < length {
            for _ in 0..2 {
                for (vector, text) in vectors.iter_mut().zip(texts) {
                    let text = &text[..length];
                    *vector = join(&text[at.min(last)..], &text[last.min(at + 8)..]);
                }
                visit(vectors);
                at += 16;
            }
        }
    } else if length > 0 {
        for (vector, text) in vectors.iter_mut().zip(texts) {
            let (first, last) = (text[0], text[length - 1]);
            let bytes = match text.first_chunk().zip(text.last_chunk()) {
                Some((&[a, b, c, d], &[e, f, g, h])) => [a, b, c, d, e, f, g, h],
                None => [first, text[length / 2], last, last, last, last, last, last],
            };
            *vector = join(&bytes, &bytes);
        }
        visit(vectors);
    }
}

/// The first eight bytes of each.
#[inline(always)]
fn join(low: &[u8], high: &[u8]) -> u8x16 {
    let mut bytes = [0; 16];
    bytes[..8].copy_from_slice(&low[..8]);
    bytes[8..].copy_from_slice(&high[..8]);
    u8x16::from_array(bytes)
}

/// A vector full of each of `bytes`.
#[inline(always)]
pub(crate) fn spread(bytes: [u8; 8]) -> [u8x16; 8] {
    let double = |v| [u8x16::interleave_low(v, v), u8x16::interleave_high(v, v)];
    let [twice, _] = double(join(&bytes, &[0; 8]));
    let [low, high] = double(twice);
    let ([ab, cd], [ef, gh]) = (double(low), double(high));
    let ([a, b], [c, d], [e, f], [g, h]) = (double(ab), double(cd), double(ef), double(gh));
    [a, b, c, d, e, f, g, h]
}

/// The place of the first of `bytes` in `text`. For texts too short to repay a call to `memchr`.
#[inline]
pub(crate) fn find_any<const N: usize>(text: &[u8], bytes: [u8; N]) -> Option<usize> {
    let (chunks, rest) = text.as_chunks();
    let in_chunks = chunks.iter().enumerate().find_map(|(index, &chunk)| {
        let is = |byte| u8x16::from_array(chunk).simd_eq(u8x16::splat(byte));
        let found =
            bytes.into_iter().fold(u8x16::ZERO, |found, byte| found | is(byte)).to_bitmask();
        (found != 0).then(|| 16 * index + found.trailing_zeros() as usize)
    });
    in_chunks.or_else(|| Some(16 * chunks.len() + rest.iter().position(|b| bytes.contains(b))?))
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_position_is_visited_and_no_other() {
        let numbers = Vec::from_iter(1..=101);
        for length in 0..100 {
            let (mut seen, texts) = (BTreeSet::new(), [&numbers[..length], &numbers[1..=length]]);
            for_each(texts, |[a, b]| seen.extend(a.to_array().into_iter().zip(b.to_array())));
            assert!(seen.into_iter().eq((1..=length as u8).map(|n| (n, n + 1))), "{length}");
        }
    }

    #[test]
    fn the_first_wanted_byte_is_found() {
        let numbers = Vec::from_iter(0..40);
        for wanted in 0..45 {
            let expected = (wanted < 40).then_some(wanted.into());
            assert_eq!(find_any(&numbers, [wanted + 2, wanted]), expected);
        }
    }
}
