//! As much of a page's tree as it takes to tokenize it correctly, and to know where its head ends.

use html5gum::{State, naive_next_state};

use super::tag::Tag;

/// Any other element ends the head.
const HEAD_ELEMENTS: [&str; 10] =
    ["html", "head", "title", "base", "link", "meta", "style", "script", "noscript", "template"];

#[derive(Default)]
pub struct TreeState {
    is_xml: bool,
    is_in_body: bool,
    open_templates: usize,
    open_noscripts: usize,
    open_svg_or_math: usize,
    /// What the open element holds, if that is not markup.
    raw_text: Option<TextKind>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum TextKind {
    Words,
    Style,
    /// In a script or a template.
    Hidden,
}

impl TreeState {
    pub fn new(is_xml: bool) -> Self {
        Self { is_xml, ..Self::default() }
    }

    /// Tells `tag` where it stands. Gives the tokenizer's next state, if what follows is not markup.
    pub fn enter(&mut self, tag: &mut Tag) -> Option<State> {
        if self.is_directly_in_head() && !HEAD_ELEMENTS.iter().any(|name| tag.is(name)) {
            self.is_in_body = true;
        }
        tag.is_in_body = self.is_in_body;
        tag.is_in_noscript = self.open_noscripts > 0;

        // In HTML proper, `<script/>` stays open.
        if tag.is_self_closing && self.can_close_itself(tag) {
            return None;
        }
        if self.is_shadow_root(tag) || self.is_title_of_drawing(tag) {
            return None;
        }
        if let Some(count) = self.open_count(tag.name()) {
            *count += 1;
            return None;
        }
        let next_state = naive_next_state(tag.name())?;
        self.raw_text = Some(match tag.name() {
            b"script" => TextKind::Hidden,
            b"style" => TextKind::Style,
            _ => TextKind::Words,
        });
        Some(next_state)
    }

    pub fn leave(&mut self, name: &[u8]) {
        self.raw_text = None;
        if let Some(count) = self.open_count(name) {
            *count = count.saturating_sub(1);
        }
    }

    /// Takes text that is more than white space. Stray text, such as a PHP warning, ends the head.
    pub fn enter_text(&mut self) -> TextKind {
        if self.is_directly_in_head() && self.raw_text.is_none() {
            self.is_in_body = true;
        }
        if self.is_in_template() {
            return TextKind::Hidden;
        }
        self.raw_text.unwrap_or(TextKind::Words)
    }

    pub fn is_in_template(&self) -> bool {
        self.open_templates > 0
    }

    pub fn is_in_script(&self) -> bool {
        self.raw_text == Some(TextKind::Hidden)
    }

    fn is_directly_in_head(&self) -> bool {
        !self.is_in_body && self.open_templates == 0 && self.open_noscripts == 0
    }

    /// A browser shows what such a `<template>` holds.
    fn is_shadow_root(&self, tag: &Tag) -> bool {
        self.is_in_body
            && !self.is_in_template()
            && tag.is("template")
            && tag.attribute("shadowrootmode").is_some()
    }

    /// Unlike the page's own title, it holds markup, and `</svg>` closes it.
    fn is_title_of_drawing(&self, tag: &Tag) -> bool {
        self.open_svg_or_math > 0 && tag.is("title")
    }

    fn can_close_itself(&self, tag: &Tag) -> bool {
        self.is_xml || self.open_svg_or_math > 0 || tag.is("svg") || tag.is("math")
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
