//! Tells a list of paths or URLs from the other kinds of input, and reads it.

use std::io::Read;

use kapu_input::{UTF_8, decode_all, has_http_scheme};

use super::error::InputError;
use super::host::Host;
use super::warning::Warning;
use crate::kind::{InputKind, SNIFF_BYTES, has_collection_name, has_robots_txt_name};
use crate::reader::OpenError;
use crate::window::Window;

/// A hundred times the list of a Common Crawl release.
const MAX_LIST_BYTES: u64 = 1 << 30;

/// How many lines are looked at to tell whether a file is a list.
const SNIFF_ENTRIES: usize = 3;

/// A file with this in its name is a list, like Common Crawl's `robotstxt.paths.gz`.
const LIST_NAME: &str = "paths";

pub(super) struct List {
    text: String,
}

impl List {
    /// `None` if `file` is no list, to judge by its start and its `name`.
    pub fn read(file: impl Read, name: &str, host: &dyn Host) -> Result<Option<Self>, InputError> {
        let mut content = Window::new(file)?;
        let unread = content.fill(SNIFF_BYTES)?;
        let start = &unread[..unread.len().min(SNIFF_BYTES)];
        // Without its name, since a list may be called `inputs.csv`. An input that is refused will
        // fail when it is opened, and the job will go on.
        if InputKind::of("", start) != Ok(InputKind::RobotsTxt) {
            return Ok(None);
        }
        let start = Self { text: decode_all(start, UTF_8) };
        if start.looks_like_a_robots_txt() {
            return Ok(None);
        }
        // Not so `footpaths.org`.
        let has_list_name = name.contains(LIST_NAME) && !has_robots_txt_name(name);
        if !start.looks_like_a_list() && !has_list_name {
            if !has_robots_txt_name(name) && !has_collection_name(name) {
                host.warn(Warning::TakenForRobotsTxt { name: name.to_owned() });
            }
            return Ok(None);
        }
        Ok(Some(Self::read_all(content)?))
    }

    /// Reads `file` as if it were named like a list. `None` if it looks like another kind of input.
    pub fn read_unnamed(file: impl Read, host: &dyn Host) -> Result<Option<Self>, InputError> {
        Self::read(file, LIST_NAME, host)
    }

    fn read_all(content: Window<impl Read>) -> Result<Self, InputError> {
        let lost_bytes = content.lost_bytes();
        let mut bytes = Vec::new();
        let length = content.take(MAX_LIST_BYTES).read_to_end(&mut bytes)?;
        if length as u64 == MAX_LIST_BYTES {
            return Err(InputError::ListTooLong);
        }
        if lost_bytes.get() > 0 {
            return Err(OpenError::Damaged.into());
        }
        Ok(Self { text: decode_all(&bytes, UTF_8) })
    }

    /// Its lines without quotes. Blank lines and comments are left out.
    pub fn entries(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.split(['\n', '\r']).map(|line| line.trim().trim_matches('"'));
        lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
    }

    fn looks_like_a_robots_txt(&self) -> bool {
        self.text.to_ascii_lowercase().contains("user-agent")
    }

    fn looks_like_a_list(&self) -> bool {
        self.entries().take(SNIFF_ENTRIES).any(|entry| {
            // As in `Disallow: /a.warc`.
            let is_directive =
                entry.contains(": ") || entry.to_ascii_lowercase().contains("allow:");
            has_http_scheme(entry) || (has_collection_name(entry) && !is_directive)
        })
    }
}
