//! Checks the entries of one file on their way to the caller, and gathers its faults.

use std::ops::ControlFlow;

use kapu_input::has_http_scheme;
use kapu_messages::{Argument, Message, code, count, message};

use crate::entry::Entry;
use crate::error::ReadError;
use crate::fault::Fault;
use crate::limits::{PROTOCOL_MAX_ENTRIES, PROTOCOL_URL_LENGTH_LIMIT};

/// More warnings about one file would bury the first ones.
const MAX_WARNINGS: usize = 10;

/// This many skipped entries are quoted. The others are only counted.
const MAX_QUOTED_SKIPS: usize = 3;

/// Enough of a skipped URL to find it in the file.
const MAX_QUOTED_URL_BYTES: usize = 80;

/// A file that begins with this many bad entries is no sitemap, and is not read further.
const MAX_SKIPS_BEFORE_FIRST_URL: usize = 1_000;

pub struct Collector<'a> {
    on_entry: &'a mut dyn FnMut(Entry) -> ControlFlow<()>,
    faults: Vec<Fault>,
    accepted: usize,
    skipped: usize,
}

impl<'a> Collector<'a> {
    pub fn new(on_entry: &'a mut dyn FnMut(Entry) -> ControlFlow<()>) -> Self {
        Self { on_entry, faults: Vec::new(), accepted: 0, skipped: 0 }
    }

    /// Hands `entry` on, unless its URL is unusable. Breaks when no more entries are wanted.
    pub fn add(&mut self, mut entry: Entry) -> ControlFlow<()> {
        let url = entry.url.trim();
        if let Some(reason) = reason_to_skip(url) {
            return self.skip(url, reason);
        }
        if url.len() >= PROTOCOL_URL_LENGTH_LIMIT {
            self.warn(message!(sitemap_url_too_long, length = count(PROTOCOL_URL_LENGTH_LIMIT)));
        }
        if url.contains(' ') {
            self.warn(message!(sitemap_space_in_url));
        }
        let was_trimmed = url.len() < entry.url.len();
        if was_trimmed {
            entry.url = url.to_owned();
        }

        if self.accepted == PROTOCOL_MAX_ENTRIES {
            self.warn(message!(sitemap_over_entry_limit, number = count(PROTOCOL_MAX_ENTRIES)));
        }
        self.accepted += 1;
        (self.on_entry)(entry)
    }

    fn skip(&mut self, url: &str, reason: Message) -> ControlFlow<()> {
        self.skipped += 1;
        if self.skipped <= MAX_QUOTED_SKIPS && !url.is_empty() {
            self.warn(reason);
        }
        if self.accepted == 0 && self.skipped >= MAX_SKIPS_BEFORE_FIRST_URL {
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    /// Records a fault that does not end the reading. The same one is recorded only once.
    pub fn warn(&mut self, message: Message) {
        let fault = Fault::warning(message);
        if self.faults.len() < MAX_WARNINGS && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    /// All faults of the file. `result` is how the reading ended.
    pub fn finish(mut self, result: Result<(), ReadError>) -> Vec<Fault> {
        if self.skipped > MAX_QUOTED_SKIPS {
            self.warn(message!(sitemap_skipped_in_all, number = self.skipped));
        }
        match result {
            Err(error) => self.faults.push(Fault::fatal(error.message())),
            Ok(()) if self.accepted > 0 => {}
            Ok(()) if self.skipped > 0 => {
                self.faults.push(Fault::fatal(ReadError::NoFullUrl.message()));
            }
            Ok(()) => self.warn(message!(sitemap_no_entries)),
        }
        self.faults
    }
}

fn reason_to_skip(url: &str) -> Option<Message> {
    if !has_http_scheme(url) {
        return Some(message!(sitemap_skipped_not_full_url, url = quoted(url)));
    }
    if url.contains(char::REPLACEMENT_CHARACTER) {
        return Some(message!(sitemap_skipped_undecodable, url = quoted(url)));
    }
    if url.bytes().any(|byte| byte < b' ') {
        return Some(message!(sitemap_skipped_control_character, url = quoted(url)));
    }
    None
}

fn quoted(url: &str) -> Argument {
    code(&url[..url.floor_char_boundary(MAX_QUOTED_URL_BYTES)])
}
