//! The compact form of a file: one record for each line that means something to some profile.

use std::ops::Range;

use crate::escape;
use crate::syntax::{Directive, Key, Leniency, Lines, decode_utf16};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Record {
    start: u32,
    end: u32,
    pub line: u32,
    pub key: Key,
    pub needs: Leniency,
}

impl Record {
    fn span(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

#[derive(Debug)]
pub(crate) struct Records {
    values: Box<str>,
    pub list: Box<[Record]>,
}

impl Records {
    /// `text` is within the size limit, so every offset fits a `u32`.
    pub fn read(text: &[u8]) -> Self {
        let mut builder = Builder {
            values: Vec::with_capacity(text.len()),
            list: Vec::with_capacity(text.len() / 16),
        };
        builder.add_lines(text, Leniency::NONE);
        if matches!(text, [0xFF, 0xFE, ..] | [0xFE, 0xFF, ..])
            && let Some(decoded) = decode_utf16(text)
        {
            builder.add_lines(decoded.as_bytes(), Leniency::UTF16);
        }
        builder.finish()
    }

    pub fn memory_size(&self) -> usize {
        size_of::<Self>() + self.values.len() + size_of_val(&*self.list)
    }

    #[inline]
    pub fn value(&self, record: &Record) -> &str {
        &self.values[record.span()]
    }
}

struct Builder {
    values: Vec<u8>,
    list: Vec<Record>,
}

impl Builder {
    fn add_lines(&mut self, text: &[u8], file_needs: Leniency) {
        let has_nul = memchr::memchr(0, text).is_some();
        for line in Lines::new(text) {
            let Range { start, end } = line.content;
            if start == end {
                continue;
            }
            let behind_broken_bom = line.number == 1 && matches!(start, 1 | 2);
            let needs = if behind_broken_bom { Leniency::BROKEN_BOM } else { file_needs };

            let mut cut = end.min(start + Lines::GOOGLE_LIMIT);
            if has_nul {
                cut = memchr::memchr(0, &text[start..cut]).map_or(cut, |nul| start + nul);
            }
            if cut == end {
                self.add(text, start..end, line.number, needs);
            } else {
                self.add_cut_and_uncut(text, start..end, cut, line.number, needs);
            }
        }
    }

    #[cold]
    fn add_cut_and_uncut(
        &mut self,
        text: &[u8],
        content: Range<usize>,
        cut: usize,
        line: u32,
        needs: Leniency,
    ) {
        self.add(text, content.start..cut, line, needs.and(Leniency::CUT_LINE));
        self.add(text, content, line, needs.and(Leniency::UNCUT_LINE));
    }

    #[inline(always)]
    fn add(&mut self, text: &[u8], content: Range<usize>, line: u32, needs: Leniency) {
        if let Some(directive) = Directive::read(text, content)
            && let Some(key) = directive.key
        {
            let start = self.values.len() as u32;
            append(&mut self.values, text, directive.value);
            let end = self.values.len() as u32;
            self.list.push(Record { start, end, line, key, needs: needs.and(directive.needs) });
        }
    }

    fn finish(self) -> Records {
        let Self { values, mut list } = self;
        let values = match String::from_utf8(values) {
            Ok(text) if list.iter().all(|record| text.is_char_boundary(record.end as usize)) => {
                text
            }
            Ok(text) => escape_invalid_utf8(text.as_bytes(), &mut list),
            Err(error) => escape_invalid_utf8(error.as_bytes(), &mut list),
        };
        Records { values: values.into(), list: list.into() }
    }
}

/// Copying a fixed length and cutting it back is faster than a call to `memcpy`, whose branches
/// on the length cannot be predicted.
#[inline(always)]
fn append(values: &mut Vec<u8>, text: &[u8], value: Range<usize>) {
    let end = values.len() + value.len();
    match text[value.start..].first_chunk::<64>() {
        Some(chunk) if value.len() <= chunk.len() => values.extend_from_slice(chunk),
        _ => values.extend_from_slice(&text[value]),
    }
    values.truncate(end);
}

/// Every profile reads a byte above ASCII as its escape, so writing the stray ones that way
/// changes no verdict and lets all values be `str`.
#[cold]
fn escape_invalid_utf8(values: &[u8], list: &mut [Record]) -> String {
    let mut text = String::with_capacity(values.len());
    for record in list {
        let value = &values[record.span()];
        record.start = text.len() as u32;
        text.push_str(&escape::escape_invalid_utf8(value));
        record.end = text.len() as u32;
    }
    text
}
