//! Streams the entries of sitemaps in any of their formats. Format goes by content.

mod collector;
mod decode;
mod walk;
mod xml;

use std::io::{BufRead, Read};

use serde::Serialize;

pub use walk::{Visitor, Walk};

use collector::Collector;

/// A page, or in an index, another sitemap.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Entry {
    /// A full URL.
    pub url: String,
    /// Whether it is a sitemap that an index names.
    #[serde(skip)]
    pub is_sitemap: bool,
    /// In ISO 8601, if it was a valid date.
    pub lastmod: Option<String>,
    /// As written.
    pub changefreq: Option<String>,
    /// From 0 to 1.
    pub priority: Option<f64>,
    /// The URLs of its images.
    pub images: Vec<String>,
    /// The URLs of its videos or their players.
    pub videos: Vec<String>,
    /// The title of a news article.
    pub news: Option<String>,
    /// Its versions in other languages.
    pub alternates: Vec<Alternate>,
}

/// An hreflang link.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Alternate {
    /// The language and region.
    pub hreflang: String,
    /// Where that version is.
    pub url: String,
}

/// Something wrong with a sitemap.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fault {
    /// Whether the file, or the rest of it, could not be read.
    pub is_fatal: bool,
    /// What it is.
    pub message: String,
}

/// Hands each entry of one file to `take` until that returns false, and returns the faults.
pub fn read(bytes: impl Read, take: &mut dyn FnMut(Entry) -> bool) -> Vec<Fault> {
    let mut collector = Collector::new(take);
    let notes = decode::Notes::default();
    let result = decode::to_text(bytes, &notes).and_then(|(is_markup, text)| match is_markup {
        true => xml::read(text, &mut collector),
        false => read_lines(text, &notes, &mut collector),
    });
    notes.warnings().for_each(|warning| collector.warn(warning));
    collector.finish(result)
}

/// The most bytes in one line, tag or run of text.
const LONGEST_PIECE: u64 = 1 << 20;

fn read_lines(
    mut text: impl BufRead,
    notes: &decode::Notes,
    collector: &mut Collector<'_>,
) -> Result<(), String> {
    let mut line = Vec::new();
    loop {
        line.clear();
        let available = text.fill_buf().map_err(|error| error.to_string())?;
        // A file may end its lines with CR alone.
        let end =
            available.iter().copied().find(|byte| matches!(byte, b'\n' | b'\r')).unwrap_or(b'\n');
        match text
            .by_ref()
            .take(LONGEST_PIECE)
            .read_until(end, &mut line)
            .map_err(|error| error.to_string())?
        {
            0 => return Ok(()),
            length if length as u64 == LONGEST_PIECE => {
                return Err("a line is longer than 1 MiB".into());
            }
            _ if line.trim_ascii().is_empty() => {}
            _ if line.last() != Some(&end) && notes.has_bad_gzip() => {
                return Err("it is cut off before its end".into());
            }
            _ => {
                for url in String::from_utf8_lossy(&line)
                    .split(['\r', '\n'])
                    .filter(|url| !url.trim().is_empty())
                {
                    if !collector.add(Entry { url: url.into(), ..Entry::default() }) {
                        return Ok(());
                    }
                }
            }
        }
    }
}
