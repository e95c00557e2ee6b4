//! Reads the captures of one input: a WARC file, a table of bodies, or a single robots.txt.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::sync::Arc;

use kapu::syntax::{FileKind, Lines};
use memchr::memmem;

use crate::capture::{Capture, MAX_CAPTURE_BYTES};
use crate::kind::{InputKind, PARQUET_SIGNATURE, Refusal, SNIFF_BYTES};
use crate::tables::{Table, TableError, TableFindings};
use crate::warc::Responses;
use crate::window::{LostBytes, Window};

/// A batch ends with the capture that reaches one of these.
const BATCH_CAPTURES: usize = 1_024;
const BATCH_BYTES: usize = 2 << 20;

/// The bytes of an input, wherever they come from.
type Stream = Box<dyn Read + Send>;

/// Reads one input.
pub struct Reader {
    source: Arc<str>,
    captures: Captures,
    lost_bytes: LostBytes,
}

enum Captures {
    Warc(Responses<Stream>),
    Table(Table),
    /// `None` once it has been handed out.
    RobotsTxt(Option<Capture>),
}

/// Why an input gives no captures at all.
#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    /// Its first bytes cannot be read.
    #[error(transparent)]
    Io(#[from] io::Error),
    /// It is of a kind that is not read.
    #[error(transparent)]
    Refused(#[from] Refusal),
    /// It is a table, but not one of bodies.
    #[error(transparent)]
    Table(#[from] TableError),
    /// It has the name of a WARC file, but holds no record. Unlike a damaged file, it is tried
    /// again by the next run.
    #[error("it holds no WARC record; is it an error page?")]
    NoRecord,
    /// It is packed, and too damaged to be of use.
    #[error("it cannot be unpacked; is it damaged?")]
    Damaged,
}

/// What a reader has passed over.
#[derive(Clone, Copy, Debug, Default)]
pub struct Damage {
    /// Records, or rows of a table. A stretch that cannot be unpacked counts as one.
    pub records: u64,
    /// Bytes of the file that could not be unpacked, or told apart.
    pub bytes: u64,
}

impl Reader {
    /// Opens `file`, whose path or URL is `source`.
    pub fn open(source: &str, mut file: File) -> Result<Self, OpenError> {
        let mut start = Vec::new();
        (&file).take(PARQUET_SIGNATURE.len() as u64).read_to_end(&mut start)?;
        file.rewind()?;
        if start != PARQUET_SIGNATURE {
            return Self::new(source, file);
        }
        let captures = Captures::Table(Table::of_parquet(file)?);
        Ok(Self { source: source.into(), captures, lost_bytes: LostBytes::default() })
    }

    /// Like [`open`](Self::open), for any input but Parquet, which is not read from start to end.
    pub fn new(source: &str, file: impl Read + Send + 'static) -> Result<Self, OpenError> {
        let mut window = Window::new(Box::new(file) as Stream)?;
        let lost_bytes = window.lost_bytes();
        let kind = InputKind::of(source, window.fill(SNIFF_BYTES)?)?;
        if kind != InputKind::Warc && window.fill(1)?.is_empty() && lost_bytes.get() > 0 {
            return Err(OpenError::Damaged);
        }
        let captures = match kind {
            InputKind::Warc => Captures::Warc(open_warc(window)?),
            InputKind::JsonLines => Captures::Table(Table::of_json_lines(window)?),
            InputKind::Csv { delimiter } => Captures::Table(Table::of_csv(window, delimiter)?),
            InputKind::RobotsTxt => Captures::RobotsTxt(Some(read_robots_txt(window, source)?)),
        };
        Ok(Self { source: source.into(), captures, lost_bytes })
    }

    /// Opens some records from the middle of a WARC file. There may be none.
    pub(crate) fn of_records(
        source: &str,
        records: impl Read + Send + 'static,
    ) -> io::Result<Self> {
        let window = Window::new(Box::new(records) as Stream)?;
        let lost_bytes = window.lost_bytes();
        let captures = Captures::Warc(Responses::new(window));
        Ok(Self { source: source.into(), captures, lost_bytes })
    }

    /// Adds captures until `batch` is large enough to hand on. False if the input ends first.
    pub fn fill(&mut self, batch: &mut Vec<Capture>) -> io::Result<bool> {
        let mut bytes: usize = batch.iter().map(|capture| capture.bytes.len()).sum();
        while batch.len() < BATCH_CAPTURES && bytes < BATCH_BYTES {
            let next = match &mut self.captures {
                Captures::Warc(responses) => responses.read_next()?,
                Captures::Table(table) => table.read_next()?,
                Captures::RobotsTxt(capture) => capture.take(),
            };
            let Some(mut capture) = next else { return Ok(false) };
            capture.source = Some(self.source.clone());
            bytes += capture.bytes.len();
            batch.push(capture);
        }
        Ok(true)
    }

    /// What was passed over so far.
    pub fn damage(&self) -> Damage {
        let bytes = self.lost_bytes.get();
        match &self.captures {
            Captures::Warc(responses) => Damage { records: responses.damaged(), bytes },
            Captures::Table(table) => Damage {
                // A gap may fall between two rows, and leave both whole.
                records: table.findings().damaged.max(u64::from(bytes > 0)),
                bytes: bytes + table.lost_bytes(),
            },
            Captures::RobotsTxt(_) => Damage { records: 0, bytes },
        }
    }

    /// `None` unless it is a table.
    pub(crate) fn table_findings(&self) -> Option<&TableFindings> {
        if let Captures::Table(table) = &self.captures { Some(table.findings()) } else { None }
    }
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
        is_given_as_robots_txt: true,
        is_truncated: is_too_long || !window.is_at_end(),
        ..Capture::of_body(Some(source.to_owned()), 200, None, bytes)
    })
}
