//! Puts entries together from elements as they open and close, even if they are badly nested.

use std::ops::ControlFlow;

use kapu_messages::{Message, code, message};
use quick_xml::events::BytesStart;

use super::dialect::Dialect;
use super::fields::{add_link, set_extension_field, set_own_field};
use super::namespaces::Namespaces;
use super::tag::{local_name, prefix};
use crate::collector::Collector;
use crate::entry::Entry;
use crate::error::ReadError;
use crate::limits::MAX_XML_DEPTH;

#[derive(Default)]
pub struct EntryBuilder {
    /// `None` until the root element has opened.
    dialect: Option<Dialect>,
    namespaces: Namespaces,
    /// The names with their prefixes, the outermost first. An element's index here is its depth.
    open_elements: Vec<String>,
    /// The text since the last tag.
    text: String,
    current: Option<OpenEntry>,
}

/// An entry whose element has not been closed yet.
struct OpenEntry {
    entry: Entry,
    dialect: Dialect,
    depth: usize,
}

impl EntryBuilder {
    pub fn add_text(&mut self, text: &str) {
        self.text.push_str(text);
    }

    pub fn text_length(&self) -> usize {
        self.text.len()
    }

    /// Fails if the file must not end here.
    pub fn check_complete(&self) -> Result<(), ReadError> {
        if self.dialect.is_none() {
            return Err(ReadError::NoRoot);
        }
        if !self.open_elements.is_empty() {
            return Err(ReadError::CutOff);
        }
        Ok(())
    }

    /// Breaks when the file is not worth reading on.
    pub fn open_element(
        &mut self,
        tag: &BytesStart<'_>,
        collector: &mut Collector,
    ) -> Result<ControlFlow<()>, ReadError> {
        let name = tag.name().0;
        let dialect = match self.dialect {
            Some(dialect) => dialect,
            None => *self.dialect.insert(Dialect::of(tag)?),
        };
        if dialect.is_sitemap_protocol()
            && let Some(warning) = self.namespaces.enter(tag, self.open_elements.len())
        {
            collector.warn(warning);
        }
        if local_name(name) == dialect.entry_element() {
            if self.start_entry(name, dialect, collector).is_break() {
                return Ok(ControlFlow::Break(()));
            }
        } else if local_name(name) == "link"
            && let Some(current) = &mut self.current
            && self.open_elements.len() == current.depth + 1
            && let Some(warning) = add_link(&mut current.entry, tag, dialect)
        {
            collector.warn(warning);
        }

        self.text.clear();
        self.open_elements.push(name.to_owned());
        if self.open_elements.len() > MAX_XML_DEPTH {
            return Err(ReadError::NestedTooDeep);
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Also closes what is still open inside it. Breaks when the file is not worth reading on.
    pub fn close_element(&mut self, name: &str, collector: &mut Collector) -> ControlFlow<()> {
        let Some(depth) = self.open_elements.iter().rposition(|open| open == name) else {
            return ControlFlow::Continue(());
        };
        if let Some(closed) = self.current.take_if(|current| depth <= current.depth) {
            self.finish_entry(closed, collector)?;
        } else if let Some(warning) = self.read_field(name, depth) {
            collector.warn(warning);
        }
        self.text.clear();
        self.open_elements.truncate(depth);
        ControlFlow::Continue(())
    }

    fn start_entry(
        &mut self,
        name: &str,
        dialect: Dialect,
        collector: &mut Collector,
    ) -> ControlFlow<()> {
        if let Some(current) = &self.current {
            // With another prefix, such as `<shop:url>` in a `<url>`, it belongs to an extension.
            if name != self.open_elements[current.depth] {
                return ControlFlow::Continue(());
            }
            collector.warn(message!(sitemap_unclosed_entry, tag = code(format!("<{name}>"))));
            self.close_element(name, collector)?;
        }
        let entry = Entry { is_sitemap: dialect == Dialect::Index, ..Entry::default() };
        self.current = Some(OpenEntry { entry, dialect, depth: self.open_elements.len() });
        ControlFlow::Continue(())
    }

    fn finish_entry(&mut self, closed: OpenEntry, collector: &mut Collector) -> ControlFlow<()> {
        let mut entry = closed.entry;
        if entry.url.is_empty() {
            collector
                .warn(message!(sitemap_entry_without_url, tag = code(closed.dialect.url_tag())));
            // Some files have `<url>https://example.com/</url>`.
            entry.url = self.text.clone();
        }
        collector.add(entry)
    }

    /// Gives the text of the element that closes to the current entry. Returns any warning.
    fn read_field(&mut self, name: &str, depth: usize) -> Option<Message> {
        let Some(current) = &mut self.current else {
            // XML minds the case of a name, so `<URL><LOC>` is no entry.
            if local_name(name).eq_ignore_ascii_case("loc") {
                return Some(message!(sitemap_loc_outside_entry));
            }
            return None;
        };
        let text = self.text.trim();
        let parent = &self.open_elements[depth - 1];
        let is_child_of_entry = depth == current.depth + 1;
        if is_child_of_entry && prefix(name) == prefix(parent) {
            return set_own_field(&mut current.entry, local_name(name), text);
        }
        set_extension_field(&mut current.entry, local_name(parent), local_name(name), text)
    }
}
