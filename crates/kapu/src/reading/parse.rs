//! Makes the records of a file.

use std::cell::Cell;
use std::ops::Range;

use super::directive::{Directive, is_space};
use super::key::Key;
use super::lines::Lines;
use super::plain_line::{self, PlainLine};
use super::records::{Records, Slot};
use super::utf16::{Utf16Layout, decode_utf16};
use crate::base::escape::escape_invalid_utf8;
use crate::profile::leniency::Leniency;

/// A builder with a larger buffer than this, in bytes, is not kept for the next file.
const MAX_SPARE_SIZE: usize = 32 * 1024;

thread_local! {
    /// The last file's builder, whose buffers are used again. Allocating new ones for the worst
    /// case, and shrinking them, would take a sixth of a parse.
    static SPARE_BUILDER: Cell<Builder> = Cell::default();
}

/// The records of `text`, which is within the size limit.
pub(super) fn parse(text: &[u8]) -> Records {
    let mut builder = Builder::take_spare();
    builder.add_lines(text, Leniency::NONE);
    if Utf16Layout::of(text).is_some_and(|layout| layout.has_bom)
        && let Some(decoded) = decode_utf16(text)
    {
        builder.add_lines(decoded.as_bytes(), Leniency::UTF16);
    }
    builder.finish()
}

#[derive(Default)]
struct Builder {
    values: Vec<u8>,
    slots: Vec<Slot>,
}

impl Builder {
    fn take_spare() -> Self {
        let mut builder = SPARE_BUILDER.try_with(Cell::take).unwrap_or_default();
        builder.values.clear();
        builder.slots.clear();
        builder.slots.push(Slot::START);
        builder
    }

    /// Adds the lines of `text`, each marked with `needs`. It assumes an undamaged file, and starts
    /// again in the rare case of a NUL or a broken BOM.
    fn add_lines(&mut self, text: &[u8], needs: Leniency) {
        let has_broken_bom = text.starts_with(&Lines::BOM[..1]) && !text.starts_with(Lines::BOM);
        let values_before = self.values.len();
        let slots_before = self.slots.len();

        let mut lines = Lines::new(text);
        for line in lines.by_ref() {
            if line.content.is_empty() {
                continue;
            }
            match PlainLine::read(text, line.content.clone()) {
                Some(plain) => self.add_plain_line(&plain, line.number, needs),
                None => self.add_other_line(text, line.content, line.number, needs),
            }
        }

        if has_broken_bom || lines.has_passed_nul() {
            self.values.truncate(values_before);
            self.slots.truncate(slots_before);
            self.add_damaged_lines(text, needs, has_broken_bom);
        }
    }

    #[inline(always)]
    fn add_plain_line(&mut self, plain: &PlainLine<'_>, number: u32, needs: Leniency) {
        // Copying a fixed length and cutting it back spares `memcpy` and its branches.
        let value_end = self.values.len() + plain.value_length;
        self.values.extend_from_slice(plain.padded_value);
        self.values.truncate(value_end);
        self.end_record(number, plain.key, needs);
    }

    #[inline(never)] // Keeps the loop over all lines small.
    fn add_other_line(&mut self, text: &[u8], content: Range<usize>, number: u32, needs: Leniency) {
        if let Some((key, value)) = plain_line::read_unpadded(&text[content.clone()]) {
            self.values.extend_from_slice(value);
            self.end_record(number, key, needs);
        } else {
            self.add_line(text, content, None, number, needs);
        }
    }

    #[cold]
    fn add_damaged_lines(&mut self, text: &[u8], needs: Leniency, has_broken_bom: bool) {
        for line in Lines::new(text) {
            let follows_broken_bom = has_broken_bom && line.number == 1;
            let needs = if follows_broken_bom { Leniency::BROKEN_BOM } else { needs };
            let first_nul = memchr::memchr(0, &text[line.content.clone()]);
            self.add_line(text, line.content, first_nul, line.number, needs);
        }
    }

    /// Google cuts a line at a NUL or at its length limit. Such a line is added both cut and whole.
    #[inline(never)]
    fn add_line(
        &mut self,
        text: &[u8],
        content: Range<usize>,
        first_nul: Option<usize>,
        number: u32,
        needs: Leniency,
    ) {
        let follows_agent =
            self.slots.last().is_some_and(|slot| slot.keeps_agents_open_for(number));
        let line = &text[content.clone()];
        let is_stray = follows_agent && is_stray_text(line);

        let cut_length = first_nul.unwrap_or(content.len()).min(Lines::GOOGLE_LIMIT);
        if cut_length == content.len() {
            self.add_directive(text, content, number, needs);
        } else {
            let cut_content = content.start..content.start + cut_length;
            self.add_directive(text, cut_content, number, needs.and(Leniency::CUT_LINE));
            self.add_directive(text, content, number, needs.and(Leniency::UNCUT_LINE));
        }

        if is_stray {
            // No profile sees this record, so its key means nothing.
            self.end_record(number, Key::Host, Leniency::STRAY_TEXT);
        }
    }

    #[inline(always)]
    fn add_directive(&mut self, text: &[u8], content: Range<usize>, number: u32, needs: Leniency) {
        // Spares most lines of a web page the search for a colon.
        let initial = text[content.clone()].iter().find(|&&byte| !is_space(byte));
        if !initial.is_some_and(|&initial| Key::may_start_with(initial)) {
            return;
        }
        let Some(directive) = Directive::read(text, content) else { return };
        let Some(key) = directive.key else { return };
        let value = &text[directive.value];
        let starts_inside_a_character = matches!(value, [0x80..=0xBF, ..]);
        if starts_inside_a_character {
            // Left as it is, it could complete a character at the end of the value before it.
            self.values.extend(escape_invalid_utf8(value).bytes());
        } else {
            self.values.extend_from_slice(value);
        }
        self.end_record(number, key, needs.and(directive.needs));
    }

    /// Ends the record whose value has just been added.
    #[inline(always)]
    fn end_record(&mut self, number: u32, key: Key, needs: Leniency) {
        self.slots.push(Slot::new(self.values.len(), number, key, needs));
    }

    fn finish(mut self) -> Records {
        let values = match str::from_utf8(&self.values) {
            Ok(text) => text.into(),
            Err(_) => self.escape_values().into(),
        };
        let records = Records::new(values, self.slots[..].into());

        let slots_size = self.slots.capacity() * size_of::<Slot>();
        if self.values.capacity().max(slots_size) <= MAX_SPARE_SIZE {
            // It only fails while the thread ends.
            let _ = SPARE_BUILDER.try_with(|spare| spare.set(self));
        }
        records
    }

    /// The values with the bytes that are not UTF-8 escaped. The slots are moved to match.
    ///
    /// Every profile reads a byte above ASCII as its escape, so this changes no verdict.
    #[cold]
    fn escape_values(&mut self) -> String {
        let mut escaped = String::with_capacity(self.values.len());
        let mut start = 0;
        for slot in &mut self.slots {
            let end = slot.value_end();
            escaped.push_str(&escape_invalid_utf8(&self.values[start..end]));
            *slot = slot.with_value_end(escaped.len());
            start = end;
        }
        escaped
    }
}

/// Whether a line is neither blank nor of the form `key: value`.
fn is_stray_text(content: &[u8]) -> bool {
    !content.contains(&b':') && !content.iter().all(|&byte| is_space(byte))
}
