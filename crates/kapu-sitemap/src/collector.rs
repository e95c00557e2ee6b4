//! Checks the entries of one file on their way to the caller, and gathers its faults.

use std::collections::VecDeque;
use std::ops::ControlFlow;

use kapu_input::has_http_scheme;
use kapu_messages::{Argument, Message, code, count, message};

use crate::entry::Entry;
use crate::error::ReadError;
use crate::fault::{Fault, FaultKind};
use crate::limits::{PROTOCOL_MAX_ENTRIES, PROTOCOL_URL_LENGTH_LIMIT};

/// More warnings about one file would bury the first ones.
const MAX_WARNINGS: usize = 10;

/// This many skipped entries are quoted. The others are only counted.
const MAX_QUOTED_SKIPS: usize = 3;

/// Enough of a skipped URL to find it in the file.
const MAX_QUOTED_URL_BYTES: usize = 80;

/// A file that begins with this many bad entries is no sitemap, and is not read further.
const MAX_SKIPS_BEFORE_FIRST_URL: usize = 1_000;

#[derive(Default)]
pub struct Collector {
    /// Those that the caller has not taken yet.
    entries: VecDeque<Entry>,
    warnings: Vec<Fault>,
    accepted: usize,
    skipped: usize,
}

impl Collector {
    pub fn take_entry(&mut self) -> Option<Entry> {
        self.entries.pop_front()
    }

    pub fn warnings(&self) -> &[Fault] {
        &self.warnings
    }

    /// Keeps `entry`, unless its URL is unusable. Breaks when the file is not worth reading on.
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
        self.entries.push_back(entry);
        ControlFlow::Continue(())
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
        self.record(Fault::of_warning(message));
    }

    fn record(&mut self, fault: Fault) {
        // Many small faults must not hide that entries are missing.
        let is_first_of_kind = self.warnings.iter().all(|known| known.kind() != fault.kind());
        let has_room = self.warnings.len() < MAX_WARNINGS || is_first_of_kind;
        if has_room && !self.warnings.contains(&fault) {
            self.warnings.push(fault);
        }
    }

    /// The fatal fault of the file, if it has one. `result` is how the reading ended.
    pub fn finish(&mut self, result: Result<(), ReadError>) -> Option<Fault> {
        if self.skipped > MAX_QUOTED_SKIPS {
            let message = message!(sitemap_skipped_in_all, number = self.skipped);
            self.record(Fault::new(FaultKind::Skipped, message));
        }
        match result {
            Err(error) => Some(error.to_fault()),
            Ok(()) if self.accepted > 0 => None,
            Ok(()) if self.skipped > 0 => Some(ReadError::NoFullUrl.to_fault()),
            Ok(()) => {
                self.record(Fault::new(FaultKind::NoEntries, message!(sitemap_no_entries)));
                None
            }
        }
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
