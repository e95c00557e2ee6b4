//! Reads the captures of one input: a WARC file, or else a single robots.txt.

use std::io::{self, Read};
use std::sync::Arc;

use kapu::syntax::{FileKind, Lines};
use kapu_input::OtherFormat;
use memchr::memmem;

use crate::capture::{Capture, Content, MAX_CAPTURE_BYTES};
use crate::warc::{Responses, Window};

/// A batch ends with the capture that reaches one of these.
const BATCH_CAPTURES: usize = 1_024;
const BATCH_BYTES: usize = 2 << 20;

/// At least this much of an input is looked at to tell its kind.
const SNIFF_BYTES: usize = 4 << 10;

const WARC_ENDINGS: [&str; 4] = [".warc", ".warc.gz", ".warc.zst", ".warc.gz.open"];

/// The bytes of an input, wherever they come from.
type Stream = Box<dyn Read + Send>;

/// Reads one input.
pub struct Reader {
    source: Arc<str>,
    kind: InputKind,
}

enum InputKind {
    Warc(Responses<Stream>),
    /// `None` once it has been handed out.
    RobotsTxt(Option<Capture>),
}

/// Why an input gives no captures at all.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Its first bytes cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is a tar archive, or is packed with zstd, xz or the like.
    #[error("only gzip is unpacked; unpack this file first")]
    OtherArchive,
    /// It is in a draft of the format, such as WARC 0.18.
    #[error("only WARC 1.0 and 1.1 are read; convert this file first")]
    OldWarc,
    /// It has the name of a WARC file, but holds no record. Unlike a damaged file, it is tried
    /// again by the next run.
    #[error("it holds no WARC record; is it an error page?")]
    NoRecord,
}

impl Reader {
    /// Opens `file`, whose path or URL is `source`. It is read as a WARC file if it starts like
    /// one, or if it is named like one, since its start may be damaged.
    pub fn new(source: &str, file: impl Read + Send + 'static) -> Result<Self, OpenError> {
        let mut window = Window::new(Box::new(file) as Stream)?;
        let start = window.fill(SNIFF_BYTES)?;
        if OtherFormat::of(start).is_some() || is_tar(start) {
            return Err(OpenError::OtherArchive);
        }
        if start.starts_with(b"WARC/0.") {
            return Err(OpenError::OldWarc);
        }
        let after_bom = start.strip_prefix(Lines::BOM).unwrap_or(start);
        let kind = if after_bom.trim_ascii_start().starts_with(b"WARC/") || has_warc_name(source) {
            InputKind::Warc(open_warc(window)?)
        } else {
            InputKind::RobotsTxt(Some(read_robots_txt(window, source)?))
        };
        Ok(Self { source: source.into(), kind })
    }

    /// Adds captures until `batch` is large enough to hand on. False if the input ends first.
    pub fn fill(&mut self, batch: &mut Vec<Capture>) -> io::Result<bool> {
        let mut bytes: usize = batch.iter().map(|capture| capture.bytes.len()).sum();
        while batch.len() < BATCH_CAPTURES && bytes < BATCH_BYTES {
            let next = match &mut self.kind {
                InputKind::Warc(responses) => responses.read_next()?,
                InputKind::RobotsTxt(capture) => capture.take(),
            };
            let Some(mut capture) = next else { return Ok(false) };
            capture.source = Some(self.source.clone());
            bytes += capture.bytes.len();
            batch.push(capture);
        }
        Ok(true)
    }

    /// How many damaged records were passed over so far.
    pub fn damaged(&self) -> u64 {
        match &self.kind {
            InputKind::Warc(responses) => responses.damaged(),
            InputKind::RobotsTxt(_) => 0,
        }
    }
}

/// Whether a path or URL is named like a WARC file.
pub(crate) fn has_warc_name(name: &str) -> bool {
    let (path, _query) = name.split_once('?').unwrap_or((name, ""));
    let path = path.to_ascii_lowercase();
    WARC_ENDINGS.iter().any(|ending| path.ends_with(ending))
}

/// A tar header begins with a name that is padded with NULs, which text would not have.
fn is_tar(start: &[u8]) -> bool {
    const LAST_BYTE_OF_NAME: usize = 99;
    const SIGNATURE_OFFSET: usize = 257;
    let Some(signature) = start.get(SIGNATURE_OFFSET..) else { return false };
    signature.starts_with(b"ustar") && start[LAST_BYTE_OF_NAME] == 0
}

fn open_warc(mut window: Window<Stream>) -> Result<Responses<Stream>, OpenError> {
    let start = window.fill(SNIFF_BYTES)?;
    let has_record = memmem::find(start, b"WARC/").is_some();
    let is_web_page = FileKind::of(start) == FileKind::Html;
    let has_bom = start.starts_with(Lines::BOM);
    // A long file without a record at its start may be damaged there, so it is read on.
    if !has_record && (is_web_page || window.is_at_end()) {
        return Err(OpenError::NoRecord);
    }
    if has_bom {
        window.consume(Lines::BOM.len());
    }
    Ok(Responses::new(window))
}

fn read_robots_txt(mut window: Window<Stream>, source: &str) -> io::Result<Capture> {
    let body = window.fill(MAX_CAPTURE_BYTES + 1)?;
    let is_too_long = body.len() > MAX_CAPTURE_BYTES;
    let bytes = body[..body.len().min(MAX_CAPTURE_BYTES)].to_vec();
    Ok(Capture {
        url: Some(source.to_owned()),
        content: Content::Body(200),
        bytes,
        is_truncated: is_too_long || !window.is_at_end(),
        ..Capture::default()
    })
}
