//! Reads one file of a walk: gives its pages, and queues the sitemaps that it names.

use std::io::Read;

use kapu_messages::Message;
use url::Url;

use crate::entry::Entry;
use crate::fault::Fault;
use crate::queue::{Queue, Route};
use crate::reader::Reader;
use crate::scope::ScopeCheck;

pub struct Visit<R> {
    reader: Reader<R>,
    /// `None` for a file whose address is not known.
    url: Option<Url>,
    route: Route,
    scope: ScopeCheck,
    child_faults: Vec<Fault>,
}

impl<R: Read> Visit<R> {
    /// With a `cut`, `file` is only the start, and the message says why.
    pub fn new(url: Option<Url>, route: Route, file: R, cut: Option<Message>) -> Self {
        let scope = ScopeCheck::new(url.as_ref(), route.robots_url.as_ref());
        Self { reader: Reader::up_to_cut(file, cut), url, route, scope, child_faults: Vec::new() }
    }

    pub fn next_page(&mut self, queue: &mut Queue) -> Option<Entry> {
        loop {
            let entry = self.reader.next_entry()?;
            if !entry.is_sitemap {
                self.scope.check(&entry.url);
                return Some(entry);
            }
            if let Err(fault) = queue.add_child(&entry.url, self.url.as_ref(), &self.route)
                && !self.child_faults.contains(&fault)
            {
                self.child_faults.push(fault);
            }
        }
    }

    /// Ends the reading where it is.
    pub fn into_faults(self) -> Vec<Fault> {
        let mut faults = self.reader.into_faults();
        faults.extend(self.child_faults);
        faults.extend(self.scope.into_warning().map(Fault::of_warning));
        faults
    }
}
