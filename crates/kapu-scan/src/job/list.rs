//! Tells a list of paths or URLs from the other kinds of input, and reads it.

use std::io::{self, Read};

use kapu_input::{OtherFormat, UTF_8, decode_all, has_http_scheme, unpack};

use super::error::InputError;
use super::host::{Host, Warning};
use crate::reader::has_warc_name;

/// A hundred times the list of a Common Crawl release.
const MAX_LIST_BYTES: u64 = 1 << 30;

/// How much of a file is looked at to tell whether it is a list.
const SNIFF_BYTES: u64 = 4 << 10;
const SNIFF_ENTRIES: usize = 3;

/// A file with this in its name is a list, like Common Crawl's `robotstxt.paths.gz`.
const LIST_NAME: &str = "paths";

pub(super) struct List {
    text: String,
}

impl List {
    /// `None` if `file` is no list, to judge by its start and its `name`.
    pub fn read(file: impl Read, name: &str, host: &dyn Host) -> Result<Option<Self>, InputError> {
        let mut content = match unpack(file) {
            // The buffer is dropped, since it would read ahead and fail on damage past the start.
            Ok(content) => content.into_inner(),
            // Such as zstd. That input will fail when it is opened, and the job will go on.
            Err(error) if is_other_format(&error) => return Ok(None),
            Err(error) => return Err(error.into()),
        };
        let mut bytes = Vec::new();
        // A damaged file may still be a WARC file, whose reader can cope.
        let _ = content.by_ref().take(SNIFF_BYTES).read_to_end(&mut bytes);

        let start = Self { text: decode_all(&bytes, UTF_8) };
        if start.looks_like_warc_or_robots_txt() {
            return Ok(None);
        }
        if !start.looks_like_a_list() && !name.contains(LIST_NAME) {
            if !name.to_ascii_lowercase().ends_with("robots.txt") {
                host.warn(Warning::TakenForRobotsTxt { name: name.to_owned() });
            }
            return Ok(None);
        }

        let length = content.take(MAX_LIST_BYTES).read_to_end(&mut bytes)?;
        if length as u64 == MAX_LIST_BYTES {
            return Err(InputError::ListTooLong);
        }
        Ok(Some(Self { text: decode_all(&bytes, UTF_8) }))
    }

    /// Reads `file` as if it were named like a list. `None` if it looks like a WARC file or a
    /// robots.txt.
    pub fn read_unnamed(file: impl Read, host: &dyn Host) -> Result<Option<Self>, InputError> {
        Self::read(file, LIST_NAME, host)
    }

    /// Its lines without quotes. Blank lines and comments are left out.
    pub fn entries(&self) -> impl Iterator<Item = &str> {
        let lines = self.text.split(['\n', '\r']).map(|line| line.trim().trim_matches('"'));
        lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
    }

    fn looks_like_warc_or_robots_txt(&self) -> bool {
        self.text.trim_start().starts_with("WARC/1.")
            || self.text.to_ascii_lowercase().contains("user-agent")
    }

    fn looks_like_a_list(&self) -> bool {
        self.entries().take(SNIFF_ENTRIES).any(|entry| {
            // As in `Disallow: /a.warc`.
            let is_directive = entry.contains(": ");
            has_http_scheme(entry) || (has_warc_name(entry) && !is_directive)
        })
    }
}

fn is_other_format(error: &io::Error) -> bool {
    error.get_ref().is_some_and(|cause| cause.is::<OtherFormat>())
}
