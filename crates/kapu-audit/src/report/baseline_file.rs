//! Reads the JSON of an earlier audit, by this release or an older one.

use std::io::{self, BufRead, BufReader, Read};

use serde::Deserialize;

/// A report takes some 600 bytes for a page, so this is room for the most pages that an audit reads.
const MAX_GIBIBYTES: u64 = 2;

/// The findings of an earlier audit.
#[derive(Deserialize)]
pub struct Baseline {
    pub(super) findings: Vec<OldFinding>,
    pub(super) pages: Vec<OldPage>,
    /// Older releases wrote none of these three.
    pub(super) agent: Option<String>,
    pub(super) staging: Option<bool>,
    #[serde(default)]
    pub(super) rendered: bool,
}

#[derive(Deserialize)]
pub struct OldFinding {
    pub rule: String,
    pub severity: String,
    pub url: String,
    pub message: String,
    #[serde(default)]
    pub also: Vec<String>,
    /// Older releases wrote none.
    pub key: Option<String>,
}

#[derive(Deserialize)]
pub struct OldPage {
    pub url: Box<str>,
    /// `None` if it was not read.
    pub status: Option<u16>,
    pub allowed: Option<bool>,
    /// The first few pages that link to it.
    #[serde(default)]
    pub linked_from: Vec<Box<str>>,
}

/// Why a file cannot serve as a baseline.
#[derive(Debug, thiserror::Error)]
pub enum BaselineError {
    /// It cannot be read.
    #[error(transparent)]
    Unreadable(#[from] io::Error),
    /// It has no content, as when the new report is being written over it.
    #[error("it is empty; write the new report to another file")]
    Empty,
    /// It is something else, or is cut off.
    #[error("it is not the JSON of an audit ({0})")]
    NotAReport(serde_json::Error),
    /// It is over the limit, or has no end.
    #[error("it is larger than {MAX_GIBIBYTES} GiB")]
    TooLarge,
}

impl Baseline {
    /// `file` may be in UTF-16, as PowerShell saves a command's output.
    pub fn read(file: impl BufRead) -> Result<Self, BaselineError> {
        Self::read_up_to(file, MAX_GIBIBYTES << 30)
    }

    fn read_up_to(mut file: impl BufRead, max_bytes: u64) -> Result<Self, BaselineError> {
        if file.fill_buf()?.is_empty() {
            return Err(BaselineError::Empty);
        }
        let mut text = kapu_input::decode(file, None)?.take(max_bytes + 1);
        let baseline = serde_json::from_reader(BufReader::new(&mut text));
        if text.limit() == 0 {
            return Err(BaselineError::TooLarge);
        }
        baseline.map_err(BaselineError::NotAReport)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_is_read_only_up_to_the_limit() {
        let report = br#"{"findings": [], "pages": []}"#;
        assert!(Baseline::read_up_to(&report[..], report.len() as u64).is_ok());

        let endless = BufReader::new(br#"{"agent": ""#.chain(io::repeat(b'a')));
        assert!(matches!(Baseline::read_up_to(endless, 1_000), Err(BaselineError::TooLarge)));
    }
}
