//! Consistent spelling and spacing.

use kapu::internal::{Leniency, Lines, Work};
use kapu::{Profile, Robots};

use crate::Refusal;
use crate::document::{Document, Line};
use crate::proof::means_the_same;

/// Gives keys their customary case and one space, and groups one blank line between them.
///
/// Comments stay as they are. So do faulty lines, since mending one changes what some crawler does.
pub fn format(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    let document = Document::for_rewriting(bytes)?;
    let newline = document.newline.as_bytes();
    let mut block_starts = document.groups().map(|group| group.block[0].number).peekable();

    // A whole byte order mark means nothing; a broken or doubled one hides the first line.
    let mark = &bytes[..document.lines.first().map_or(0, |line| line.start)];
    let is_needless =
        mark == Lines::BOM && !bytes[mark.len()..].trim_ascii_start().starts_with(&[0xEF]);
    let mut text = if is_needless { Vec::new() } else { mark.to_vec() };

    let (mut previous, mut is_gap_due) = (None::<&Line<'_>>, false);
    for line in &document.lines {
        let starts_a_group = block_starts.next_if_eq(&line.number).is_some();
        is_gap_due |=
            line.is_blank() || (starts_a_group && previous.is_some_and(|p| !p.is_comment()));
        if line.is_blank() {
            continue;
        }
        let shields_a_mark = text.is_empty() && line.number > 1 && line.bytes.starts_with(&[0xEF]);
        if (std::mem::take(&mut is_gap_due) && (previous.is_some() || !text.is_empty()))
            || shields_a_mark
        {
            text.extend(newline);
        }
        write_line(line, bytes, &mut text);
        text.extend(newline);
        previous = Some(line);
    }

    if text.len() > Robots::SIZE_LIMIT {
        return Err(Refusal::WouldBeTooLarge);
    }
    let profiles = Vec::from_iter(Profile::ALL.iter().copied().map(Some));
    let is_same = text == bytes || means_the_same(bytes, &text, &profiles, &mut Work::default());
    is_same.then_some(text).ok_or(Refusal::Unproved)
}

fn write_line(line: &Line<'_>, source: &[u8], text: &mut Vec<u8>) {
    let is_read_alike = line.needs == Leniency::NONE
        && line.bytes.len() < Lines::GOOGLE_LIMIT - 4
        && !line.bytes.contains(&0);
    let Some(key) = line.key.filter(|_| is_read_alike) else {
        let length =
            if line.is_comment() { line.bytes.len() } else { line.bytes.trim_ascii_end().len() };
        return text.extend(&line.bytes[..length]);
    };
    text.extend(key.name().bytes().chain([b':']));
    for part in [&source[line.value_span.clone()], line.comment.trim_ascii_end()] {
        if !part.is_empty() {
            text.push(b' ');
            text.extend(part);
        }
    }
}
