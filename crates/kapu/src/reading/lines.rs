//! Splits a file into lines and finds their comments.

use std::ops::Range;

use super::marks::Marks;

/// Where the parts of one line lie in its file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Line {
    /// Counts from 1.
    pub number: u32,
    /// Everything before the comment, or before the line break if there is no comment.
    pub content: Range<usize>,
    /// Where the line break starts.
    pub end: usize,
    /// Where the next line starts.
    pub next: usize,
}

/// The lines of a file. CR, LF and CRLF each end one.
///
/// ```
/// let text = b"Allow: / # all of it\r\nHost: example.com";
/// let lines: Vec<_> = kapu::syntax::Lines::new(text).collect();
///
/// assert_eq!(&text[lines[0].content.clone()], b"Allow: / ");
/// assert_eq!(&text[lines[0].end..lines[0].next], b"\r\n");
/// assert_eq!(lines[1].number, 2);
/// ```
#[derive(Clone, Debug)]
pub struct Lines<'a> {
    text: &'a [u8],
    marks: Marks<'a>,
    position: usize,
    number: u32,
}

impl<'a> Lines<'a> {
    /// Google's matcher keeps this many bytes of a line.
    pub const GOOGLE_LIMIT: usize = 2083 * 8 - 1;
    /// The UTF-8 byte order mark.
    pub const BOM: &'static [u8] = b"\xEF\xBB\xBF";

    /// Starts behind the byte order mark, or as much of one as `text` begins with.
    pub fn new(text: &'a [u8]) -> Self {
        let position = text.iter().zip(Self::BOM).take_while(|(found, bom)| found == bom).count();
        Self { text, marks: Marks::new(text), position, number: 0 }
    }

    /// Whether there was a NUL in the lines so far, or just behind them.
    pub(super) fn has_passed_nul(&self) -> bool {
        self.marks.has_passed_nul()
    }

    /// The position of the next CR, LF or `#`, or else the end of the text.
    #[inline(always)]
    fn next_mark(&mut self) -> usize {
        self.marks.next().unwrap_or(self.text.len())
    }
}

impl Iterator for Lines<'_> {
    type Item = Line;

    #[inline(always)]
    fn next(&mut self) -> Option<Line> {
        let text = self.text;
        let start = self.position;
        if start >= text.len() {
            return None;
        }
        let content_end = self.next_mark();
        let mut end = content_end;
        let next = loop {
            match text.get(end) {
                Some(b'\n') => break end + 1,
                // A comment runs on to a later mark.
                Some(b'#') => end = self.next_mark(),
                // The LF of a CRLF is a mark too, and must be passed.
                Some(_carriage_return) if text.get(end + 1) == Some(&b'\n') => {
                    break self.next_mark() + 1;
                }
                Some(_carriage_return) => break end + 1,
                None => break end,
            }
        };
        self.position = next;
        self.number = self.number.wrapping_add(1);
        Some(Line { number: self.number, content: start..content_end, end, next })
    }
}
