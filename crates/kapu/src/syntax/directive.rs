//! Splits one line into key and value.

use std::ops::Range;

use super::{Key, Leniency};

/// A line of the form `word: value`. The ranges index the file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Directive {
    /// What the word means, if anything.
    pub key: Option<Key>,
    /// What a profile must grant to read the line this way.
    pub needs: Leniency,
    /// The key as written.
    pub word: Range<usize>,
    /// The value, without the space around it.
    pub value: Range<usize>,
}

impl Directive {
    /// Reads `text[content]`, a line without its comment.
    #[inline(always)]
    pub fn read(text: &[u8], content: Range<usize>) -> Option<Self> {
        let Some((key, colon)) = commonest_key(&text[content.clone()]) else {
            return Self::read_uncommon(text, content);
        };
        let colon = content.start + colon;
        let (word, value) = (content.start..colon, trim(text, colon + 1..content.end));
        Some(Self { key: Some(key), needs: Leniency::NONE, word, value })
    }

    fn read_uncommon(text: &[u8], content: Range<usize>) -> Option<Self> {
        let content = trim(text, content);
        let line = &text[content.clone()];
        let (separator, needs) = match memchr::memchr(b':', line) {
            Some(colon) => (colon, Leniency::NONE),
            None => (gap_between_two_words(line)?, Leniency::NO_COLON),
        };
        let word = trim(text, content.start..content.start + separator);
        let value = trim(text, content.start + separator + 1..content.end);
        let (key, needs) = match Key::recognise(&text[word.clone()]) {
            Some((key, spelling)) => (Some(key), needs.and(spelling)),
            None => (None, needs),
        };
        (!word.is_empty()).then_some(Self { key, needs, word, value })
    }
}

/// Nine lines in ten begin in one of these ways. Returns the key and the place of its colon.
#[inline(always)]
pub(super) fn commonest_key(line: &[u8]) -> Option<(Key, usize)> {
    if line.starts_with(b"Disallow:") {
        Some((Key::Disallow, 8))
    } else if line.starts_with(b"User-agent:") || line.starts_with(b"User-Agent:") {
        Some((Key::UserAgent, 10))
    } else if line.starts_with(b"Allow:") {
        Some((Key::Allow, 5))
    } else if line.starts_with(b"Sitemap:") {
        Some((Key::Sitemap, 7))
    } else if line.starts_with(b"Crawl-delay:") {
        Some((Key::CrawlDelay, 11))
    } else if line.starts_with(b"disallow:") {
        Some((Key::Disallow, 8))
    } else {
        None
    }
}

fn gap_between_two_words(line: &[u8]) -> Option<usize> {
    let is_gap = |byte: &u8| matches!(byte, b' ' | b'\t');
    let gap = line.iter().position(is_gap)?;
    let has_third_word = line[gap..].iter().skip_while(|byte| is_gap(byte)).any(is_gap);
    (!has_third_word).then_some(gap)
}

#[inline]
fn trim(text: &[u8], Range { mut start, mut end }: Range<usize>) -> Range<usize> {
    // C's `isspace`, as Google's matcher has it: unlike Rust's, it includes the vertical tab.
    let is_space = |byte: u8| matches!(byte, b' ' | b'\t'..=b'\r');
    while start < end && is_space(text[start]) {
        start += 1;
    }
    while start < end && is_space(text[end - 1]) {
        end -= 1;
    }
    start..end
}
