//! The start tags of a page, as a browser's tokenizer finds them.

use std::borrow::Cow;

use html5gum::{StartTag, State, Token, Tokenizer, naive_next_state};

/// Any other element ends the head.
const HEAD_ELEMENTS: [&str; 10] =
    ["html", "head", "title", "base", "link", "meta", "style", "script", "noscript", "template"];

/// A start tag that is not inside a comment, a script or a template.
pub struct Tag {
    token: StartTag<()>,
    /// Whether the head had ended before it.
    pub is_in_body: bool,
}

impl Tag {
    /// `name` is in lower case.
    pub fn is(&self, name: &str) -> bool {
        self.token.name.as_slice() == name.as_bytes()
    }

    /// The value of an attribute, with entities decoded. `name` is in lower case.
    pub fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        let value = self.token.attributes.get(name.as_bytes())?;
        Some(String::from_utf8_lossy(value.as_slice()))
    }
}

/// The tags of `page`, in order. As for a crawler without JavaScript, `<noscript>` holds markup.
pub fn start_tags(page: &[u8]) -> impl Iterator<Item = Tag> {
    let mut tokenizer = Tokenizer::new(page);
    let is_xml = page.trim_ascii_start().starts_with(b"<?xml");
    let mut tree = TreeState { is_xml, ..TreeState::default() };
    std::iter::from_fn(move || {
        loop {
            match tokenizer.next()? {
                Ok(Token::StartTag(token)) => {
                    let tag = Tag { token, is_in_body: tree.is_in_body };
                    if let Some(state) = tree.enter(&tag) {
                        tokenizer.set_state(state);
                    }
                    if tree.open_templates == 0 {
                        return Some(tag);
                    }
                }
                Ok(Token::EndTag(token)) => tree.leave(&token.name),
                _ => {}
            }
        }
    })
}

/// As much of the document's tree as it takes to tokenize it correctly.
#[derive(Default)]
struct TreeState {
    is_xml: bool,
    is_in_body: bool,
    open_templates: usize,
    open_noscripts: usize,
    open_svg_or_math: usize,
}

impl TreeState {
    /// Gives the tokenizer's next state, if what follows `tag` is not markup.
    fn enter(&mut self, tag: &Tag) -> Option<State> {
        if self.ends_head(tag) {
            self.is_in_body = true;
        }
        // In HTML proper, `<script/>` stays open.
        let can_close_itself =
            self.is_xml || self.open_svg_or_math > 0 || tag.is("svg") || tag.is("math");
        if tag.token.self_closing && can_close_itself {
            return None;
        }
        if let Some(count) = self.open_count(&tag.token.name) {
            *count += 1;
            return None;
        }
        naive_next_state(&tag.token.name)
    }

    fn leave(&mut self, name: &[u8]) {
        if let Some(count) = self.open_count(name) {
            *count = count.saturating_sub(1);
        }
    }

    fn ends_head(&self, tag: &Tag) -> bool {
        let is_nested = self.open_templates > 0 || self.open_noscripts > 0;
        !is_nested && !HEAD_ELEMENTS.iter().any(|name| tag.is(name))
    }

    /// How many elements of this name are open, for the names that are counted.
    fn open_count(&mut self, name: &[u8]) -> Option<&mut usize> {
        match name {
            b"template" => Some(&mut self.open_templates),
            b"noscript" => Some(&mut self.open_noscripts),
            b"svg" | b"math" => Some(&mut self.open_svg_or_math),
            _ => None,
        }
    }
}
