//! The start tags of a page, as a browser's tokenizer finds them.

use std::borrow::Cow;

use html5gum::{DefaultEmitter, StartTag, Token, Tokenizer};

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

/// The tags of `page`, in order.
pub fn start_tags(page: &[u8]) -> impl Iterator<Item = Tag> {
    const OF_THE_HEAD: [&str; 10] = [
        "html", "head", "title", "base", "link", "meta", "style", "script", "noscript", "template",
    ];
    let mut emitter = DefaultEmitter::default();
    emitter.naively_switch_states(true);
    let (mut is_in_body, mut templates) = (false, 0_usize);
    Tokenizer::new_with_emitter(page, emitter).flatten().filter_map(move |token| match token {
        Token::StartTag(tag) => {
            let tag = Tag { tag, is_in_body };
            is_in_body |= templates == 0 && !OF_THE_HEAD.iter().any(|name| tag.is(name));
            templates += usize::from(tag.is("template"));
            (templates == 0).then_some(tag)
        }
        Token::EndTag(tag) if tag.name.as_slice() == b"template" => {
            templates = templates.saturating_sub(1);
            None
        }
        _ => None,
    })
}
