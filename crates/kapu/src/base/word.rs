//! Reads a text eight bytes at a time.

/// The number of bytes in a word.
pub(crate) const WORD: usize = size_of::<u64>();

/// To multiply a word by this mixes its bits well: Fibonacci hashing.
pub(crate) const GOLDEN_RATIO: u64 = 0x9E37_79B9_7F4A_7C15;

/// The first eight bytes of `text`, padded with zeros. The first is the lowest.
#[inline(always)]
pub(crate) fn first_word(text: &[u8]) -> u64 {
    // Two loads that may overlap cover four to eight bytes without a branch.
    let text = &text[..text.len().min(WORD)];
    if let (Some(&first), Some(&last)) = (text.first_chunk(), text.last_chunk()) {
        let last_offset = text.len() - size_of::<u32>();
        let first = u64::from(u32::from_le_bytes(first));
        let last = u64::from(u32::from_le_bytes(last));
        return first | last << (8 * last_offset);
    }
    if text.is_empty() {
        return 0;
    }
    let byte_at = |offset: usize| u64::from(text[offset]) << (8 * offset);
    byte_at(0) | byte_at(text.len() / 2) | byte_at(text.len() - 1)
}

/// `word` with only its first `length` bytes, and zeros after them.
#[inline(always)]
pub(crate) fn cut_word(word: u64, length: usize) -> u64 {
    const MASKS: [u64; WORD + 1] = {
        let mut masks = [0; WORD + 1];
        let mut length = 1;
        while length <= WORD {
            masks[length] = masks[length - 1] << 8 | 0xFF;
            length += 1;
        }
        masks
    };
    word & MASKS[length.min(WORD)]
}
