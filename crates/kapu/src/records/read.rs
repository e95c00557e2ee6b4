//! Makes the records of a file.

use std::cell::Cell;
use std::ops::Range;

use super::{Records, Slot};
use crate::escape;
use crate::syntax::{Directive, Key, Leniency, Lines, Plain, decode_utf16};

impl Records {
    /// `text` is within the size limit.
    pub fn read(text: &[u8]) -> Self {
        prefetch(text);
        let mut builder = Builder::reuse();
        builder.add_lines(text, Leniency::NONE);
        if matches!(text, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
            && let Some(decoded) = decode_utf16(text)
        {
            builder.add_lines(decoded.as_bytes(), Leniency::UTF16);
        }
        builder.finish()
    }
}

#[derive(Default)]
struct Builder {
    values: Vec<u8>,
    slots: Vec<Slot>,
}

thread_local! {
    /// Allocating for the worst case and shrinking would take a sixth of a parse.
    static SPARE: Cell<Builder> = Cell::default();
}

/// A builder that has grown past this is not kept.
const LARGEST_SPARE: usize = 32 << 10;

impl Builder {
    fn reuse() -> Self {
        let mut builder = SPARE.try_with(Cell::take).unwrap_or_default();
        builder.values.clear();
        builder.slots.clear();
        builder.push(0, Key::Host, Leniency::NONE); // Where the first value begins.
        builder
    }

    /// Ends the record whose value has just been added.
    #[inline(always)]
    fn push(&mut self, line: u32, key: Key, needs: Leniency) {
        self.slots.push(Slot::new(self.values.len(), line, key, needs));
    }

    fn add_lines(&mut self, text: &[u8], needs: Leniency) {
        let has_broken_bom = text.starts_with(&Lines::BOM[..1]) && !text.starts_with(Lines::BOM);
        let before = (self.values.len(), self.slots.len());
        let mut lines = Lines::new(text);
        for line in lines.by_ref() {
            if line.content.is_empty() {
                continue;
            }
            let Some(Plain { key, chunk, length }) = Plain::read(text, line.content.clone()) else {
                self.add_line(text, line.content, None, line.number, needs);
                continue;
            };
            // Copying a fixed length and cutting it back spares `memcpy` and its branches.
            let end = self.values.len() + length;
            self.values.extend_from_slice(chunk);
            self.values.truncate(end);
            self.push(line.number, key, needs);
        }
        if has_broken_bom || lines.has_passed_nul() {
            self.values.truncate(before.0);
            self.slots.truncate(before.1);
            self.add_damaged_lines(text, needs, has_broken_bom);
        }
    }

    #[cold]
    fn add_damaged_lines(&mut self, text: &[u8], needs: Leniency, has_broken_bom: bool) {
        for line in Lines::new(text) {
            let needs =
                if has_broken_bom && line.number == 1 { Leniency::BROKEN_BOM } else { needs };
            let nul = memchr::memchr(0, &text[line.content.clone()]);
            self.add_line(text, line.content, nul, line.number, needs);
        }
    }

    /// Adds it twice if Google would cut it, at its first `nul` or for its length.
    #[inline(never)]
    fn add_line(
        &mut self,
        text: &[u8],
        content: Range<usize>,
        nul: Option<usize>,
        line: u32,
        needs: Leniency,
    ) {
        let kept = nul.unwrap_or(content.len()).min(Lines::GOOGLE_LIMIT);
        if kept == content.len() {
            return self.add(text, content, line, needs);
        }
        self.add(text, content.start..content.start + kept, line, needs.and(Leniency::CUT_LINE));
        self.add(text, content, line, needs.and(Leniency::UNCUT_LINE));
    }

    #[inline(always)]
    fn add(&mut self, text: &[u8], content: Range<usize>, line: u32, needs: Leniency) {
        if let Some(directive) = Directive::read(text, content)
            && let Some(key) = directive.key
        {
            match &text[directive.value] {
                // It would complete a character that the value before it has left unfinished.
                value @ [0x80..=0xBF, ..] => {
                    self.values.extend(escape::escape_invalid_utf8(value).bytes())
                }
                value => self.values.extend_from_slice(value),
            }
            self.push(line, key, needs.and(directive.needs));
        }
    }

    fn finish(mut self) -> Records {
        let values = match str::from_utf8(&self.values) {
            Ok(text) => text.into(),
            Err(_) => escape_invalid_utf8(&self.values, &mut self.slots).into(),
        };
        let records = Records { values, slots: self.slots[..].into() };
        if self.values.capacity().max(self.slots.capacity() * size_of::<Slot>()) <= LARGEST_SPARE {
            // It only fails while the thread ends.
            let _ = SPARE.try_with(|spare| spare.set(self));
        }
        records
    }
}

/// Asks for the first cache lines all at once, where the line loop would wait for each in turn.
#[inline]
fn prefetch(text: &[u8]) {
    std::hint::black_box(text.iter().step_by(64).take(32).fold(0, |all, byte| all ^ byte));
}

/// Every profile reads a byte above ASCII as its escape, so writing the stray ones that way
/// changes no verdict and lets all values be `str`.
#[cold]
fn escape_invalid_utf8(values: &[u8], slots: &mut [Slot]) -> String {
    let (mut text, mut start) = (String::with_capacity(values.len()), 0);
    for slot in slots {
        text.push_str(&escape::escape_invalid_utf8(&values[start..slot.end()]));
        start = slot.end();
        *slot = Slot::new(text.len(), slot.line(), slot.key, slot.needs());
    }
    text
}
