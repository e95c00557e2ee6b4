//! Reads one sitemap, in whichever format its content has.

use std::io::Read;
use std::iter::FusedIterator;
use std::ops::ControlFlow;
use std::sync::Arc;
use std::{fmt, mem};

use kapu_messages::{Message, message};

use crate::collector::Collector;
use crate::decode::{Format, Text, Unpacking, decode};
use crate::entry::Entry;
use crate::error::ReadError;
use crate::fault::Fault;
use crate::limits::{MEBIBYTE, PROTOCOL_MAX_BYTES};
use crate::lines::LineParser;
use crate::xml::XmlParser;

/// An iterator over the entries of one sitemap. It reads no more of the file than it needs to.
///
/// If the file is no sitemap, or cannot be read to its end, the last item is that fatal [`Fault`].
/// A bad entry is no error: it is skipped, and told of among the [`warnings`](Self::warnings).
///
/// A plain text file has no mark at its end, so only its download can tell that it is cut short.
pub struct Reader<R> {
    state: State<R>,
    /// Why the file is only a start, if it is.
    cut: Option<Message>,
    unpacking: Arc<Unpacking>,
    collector: Collector,
    /// It is given after the last entry.
    fatal_fault: Option<Fault>,
}

enum State<R> {
    Unread(R),
    Xml(Box<XmlParser<Text<R>>>),
    Lines(Box<LineParser<Text<R>>>),
    Ended,
}

impl<R: Read> Reader<R> {
    /// The content tells the format, the encoding and whether it is gzipped. `file` needs no buffer.
    pub fn new(file: R) -> Self {
        Self::up_to_cut(file, None)
    }

    /// With a `cut`, `file` is only the start, and the message says why.
    pub(crate) fn up_to_cut(file: R, cut: Option<Message>) -> Self {
        let unpacking = if cut.is_some() { Unpacking::of_cut_file() } else { Unpacking::default() };
        Self {
            state: State::Unread(file),
            cut,
            unpacking: Arc::new(unpacking),
            collector: Collector::default(),
            fatal_fault: None,
        }
    }

    /// The faults so far that did not end the reading. Each is listed once, and only about ten are
    /// kept. If any entry was skipped, one of them says so.
    pub fn warnings(&self) -> &[Fault] {
        self.collector.warnings()
    }

    pub(crate) fn next_entry(&mut self) -> Option<Entry> {
        loop {
            if let Some(entry) = self.collector.take_entry() {
                return Some(entry);
            }
            if matches!(self.state, State::Ended) {
                return None;
            }
            match self.advance() {
                Ok(ControlFlow::Continue(())) => {}
                Ok(ControlFlow::Break(())) => self.end(Ok(())),
                Err(error) => self.end(Err(error)),
            }
        }
    }

    /// Ends the reading where it is. A fatal fault comes last.
    pub(crate) fn into_faults(mut self) -> Vec<Fault> {
        if !matches!(self.state, State::Ended) {
            self.end(Ok(()));
        }
        let mut faults = self.warnings().to_vec();
        faults.extend(self.fatal_fault);
        faults
    }

    /// Reads one more piece of the file. Breaks at its end.
    fn advance(&mut self) -> Result<ControlFlow<()>, ReadError> {
        match &mut self.state {
            State::Xml(parser) => parser.advance(&mut self.collector),
            State::Lines(parser) => parser.advance(&self.unpacking, &mut self.collector),
            State::Unread(_) | State::Ended => self.start(),
        }
    }

    fn start(&mut self) -> Result<ControlFlow<()>, ReadError> {
        let State::Unread(file) = mem::replace(&mut self.state, State::Ended) else {
            return Ok(ControlFlow::Break(()));
        };
        let (format, text) = decode(file, Arc::clone(&self.unpacking))?;
        self.state = match format {
            Format::Xml => State::Xml(Box::new(XmlParser::new(text))),
            Format::Lines => State::Lines(Box::new(LineParser::new(text))),
        };
        Ok(ControlFlow::Continue(()))
    }

    fn end(&mut self, mut result: Result<(), ReadError>) {
        self.state = State::Ended;
        if self.unpacking.bytes() > PROTOCOL_MAX_BYTES {
            let mebibytes = PROTOCOL_MAX_BYTES / MEBIBYTE;
            self.collector.warn(message!(sitemap_over_size_limit, mebibytes));
        }
        // Any other error may be a mere effect of the cut.
        if let Some(reason) = self.cut.take() {
            result = Err(ReadError::Incomplete(reason));
        } else if self.unpacking.is_damaged() {
            self.collector.warn(message!(sitemap_damaged_gzip));
        }
        self.fatal_fault = self.collector.finish(result);
    }
}

impl<R: Read> Iterator for Reader<R> {
    type Item = Result<Entry, Fault>;

    fn next(&mut self) -> Option<Self::Item> {
        match self.next_entry() {
            Some(entry) => Some(Ok(entry)),
            None => self.fatal_fault.take().map(Err),
        }
    }
}

impl<R: Read> FusedIterator for Reader<R> {}

impl<R> fmt::Debug for Reader<R> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Reader").finish_non_exhaustive()
    }
}
