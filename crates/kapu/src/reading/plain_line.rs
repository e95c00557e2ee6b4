//! A shortcut past [`Directive::read`](super::directive::Directive::read) for the lines that most
//! files are made of: a common key, at most one space, and a short value.

use std::ops::Range;

use super::directive::common_key;
use super::key::Key;
use super::lines::Lines;

/// Enough for any common key, its colon and a space.
const KEY_ROOM: usize = 16;
const MAX_VALUE_LENGTH: usize = 64;

/// A line that needs no trimming and no leniency, such as `Disallow: /cart/`.
pub(super) struct PlainLine<'a> {
    pub key: Key,
    /// The 64 bytes of the file from the start of the value. The first `value_length` are the
    /// value.
    pub padded_value: &'a [u8; MAX_VALUE_LENGTH],
    pub value_length: usize,
}

impl<'a> PlainLine<'a> {
    /// `None` for any other line, and for a line too near the end of the file.
    #[inline(always)]
    pub fn read(text: &'a [u8], content: Range<usize>) -> Option<Self> {
        // A window of one size spares most checks of bounds.
        let window: &[u8; KEY_ROOM + MAX_VALUE_LENGTH] =
            text.get(content.start..)?.first_chunk()?;
        let (key, colon) = common_key(window)?;
        let mut value_start = colon + 1;
        if window[value_start] == b' ' {
            value_start += 1;
        }
        let padded_value = window[value_start..].first_chunk()?;
        let value_length = content.end - content.start - value_start;
        if value_length > 0 {
            let first = padded_value[0];
            let last = *padded_value.get(value_length - 1)?;
            if !first.is_ascii_graphic() || last <= b' ' {
                return None;
            }
        }
        Some(Self { key, padded_value, value_length })
    }
}

/// The key and value of a line that is plain but for its length, a trailing space, or being the last.
#[inline(always)]
pub(super) fn read_unpadded(line: &[u8]) -> Option<(Key, &[u8])> {
    let (key, colon) = common_key(line)?;
    let value = line[colon + 1..].trim_ascii_end().strip_prefix(b" ")?;
    let is_trimmed = value.first()?.is_ascii_graphic() && value.last()?.is_ascii_graphic();
    (is_trimmed && line.len() <= Lines::GOOGLE_LIMIT).then_some((key, value))
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use kapu_testkit::generate::{pick, word};

    use super::*;
    use crate::profile::leniency::Leniency;
    use crate::reading::directive::Directive;

    const KEYS: [&str; 7] =
        ["Disallow:", "disallow:", "User-Agent:", "Allow:", "Sitemap:", "Crawl-delay:", "Allow"];
    const LONG_PART: &str = "sixteen-letters-";
    const VALUE_PARTS: [&str; 11] =
        [" ", " ", "\t", "\x0B", "/", "#", "\r", "é", ":", LONG_PART, LONG_PART];

    /// From a text and the range of one line to that line's key and value.
    type Shortcut = fn(&[u8], Range<usize>) -> Option<(Key, &[u8])>;

    /// Compares `shortcut` with the full reader on many lines, and counts those that it takes.
    fn count_lines_taken(shortcut: Shortcut) -> usize {
        let rng = &mut Rng::with_seed(0);
        let padding = " ".repeat(KEY_ROOM + MAX_VALUE_LENGTH);
        let mut taken = 0;
        for _ in 0..20_000 {
            let key = pick(rng, &KEYS);
            let value = word(rng, &VALUE_PARTS, 12);
            let text = format!("{key}{value}\n{padding}").into_bytes();
            let line = Lines::new(&text).next().unwrap();
            let Some((key, value)) = shortcut(&text, line.content.clone()) else { continue };

            let directive = Directive::read(&text, line.content).unwrap();
            assert_eq!(directive.key, Some(key));
            assert_eq!(directive.needs, Leniency::NONE);
            assert_eq!(text[directive.value], *value);
            taken += 1;
        }
        taken
    }

    #[test]
    fn a_plain_line_is_read_as_the_full_reader_reads_it() {
        let taken = count_lines_taken(|text, content| {
            let plain = PlainLine::read(text, content)?;
            Some((plain.key, &plain.padded_value[..plain.value_length]))
        });
        assert!((2_000..18_000).contains(&taken), "{taken} lines were plain");
    }

    #[test]
    fn an_unpadded_line_is_read_as_the_full_reader_reads_it() {
        let taken = count_lines_taken(|text, content| read_unpadded(&text[content]));
        assert!((300..18_000).contains(&taken), "{taken} lines were plain");
    }
}
