//! One start tag of a page.

use std::borrow::Cow;

/// A start tag that is not inside a comment, a script or a template.
#[derive(Default)]
pub struct Tag {
    pub(super) name: Vec<u8>,
    pub(super) is_self_closing: bool,
    /// The names and values of all attributes, one after another.
    attribute_text: Vec<u8>,
    attributes: Vec<AttributeSpan>,
    /// Whether the head has ended, at this tag or before it.
    pub is_in_body: bool,
    /// Whether it is inside a `<noscript>`.
    pub is_in_noscript: bool,
}

/// Positions in [`Tag::attribute_text`]. The value follows the name.
struct AttributeSpan {
    start: usize,
    name_end: usize,
    end: usize,
}

impl Tag {
    /// In lower case.
    pub fn name(&self) -> &[u8] {
        &self.name
    }

    /// `name` is in lower case.
    pub fn is(&self, name: &str) -> bool {
        self.name == name.as_bytes()
    }

    /// The value of the first attribute of that name, with entities decoded. `name` is in lower
    /// case.
    pub fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let text = &self.attribute_text;
        let mut spans = self.attributes.iter();
        let span = spans.find(|span| &text[span.start..span.name_end] == name.as_bytes())?;
        Some(String::from_utf8_lossy(&text[span.name_end..span.end]))
    }

    pub(super) fn clear(&mut self) {
        self.name.clear();
        self.is_self_closing = false;
        self.attribute_text.clear();
        self.attributes.clear();
    }

    pub(super) fn start_attribute(&mut self) {
        let start = self.attribute_text.len();
        self.attributes.push(AttributeSpan { start, name_end: start, end: start });
    }

    pub(super) fn extend_attribute_name(&mut self, piece: &[u8]) {
        let Some(span) = self.attributes.last_mut() else { return };
        self.attribute_text.extend_from_slice(piece);
        span.name_end = self.attribute_text.len();
        span.end = span.name_end;
    }

    pub(super) fn extend_attribute_value(&mut self, piece: &[u8]) {
        let Some(span) = self.attributes.last_mut() else { return };
        self.attribute_text.extend_from_slice(piece);
        span.end = self.attribute_text.len();
    }
}
