//! Gives a file consistent spelling and spacing.

use std::collections::HashSet;

use kapu::syntax::{Key, Leniency, Lines};
use kapu::{Profile, Robots, WorkBudget};

use crate::document::{Document, Line};
use crate::proof::means_the_same;
use crate::refusal::Refusal;

/// Formatting adds a few spaces, which must not push a line past the point where Google cuts it.
const MAX_FORMATTED_LINE_BYTES: usize = Lines::GOOGLE_LIMIT - 4;

/// Gives keys their customary case and one space, and groups one blank line between them.
///
/// Comments stay as they are. So do faulty lines, since mending one changes what some crawler does.
pub fn format(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    let text = formatted_text(&Document::for_rewriting(bytes)?);
    if text.len() > Robots::SIZE_LIMIT {
        return Err(Refusal::WouldBeTooLarge);
    }
    let profiles: Vec<_> = Profile::ALL.iter().copied().map(Some).collect();
    if text != bytes && !means_the_same(bytes, &text, &profiles, &mut WorkBudget::default()) {
        return Err(Refusal::Unproved);
    }
    Ok(text)
}

fn formatted_text(file: &Document<'_>) -> Vec<u8> {
    let block_starts: HashSet<_> = file.groups().map(|group| group.block_first().number).collect();
    let mut text = byte_order_mark_to_keep(file).to_vec();
    for line in file.lines.iter().filter(|line| !line.is_blank()) {
        let Some(above) = file.line(line.number - 1) else {
            write_line(file, line, &mut text);
            continue;
        };
        let needs_blank_line = if text.is_empty() {
            // At the very top, crawlers would strip this from the line and might then obey it.
            starts_like_byte_order_mark(line.bytes)
        } else {
            above.is_blank() || (block_starts.contains(&line.number) && !above.is_comment())
        };
        if needs_blank_line {
            text.extend(file.newline.as_bytes());
        }
        write_line(file, line, &mut text);
    }
    text
}

/// A whole byte order mark means nothing, and goes. A broken or doubled one hides the first line
/// from some crawlers, so it stays.
fn byte_order_mark_to_keep<'a>(file: &Document<'a>) -> &'a [u8] {
    let first_line_start = file.lines.first().map_or(0, |line| line.start);
    let (mark, rest) = file.text.split_at(first_line_start);
    let is_doubled = starts_like_byte_order_mark(rest.trim_ascii_start());
    if mark == Lines::BOM && !is_doubled { &[] } else { mark }
}

fn starts_like_byte_order_mark(bytes: &[u8]) -> bool {
    bytes.starts_with(&Lines::BOM[..1])
}

fn write_line(file: &Document<'_>, line: &Line<'_>, text: &mut Vec<u8>) {
    match line.key {
        Some(key) if is_read_alike_by_all(line) => write_directive(file, line, key, text),
        _ if line.is_comment() => text.extend(line.bytes),
        _ => text.extend(line.bytes.trim_ascii_end()),
    }
    text.extend(file.newline.as_bytes());
}

/// Google ends a line at a NUL or at its length limit, where other crawlers read on.
fn is_read_alike_by_all(line: &Line<'_>) -> bool {
    line.needs == Leniency::NONE
        && line.bytes.len() < MAX_FORMATTED_LINE_BYTES
        && !line.bytes.contains(&0)
}

/// Writes `Key: value # comment`.
fn write_directive(file: &Document<'_>, line: &Line<'_>, key: Key, text: &mut Vec<u8>) {
    text.extend(key.name().as_bytes());
    text.push(b':');
    let value = &file.text[line.value_span.clone()];
    for part in [value, line.comment.trim_ascii_end()] {
        if !part.is_empty() {
            text.push(b' ');
            text.extend(part);
        }
    }
}
