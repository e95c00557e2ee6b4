//! One line, as crawlers read it and as its author meant it.

use std::borrow::Cow;
use std::ops::Range;

use kapu::internal::{self, Directive, Key, Leniency};

use super::intent;
use crate::splice::Splice;

/// All ranges index the file.
pub(crate) struct Line<'a> {
    pub number: u32,
    /// The whole line without its line break.
    pub bytes: &'a [u8],
    pub start: usize,
    pub end: usize,
    pub next: usize,
    /// What stands before the comment, without the space around it.
    pub content: Cow<'a, str>,
    pub content_span: Range<usize>,
    /// From the `#` on.
    pub comment: &'a [u8],
    /// The key as the most lenient crawler reads it, and what that takes.
    pub key: Option<Key>,
    pub needs: Leniency,
    /// The key that the author was trying to write.
    pub meant: Option<Key>,
    pub word: Cow<'a, str>,
    pub word_span: Range<usize>,
    pub value: Cow<'a, str>,
    pub value_span: Range<usize>,
    /// False if hidden characters, joined directives or a wrong split make the value meaningless.
    pub is_legible: bool,
}

impl<'a> Line<'a> {
    pub(super) fn new(text: &'a [u8], line: &internal::Line) -> Self {
        let string = |span: &Range<usize>| {
            let bytes = &text[span.clone()];
            str::from_utf8(bytes).map_or_else(|_| String::from_utf8_lossy(bytes), Cow::Borrowed)
        };
        let untrimmed = &text[line.content.clone()];
        let first = line.content.end - untrimmed.trim_ascii_start().len();
        let content_span = first..first + untrimmed.trim_ascii().len();
        let nothing =
            Directive { key: None, needs: Leniency::NONE, word: first..first, value: first..first };
        let Directive { key, needs, word, value } =
            Directive::read(text, line.content.clone()).unwrap_or(nothing);
        let mut line = Self {
            number: line.number,
            bytes: &text[line.content.start..line.end],
            start: line.content.start,
            end: line.end,
            next: line.next,
            content: string(&content_span),
            content_span,
            comment: &text[line.content.end..line.end],
            key,
            needs,
            meant: None,
            word: string(&word),
            word_span: word,
            value: string(&value),
            value_span: value,
            is_legible: true,
        };
        line.meant = intent::meant_key(&line);
        line.is_legible =
            !line.is_garbled() && !needs.covers(Leniency::KEY_SUFFIX) && line.meant == key;
        line
    }

    pub fn is(&self, key: Key) -> bool {
        self.key == Some(key)
    }

    pub fn is_rule(&self) -> bool {
        self.key.is_some_and(Key::is_rule)
    }

    /// A Crawl-delay or another line that is addressed to agents but is no rule.
    pub fn is_setting(&self) -> bool {
        self.key.is_some_and(Key::is_group_setting)
    }

    /// A Disallow that matches every URL.
    pub fn is_blanket(&self) -> bool {
        let pattern = self
            .value
            .strip_suffix("*$")
            .map_or(&*self.value, |_| &self.value[..self.value.len() - 1]);
        self.is(Key::Disallow)
            && !pattern.is_empty()
            && matches!(pattern.trim_matches('*'), "" | "/")
    }

    pub fn is_blank(&self) -> bool {
        self.content.is_empty() && self.comment.is_empty()
    }

    pub fn is_comment(&self) -> bool {
        self.content.is_empty() && !self.comment.is_empty()
    }

    pub fn has_words(&self) -> bool {
        self.content.contains(char::is_alphanumeric)
    }

    /// Whether nothing else about the line is worth saying until it is retyped.
    pub fn is_garbled(&self) -> bool {
        intent::hidden_characters(self).next().is_some()
            || !intent::joined_directives(self).is_empty()
    }

    /// `Noindex` and its kin, which belong in a page.
    pub fn is_meta_directive(&self) -> bool {
        let names = ["noindex", "no-index", "nofollow", "noarchive", "nosnippet"];
        names.iter().any(|name| self.word.eq_ignore_ascii_case(name))
    }

    /// A rule's value, if it starts as a pattern must.
    pub fn pattern(&self) -> Option<&str> {
        self.value.starts_with(['/', '*']).then_some(&*self.value)
    }

    /// The name on a User-agent line, without any version.
    pub fn agent_name(&self) -> &str {
        match self.value.split_whitespace().next() {
            Some("*") => "*",
            _ => self.value.split('/').next().unwrap_or_default().trim_end(),
        }
    }

    /// Where byte `at` of the text of `span` lies in the file. The two differ behind bytes that
    /// are not UTF-8, which the text has replaced.
    pub fn locate(&self, span: &Range<usize>, mut at: usize) -> usize {
        let mut place = span.start;
        for chunk in self.bytes[span.start - self.start..span.end - self.start].utf8_chunks() {
            let valid = chunk.valid().len();
            if at <= valid {
                return place + at;
            }
            at = at.saturating_sub(valid + char::REPLACEMENT_CHARACTER.len_utf8());
            place += valid + chunk.invalid().len();
        }
        place
    }

    pub fn set_value(&self, value: impl Into<Vec<u8>>) -> Splice {
        Splice::replace(self.value_span.clone(), value)
    }

    /// Deletes the directive and keeps its comment.
    pub fn delete(&self) -> Splice {
        Splice::delete(
            self.start..if self.comment.is_empty() {
                self.next
            } else {
                self.end - self.comment.len()
            },
        )
    }
}
