//! The start tags and the text of a page, as a browser's tokenizer finds them.

use std::borrow::Cow;
use std::convert::Infallible;

use html5gum::{Emitter, State, Tokenizer};

use super::tag::Tag;
use super::tree::{TextKind, TreeState};

const BYTE_ORDER_MARK: &[u8] = "\u{FEFF}".as_bytes();

/// Takes the parts of a page in their order, but for comments and what is inside a `<template>`.
pub trait HtmlVisitor: Sized {
    /// Takes a start tag. As for a crawler without JavaScript, `<noscript>` holds markup.
    fn tag(&mut self, tag: &Tag);

    /// Takes the text between two tags, with entities decoded. A script is no text.
    fn text(&mut self, _text: Cow<'_, str>) {}

    /// Takes the content of a `<style>`.
    fn style(&mut self, _css: Cow<'_, str>) {}

    /// Reads `page`, which is in UTF-8 or any encoding that includes ASCII.
    fn visit_html(&mut self, page: &[u8]) {
        let page = page.strip_prefix(BYTE_ORDER_MARK).unwrap_or(page);
        let is_xml = page.trim_ascii_start().starts_with(b"<?xml");
        let assembler = Assembler {
            visitor: self,
            tree: TreeState::new(is_xml),
            tag: Tag::default(),
            is_end_tag: false,
            last_start_tag: Vec::new(),
            text: Vec::new(),
        };
        let Ok(()) = Tokenizer::new_with_emitter(page, assembler).finish();
    }
}

/// Puts the tokenizer's pieces together in buffers that it reuses. html5gum's own emitter allocates
/// for each tag and attribute.
struct Assembler<'a, V> {
    visitor: &'a mut V,
    tree: TreeState,
    tag: Tag,
    is_end_tag: bool,
    last_start_tag: Vec<u8>,
    /// The text since the last tag.
    text: Vec<u8>,
}

impl<V: HtmlVisitor> Assembler<'_, V> {
    fn hand_over_text(&mut self) {
        if !self.text.trim_ascii().is_empty() {
            match self.tree.enter_text() {
                TextKind::Words => self.visitor.text(String::from_utf8_lossy(&self.text)),
                TextKind::Style => self.visitor.style(String::from_utf8_lossy(&self.text)),
                TextKind::Hidden => {}
            }
        }
        self.text.clear();
    }
}

impl<V: HtmlVisitor> Emitter for Assembler<'_, V> {
    type Token = Infallible;

    fn emit_string(&mut self, text: &[u8]) {
        if !self.tree.is_in_script() {
            self.text.extend_from_slice(text);
        }
    }

    fn init_start_tag(&mut self) {
        self.tag.clear();
        self.is_end_tag = false;
    }

    fn init_end_tag(&mut self) {
        self.tag.clear();
        self.is_end_tag = true;
    }

    fn push_tag_name(&mut self, name: &[u8]) {
        self.tag.name.extend_from_slice(name);
    }

    fn init_attribute(&mut self) {
        self.tag.start_attribute();
    }

    fn push_attribute_name(&mut self, name: &[u8]) {
        self.tag.extend_attribute_name(name);
    }

    fn push_attribute_value(&mut self, value: &[u8]) {
        self.tag.extend_attribute_value(value);
    }

    fn set_self_closing(&mut self) {
        self.tag.is_self_closing = true;
    }

    fn emit_current_tag(&mut self) -> Option<State> {
        self.hand_over_text();
        if self.is_end_tag {
            self.tree.leave(&self.tag.name);
            return None;
        }
        self.last_start_tag.clone_from(&self.tag.name);
        let next_state = self.tree.enter(&mut self.tag);
        if !self.tree.is_in_template() {
            self.visitor.tag(&self.tag);
        }
        next_state
    }

    fn current_is_appropriate_end_tag_token(&mut self) -> bool {
        self.is_end_tag && self.tag.name == self.last_start_tag
    }

    fn emit_eof(&mut self) {
        self.hand_over_text();
    }

    fn should_emit_errors(&mut self) -> bool {
        false
    }

    fn pop_token(&mut self) -> Option<Infallible> {
        None
    }

    // Errors, comments, doctypes and processing instructions say nothing to a crawler.
    fn set_last_start_tag(&mut self, _name: Option<&[u8]>) {}
    fn emit_error(&mut self, _error: html5gum::Error) {}
    fn init_comment(&mut self) {}
    fn push_comment(&mut self, _text: &[u8]) {}
    fn emit_current_comment(&mut self) {}
    fn init_doctype(&mut self) {}
    fn push_doctype_name(&mut self, _name: &[u8]) {}
    fn set_force_quirks(&mut self) {}
    fn set_doctype_public_identifier(&mut self, _text: &[u8]) {}
    fn set_doctype_system_identifier(&mut self, _text: &[u8]) {}
    fn push_doctype_public_identifier(&mut self, _text: &[u8]) {}
    fn push_doctype_system_identifier(&mut self, _text: &[u8]) {}
    fn emit_current_doctype(&mut self) {}
    fn init_processing_instruction(&mut self) {}
    fn push_processing_instruction_target(&mut self, _text: &[u8]) {}
    fn push_processing_instruction_data(&mut self, _text: &[u8]) {}
    fn emit_current_processing_instruction(&mut self) {}
}
