//! The start tags of a page, as a browser's tokenizer finds them.

use std::borrow::Cow;

use html5gum::{StartTag, State, Token, Tokenizer, naive_next_state};

/// A start tag that is not inside a comment, a script or a template.
pub struct Tag {
    tag: StartTag<()>,
    /// Whether the head had ended before it.
    pub is_in_body: bool,
}

impl Tag {
    /// `name` is in lower case.
    pub fn is(&self, name: &str) -> bool {
        self.tag.name.as_slice() == name.as_bytes()
    }

    /// The value of an attribute, with entities decoded. `name` is in lower case.
    pub fn attribute(&self, name: &str) -> Option<Cow<'_, str>> {
        self.tag
            .attributes
            .get(name.as_bytes())
            .map(|value| String::from_utf8_lossy(value.as_slice()))
    }
}

/// The tags of `page`, in order. As for a crawler without JavaScript, `<noscript>` holds markup.
pub fn start_tags(page: &[u8]) -> impl Iterator<Item = Tag> {
    let mut tokenizer = Tokenizer::new(page);
    let mut place =
        Place { is_xml: page.trim_ascii_start().starts_with(b"<?xml"), ..Place::default() };
    std::iter::from_fn(move || {
        loop {
            match tokenizer.next()? {
                Ok(Token::StartTag(tag)) => {
                    let tag = Tag { tag, is_in_body: place.is_in_body };
                    if let Some(state) = place.enter(&tag) {
                        tokenizer.set_state(state);
                    }
                    if place.templates == 0 {
                        return Some(tag);
                    }
                }
                Ok(Token::EndTag(tag)) => place.leave(&tag.name),
                _ => {}
            }
        }
    })
}

/// As much of the tree as it takes to tokenize rightly.
#[derive(Default)]
struct Place {
    is_xml: bool,
    is_in_body: bool,
    /// How many of each are open.
    templates: usize,
    noscripts: usize,
    foreign_roots: usize,
}

impl Place {
    /// Gives the tokenizer's next state, if what follows `tag` is not markup.
    fn enter(&mut self, tag: &Tag) -> Option<State> {
        const OF_THE_HEAD: [&str; 10] = [
            "html", "head", "title", "base", "link", "meta", "style", "script", "noscript",
            "template",
        ];
        self.is_in_body |=
            self.templates + self.noscripts == 0 && !OF_THE_HEAD.iter().any(|name| tag.is(name));
        // In HTML proper, `<script/>` stays open.
        let can_close_itself =
            self.is_xml || self.foreign_roots > 0 || tag.is("svg") || tag.is("math");
        if tag.tag.self_closing && can_close_itself {
            return None;
        }
        match self.count_of(&tag.tag.name) {
            Some(count) => *count += 1,
            None => return naive_next_state(&tag.tag.name),
        }
        None
    }

    fn leave(&mut self, name: &[u8]) {
        if let Some(count) = self.count_of(name) {
            *count = count.saturating_sub(1);
        }
    }

    fn count_of(&mut self, name: &[u8]) -> Option<&mut usize> {
        match name {
            b"template" => Some(&mut self.templates),
            b"noscript" => Some(&mut self.noscripts),
            b"svg" | b"math" => Some(&mut self.foreign_roots),
            _ => None,
        }
    }
}
