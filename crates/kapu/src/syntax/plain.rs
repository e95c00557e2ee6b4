//! A shortcut past [`Directive::read`](super::Directive::read) for the lines that most files are
//! made of: a common key, at most one space, and a short value.

use std::ops::Range;

use super::Key;
use super::directive::commonest_key;

const LONGEST_VALUE: usize = 64;

/// A line that needs no trimming and no leniency.
pub(crate) struct Plain<'a> {
    pub key: Key,
    /// The value is its first `length` bytes, and begins with ASCII.
    pub chunk: &'a [u8; LONGEST_VALUE],
    pub length: usize,
}

impl<'a> Plain<'a> {
    #[inline(always)]
    pub fn read(text: &'a [u8], content: Range<usize>) -> Option<Self> {
        // A window of one size spares most checks of bounds.
        let window: &[u8; 16 + LONGEST_VALUE] = text.get(content.start..)?.first_chunk()?;
        let (key, colon) = commonest_key(window)?;
        let start = colon + 1 + usize::from(window[colon + 1] == b' ');
        let (chunk, length) = (window[start..].first_chunk()?, content.end - content.start - start);
        let is_trimmed =
            length == 0 || (chunk[0].is_ascii_graphic() && *chunk.get(length - 1)? > b' ');
        is_trimmed.then_some(Self { key, chunk, length })
    }
}

#[cfg(test)]
mod tests {
    use fastrand::Rng;
    use kapu_testkit::generate::{pick, word};

    use super::*;
    use crate::syntax::{Directive, Leniency, Lines};

    #[test]
    fn agrees_with_the_long_way() {
        let keys = [
            "Disallow:",
            "disallow:",
            "User-Agent:",
            "Allow:",
            "Sitemap:",
            "Crawl-delay:",
            "Allow",
        ];
        let parts = [
            " ",
            " ",
            "\t",
            "\x0B",
            "/",
            "#",
            "\r",
            "é",
            ":",
            "sixteen-letters-",
            "sixteen-letters-",
        ];
        let (rng, mut taken) = (&mut Rng::with_seed(0), 0);
        for _ in 0..20_000 {
            let text = format!("{}{}\n{:80}", pick(rng, &keys), word(rng, &parts, 12), "");
            let (text, content) =
                (text.as_bytes(), Lines::new(text.as_bytes()).next().unwrap().content);
            if let Some(plain) = Plain::read(text, content.clone()) {
                let directive = Directive::read(text, content).unwrap();
                assert_eq!((directive.key, directive.needs), (Some(plain.key), Leniency::NONE));
                assert_eq!(text[directive.value], plain.chunk[..plain.length]);
                taken += 1;
            }
        }
        assert!((2_000..18_000).contains(&taken), "{taken}");
    }
}
