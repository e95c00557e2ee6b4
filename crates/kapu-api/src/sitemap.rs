//! Reads one sitemap that is at hand, and keeps all its entries.

use std::ops::ControlFlow;

use kapu_messages::{Message, count, message};
use kapu_sitemap::Fault;
pub use kapu_sitemap::{Alternate, Entry};
use serde::Serialize;

use crate::error::Error;

// A small gzip file could fill the memory without these limits. The protocol's own are lower.
const MAX_ENTRIES: usize = 500_000;
const MAX_KEPT_MEBIBYTES: usize = 64;

/// What one sitemap lists.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "ts-rs", derive(ts_rs::TS))]
pub struct SitemapResponse {
    /// In the order of the file.
    pub entries: Vec<Entry>,
    /// Whether the entries are further sitemaps, and not pages.
    pub is_index: bool,
    /// False if the file could not be read to its end. The last warning says why.
    pub complete: bool,
    /// What is wrong with the file, and what was skipped.
    pub warnings: Vec<Message>,
}

/// Reads `file`, which is XML, text, RSS or Atom, and may be gzipped.
///
/// It fails if the reading breaks off before the first entry, so that an error page does not pass
/// for an empty sitemap.
pub fn run(file: &[u8]) -> Result<SitemapResponse, Error> {
    let mut entries = Vec::new();
    let mut kept_bytes = 0;
    let mut reached_limit = None;
    let mut faults = kapu_sitemap::internal::read(file, |entry| {
        kept_bytes += entry.size_of_texts();
        reached_limit = limit_past(entries.len() + 1, kept_bytes);
        if reached_limit.is_some() {
            return ControlFlow::Break(());
        }
        entries.push(entry);
        ControlFlow::Continue(())
    });
    faults.extend(reached_limit.map(Fault::fatal));

    let fatal_fault = faults.iter().find(|fault| fault.is_fatal());
    if let Some(fault) = fatal_fault
        && entries.is_empty()
    {
        return Err(Error::UnreadableSitemap(describe(fault)));
    }
    Ok(SitemapResponse {
        is_index: entries.iter().any(|entry| entry.is_sitemap),
        complete: fatal_fault.is_none(),
        warnings: faults.iter().map(describe).collect(),
        entries,
    })
}

/// Says which limit so many entries would pass, if any.
fn limit_past(entry_count: usize, bytes: usize) -> Option<Message> {
    if entry_count > MAX_ENTRIES {
        return Some(message!(sitemap_too_many_entries, number = count(MAX_ENTRIES)));
    }
    if bytes > MAX_KEPT_MEBIBYTES << 20 {
        return Some(message!(sitemap_entries_too_large, mebibytes = MAX_KEPT_MEBIBYTES));
    }
    None
}

fn describe(fault: &Fault) -> Message {
    message!(about, subject = message!(sitemap_unnamed), what = fault.message())
}
