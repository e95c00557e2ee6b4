//! Checks entries on their way out, and gathers faults. One bad entry loses nothing else.

use kapu::internal::has_http_scheme;

use super::{Entry, Fault};

const MOST_ENTRIES: usize = 50_000;
const LONGEST_URL: usize = 2_048;
const MOST_WARNINGS: usize = 10;

pub(super) struct Collector<'a> {
    take: &'a mut dyn FnMut(Entry) -> bool,
    faults: Vec<Fault>,
    entries: usize,
    skipped: usize,
}

impl<'a> Collector<'a> {
    pub fn new(take: &'a mut dyn FnMut(Entry) -> bool) -> Self {
        Self { take, faults: Vec::new(), entries: 0, skipped: 0 }
    }

    /// False when no more is wanted.
    pub fn add(&mut self, mut entry: Entry) -> bool {
        let url = entry.url.trim();
        let problem = match url {
            _ if !has_http_scheme(url) => Some("is not a full URL"),
            _ if url.contains(char::REPLACEMENT_CHARACTER) => {
                Some("has an undefined entity or a wrong encoding")
            }
            _ if url.bytes().any(|byte| byte < b' ') => {
                Some("has a line break or another control character")
            }
            _ => None,
        };
        if let Some(problem) = problem {
            self.skipped += 1;
            if self.skipped <= 3 && !url.is_empty() {
                self.warn(format!(
                    "skipped `{}`, which {problem}",
                    &url[..url.floor_char_boundary(80)]
                ));
            }
            // Text without a URL in all this time is no sitemap.
            return self.entries > 0 || self.skipped < 1_000;
        }
        if url.len() >= LONGEST_URL {
            self.warn("a URL has 2,048 characters or more, which the protocol forbids");
        }
        if url.contains(' ') {
            self.warn("a URL has a space in it; write that as %20, and give each URL on its own");
        }
        if url.len() < entry.url.len() {
            entry.url = url.into();
        }
        self.entries += 1;
        if self.entries == MOST_ENTRIES + 1 {
            self.warn("it has more than 50,000 entries, which the protocol forbids; split it");
        }
        (self.take)(entry)
    }

    pub fn warn(&mut self, message: impl Into<String>) {
        let fault = Fault { is_fatal: false, message: message.into() };
        if self.faults.len() < MOST_WARNINGS && !self.faults.contains(&fault) {
            self.faults.push(fault);
        }
    }

    pub fn finish(mut self, result: Result<(), String>) -> Vec<Fault> {
        if self.skipped > 3 {
            self.warn(format!("skipped {} entries in all", self.skipped));
        }
        if result.is_ok() && self.entries + self.skipped == 0 {
            self.warn("it lists no URL");
        }
        let fatal = result.err().or_else(|| {
            (self.entries == 0 && self.skipped > 0)
                .then(|| "it holds no full URL, so it is no sitemap".into())
        });
        self.faults.extend(fatal.map(|message| Fault { is_fatal: true, message }));
        self.faults
    }
}
