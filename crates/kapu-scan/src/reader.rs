//! The captures of one input: a WARC file, or else a single robots.txt.

use std::io::{self, Read};
use std::sync::Arc;

use kapu::internal::{Body, Lines};

use crate::warc::{Responses, Window};
use crate::{Capture, Content, MOST_BYTES};

/// A batch ends with the capture that passes one of these.
const BATCH_CAPTURES: usize = 1 << 10;
const BATCH_BYTES: usize = 2 << 20;

/// How much of an input is looked at to tell its kind.
const LOOK: usize = 1 << 12;

/// Reads one input.
pub struct Reader {
    source: Arc<str>,
    kind: Kind,
}

enum Kind {
    Warc(Responses<Box<dyn Read + Send>>),
    Single(Option<Capture>),
}

/// Whether a path or URL is named like a WARC file.
pub fn has_warc_name(name: &str) -> bool {
    let name = name.split('?').next().unwrap_or(name).to_ascii_lowercase();
    [".warc", ".warc.gz", ".warc.zst", ".warc.gz.open"].iter().any(|ending| name.ends_with(ending))
}

fn is_other_archive(start: &[u8]) -> bool {
    // zstd with and without a dictionary, ZIP, xz, 7z and bzip2.
    const SIGNATURES: [&[u8]; 6] = [
        b"\x5D\x2A\x4D\x18",
        b"\x28\xB5\x2F\xFD",
        b"PK\x03\x04",
        b"\xFD7zXZ",
        b"7z\xBC\xAF",
        b"BZh",
    ];
    let is_tar = start.get(257..).is_some_and(|rest| rest.starts_with(b"ustar")) && start[99] == 0;
    is_tar || SIGNATURES.iter().any(|signature| start.starts_with(signature))
}

impl Reader {
    /// Tells the kind of input by its content, or by `source` if the start may be damaged.
    pub fn new(source: &str, file: impl Read + Send + 'static) -> io::Result<Self> {
        let mut window = Window::new(Box::new(file) as Box<dyn Read + Send>)?;
        let start = window.fill(LOOK)?;
        if is_other_archive(start) {
            return Err(io::Error::other("only gzip is unpacked; unpack this file first"));
        }
        if start.starts_with(b"WARC/0.") {
            return Err(io::Error::other(
                "only WARC 1.0 and 1.1 are read; convert this file first",
            ));
        }
        let bom = if start.starts_with(Lines::BOM) { Lines::BOM.len() } else { 0 };
        let holds_no_record = memchr::memmem::find(start, b"WARC/").is_none();
        let is_page = Body::of(start) == Body::Html;
        let kind = if start[bom..].trim_ascii_start().starts_with(b"WARC/") || has_warc_name(source)
        {
            // As a failure, and not as damage, it is tried again by the next run.
            if holds_no_record && (is_page || window.is_at_end()) {
                return Err(io::Error::other("it holds no WARC record; is it an error page?"));
            }
            window.consume(bom);
            Kind::Warc(Responses::new(window))
        } else {
            let body = window.fill(MOST_BYTES + 1)?;
            let (bytes, is_long) =
                (body[..body.len().min(MOST_BYTES)].to_vec(), body.len() > MOST_BYTES);
            Kind::Single(Some(Capture {
                url: Some(source.into()),
                content: Content::Body(200),
                bytes,
                is_truncated: is_long || !window.is_at_end(),
                ..Capture::default()
            }))
        };
        Ok(Self { source: source.into(), kind })
    }

    /// Adds captures until `batch` is large enough to hand on. False if the input ends first.
    pub fn fill(&mut self, batch: &mut Vec<Capture>) -> io::Result<bool> {
        let mut bytes: usize = batch.iter().map(|capture| capture.bytes.len()).sum();
        while batch.len() < BATCH_CAPTURES && bytes < BATCH_BYTES {
            let next = match &mut self.kind {
                Kind::Warc(responses) => responses.next()?,
                Kind::Single(capture) => capture.take(),
            };
            let Some(capture) = next else { return Ok(false) };
            bytes += capture.bytes.len();
            batch.push(Capture { source: Some(self.source.clone()), ..capture });
        }
        Ok(true)
    }

    /// How many records were passed over so far.
    pub fn damaged(&self) -> u64 {
        match &self.kind {
            Kind::Warc(responses) => responses.damaged,
            Kind::Single(_) => 0,
        }
    }
}
