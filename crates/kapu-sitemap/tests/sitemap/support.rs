//! Reads a whole sitemap into lists that a test can compare.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::write::GzEncoder;
use kapu_sitemap::{Entry, Fault, Reader};

#[derive(Debug, Default)]
pub struct Sitemap {
    pub entries: Vec<Entry>,
    pub warnings: Vec<String>,
    /// The fatal fault.
    pub error: Option<String>,
}

impl Sitemap {
    pub fn of(bytes: impl AsRef<[u8]>) -> Self {
        Self::from_reader(bytes.as_ref())
    }

    pub fn from_reader(file: impl Read) -> Self {
        let mut sitemap = Self::default();
        let mut reader = Reader::new(file);
        for entry in &mut reader {
            assert_eq!(sitemap.error, None, "a fatal fault must come last");
            match entry {
                Ok(entry) => sitemap.entries.push(entry),
                Err(fault) => sitemap.error = Some(what_is_wrong(&fault)),
            }
        }
        sitemap.warnings = reader.warnings().iter().map(what_is_wrong).collect();
        sitemap
    }

    pub fn urls(&self) -> Vec<&str> {
        self.entries.iter().map(|entry| entry.url.as_str()).collect()
    }

    pub fn has_faults(&self) -> bool {
        !self.warnings.is_empty() || self.error.is_some()
    }
}

fn what_is_wrong(fault: &Fault) -> String {
    fault.to_string().strip_prefix("the sitemap: ").unwrap().to_owned()
}

pub fn gzip(text: &str) -> Vec<u8> {
    gzip_at(Compression::fast(), text)
}

pub fn gzip_at(level: Compression, text: &str) -> Vec<u8> {
    let mut encoder = GzEncoder::new(Vec::new(), level);
    encoder.write_all(text.as_bytes()).unwrap();
    encoder.finish().unwrap()
}
