//! A file as its author sees it: every line, with comments and mistakes.

mod group;
mod intent;
mod line;

use std::borrow::Cow;

use kapu::internal::{Body, Key, Lines, decode_utf16};
use kapu::{Profile, Robots};

pub(crate) use group::Group;
pub(crate) use intent::{hidden_characters, joined_directives, split_leading_key};
pub(crate) use line::Line;

use crate::Refusal;
use crate::splice::Splice;

/// The text that an author sees in an editor: `bytes`, or their decoding if they are UTF-16.
pub(crate) fn text_of(bytes: &[u8]) -> Cow<'_, [u8]> {
    let start = &bytes[..bytes.len().min(2 * Robots::SIZE_LIMIT + 4)];
    decode_utf16(start).map_or(bytes.into(), |text| text.into_bytes().into())
}

pub(crate) struct Document<'a> {
    pub text: &'a [u8],
    /// The lines that lie wholly within the size limit.
    pub lines: Vec<Line<'a>>,
    /// As Google forms them, since it accepts the most lines.
    groups: Vec<std::ops::Range<usize>>,
    pub robots: Robots,
    pub newline: &'static str,
}

impl<'a> Document<'a> {
    pub fn new(text: &'a [u8]) -> Self {
        let lines = Lines::new(text).take_while(|line| line.end <= Robots::SIZE_LIMIT);
        let lines: Vec<_> = lines.map(|line| Line::new(text, &line)).collect();
        let robots = Robots::parse(text);
        let starts = robots.groups(Profile::Google).map(|group| group.line() as usize - 1);
        let starts: Vec<_> =
            starts.filter(|&start| start < lines.len()).chain([lines.len()]).collect();
        let groups = starts.array_windows().map(|&[start, end]| start..end).collect();

        let uses = |newline: &str| {
            lines.iter().filter(|l| text[l.end..l.next] == *newline.as_bytes()).count()
        };
        let newline = ["\r", "\r\n", "\n"].into_iter().max_by_key(|newline| uses(newline));
        Self { text, groups, robots, newline: newline.unwrap_or("\n"), lines }
    }

    /// The document, if `bytes` are a file that kapu may rewrite.
    pub fn for_rewriting(bytes: &'a [u8]) -> Result<Self, Refusal> {
        if matches!(Body::of(bytes), Body::Utf16 { .. }) {
            return Err(Refusal::Utf16);
        }
        let document = Self::new(bytes);
        match document.what_else_it_is() {
            Some(what) => Err(Refusal::NotRobotsTxt(what)),
            None if document.robots.is_oversize() => Err(Refusal::TooLarge),
            None => Ok(document),
        }
    }

    /// What the file is, if it is no attempt at a robots.txt.
    pub fn what_else_it_is(&self) -> Option<&'static str> {
        match Body::of(self.text) {
            Body::Html => return Some("a web page"),
            Body::Rtf => return Some("Rich Text"),
            Body::Binary | Body::Utf16 { .. } => return Some("a binary file"),
            Body::Text => {}
        }
        let is_core = |line: &&Line<'_>| match line.meant {
            Some(Key::UserAgent) => true,
            Some(Key::Allow | Key::Disallow | Key::Sitemap) => line.content.contains(['/', '*']),
            _ => false,
        };
        let foreign = self
            .lines
            .iter()
            .filter(|line| line.has_words() && line.meant.is_none() && !line.is_meta_directive());
        let is_prose = |line: &&Line<'_>| line.content.contains(' ') && line.word.is_empty();
        let is_other_text = match self.lines.iter().filter(is_core).count() {
            0 => foreign.count() > 0,
            // A manual may quote a few rules.
            core => foreign.filter(is_prose).count() > 2 * core,
        };
        is_other_text.then_some("some other text")
    }

    pub fn line(&self, number: u32) -> Option<&Line<'a>> {
        self.lines.get((number as usize).checked_sub(1)?)
    }

    /// The lines with this key whose values can be taken as they stand.
    pub fn lines_with(&self, key: Key) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(move |line| line.is(key) && line.is_legible)
    }

    /// The legible rules that are not empty.
    pub fn rules(&self) -> impl Iterator<Item = &Line<'a>> {
        self.lines.iter().filter(|line| line.is_rule() && line.is_legible && !line.value.is_empty())
    }

    pub fn groups(&self) -> impl DoubleEndedIterator<Item = Group<'_>> + Clone {
        self.groups.iter().map(|range| Group::new(&self.lines, range.clone()))
    }

    /// The group in whose stretch of the file the line of that number lies.
    pub fn group_at(&self, number: u32) -> Option<Group<'_>> {
        let range =
            self.groups.get(self.groups.partition_point(|range| range.end < number as usize))?;
        (range.start < number as usize).then(|| Group::new(&self.lines, range.clone()))
    }

    /// The lines as they stand, each with a line break.
    pub fn copy<'l>(&self, lines: impl IntoIterator<Item = &'l Line<'l>>) -> Vec<u8> {
        lines
            .into_iter()
            .flat_map(|line| [line.bytes, self.newline.as_bytes()])
            .flatten()
            .copied()
            .collect()
    }

    /// Puts whole lines, each with its line break, after `line`.
    pub fn insert_after(&self, line: &Line<'_>, lines: impl AsRef<[u8]>) -> Splice {
        let (lines, newline) = (lines.as_ref(), self.newline.as_bytes());
        match lines.strip_suffix(newline) {
            // The file has no final line break, and goes on without one.
            Some(lines) if line.end == line.next => {
                Splice::insert(line.end, [newline, lines].concat())
            }
            _ => Splice::insert(line.next, lines),
        }
    }
}

/// What `bytes` are, such as "a web page", if they are no attempt at a robots.txt.
pub fn what_else_it_is(bytes: &[u8]) -> Option<&'static str> {
    Document::new(&text_of(bytes)).what_else_it_is()
}
