//! Takes XML text apart, forgivingly and within limits, and hands the pieces to an entry builder.

use std::io::{BufRead, Take};
use std::ops::ControlFlow;

use kapu_messages::message;
use quick_xml::Reader;
use quick_xml::escape::resolve_xml_entity;
use quick_xml::events::{BytesRef, Event};

use super::builder::EntryBuilder;
use crate::collector::Collector;
use crate::error::ReadError;
use crate::limits::MAX_PIECE_BYTES;

pub struct XmlParser<R> {
    reader: Reader<Take<R>>,
    builder: EntryBuilder,
    buffer: Vec<u8>,
}

impl<R: BufRead> XmlParser<R> {
    pub fn new(text: R) -> Self {
        Self {
            reader: forgiving_reader(text),
            builder: EntryBuilder::default(),
            buffer: Vec::new(),
        }
    }

    /// Reads one tag or run of text. Breaks at the end of the file, and when it is not worth
    /// reading on.
    pub fn advance(&mut self, collector: &mut Collector) -> Result<ControlFlow<()>, ReadError> {
        let event = next_event(&mut self.reader, &mut self.buffer);
        // Entities and comments split a run of text into events, each of which may be short.
        if self.builder.text_length() as u64 > MAX_PIECE_BYTES {
            return Err(ReadError::MarkupTooLong);
        }
        handle(event?, &mut self.builder, collector)
    }
}

fn forgiving_reader<R: BufRead>(text: R) -> Reader<Take<R>> {
    let mut reader = Reader::from_reader(text.take(MAX_PIECE_BYTES));
    let config = reader.config_mut();
    config.allow_dangling_amp = true;
    config.allow_unmatched_ends = true;
    config.check_end_names = false;
    config.expand_empty_elements = true;
    reader
}

fn next_event<'a>(
    reader: &mut Reader<Take<impl BufRead>>,
    buffer: &'a mut Vec<u8>,
) -> Result<Event<'a>, ReadError> {
    buffer.clear();
    // The parser holds a whole event in memory, so each one gets an allowance of input.
    reader.get_mut().set_limit(MAX_PIECE_BYTES);
    let event = reader.read_event_into(buffer);
    if reader.get_ref().limit() == 0 {
        return Err(ReadError::MarkupTooLong);
    }
    match event {
        Ok(event) => Ok(event),
        Err(quick_xml::Error::Io(error)) => Err(ReadError::from_io(&error)),
        Err(cause) => Err(ReadError::InvalidXml { offset: reader.buffer_position(), cause }),
    }
}

fn handle(
    event: Event<'_>,
    builder: &mut EntryBuilder,
    collector: &mut Collector,
) -> Result<ControlFlow<()>, ReadError> {
    match event {
        Event::Start(tag) => return builder.open_element(&tag, collector),
        Event::End(tag) => return Ok(builder.close_element(tag.name().0, collector)),
        Event::Eof => {
            builder.check_complete()?;
            return Ok(ControlFlow::Break(()));
        }
        Event::DocType(text) if text.contains("<!ENTITY") => {
            return Err(ReadError::DefinesEntities);
        }
        Event::Text(text) => {
            // The parser starts a new event at each `&`. One that begins no entity stays text.
            if text.starts_with('&') {
                collector.warn(message!(sitemap_bare_ampersand));
            }
            builder.add_text(&text);
        }
        Event::CData(text) => builder.add_text(&text),
        Event::GeneralRef(reference) => add_reference(&reference, builder),
        _ => {}
    }
    Ok(ControlFlow::Continue(()))
}

/// Adds the text of `&amp;` or `&#233;`. An undefined entity, such as `&ouml;`, becomes U+FFFD.
fn add_reference(reference: &BytesRef<'_>, builder: &mut EntryBuilder) {
    if let Some(text) = resolve_xml_entity(reference) {
        builder.add_text(text);
        return;
    }
    let character = match reference.resolve_char_ref() {
        Ok(Some(character)) => character,
        Ok(None) | Err(_) => char::REPLACEMENT_CHARACTER,
    };
    builder.add_text(&character.to_string());
}
