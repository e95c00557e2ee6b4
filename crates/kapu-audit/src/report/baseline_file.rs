//! Reads the JSON of an earlier audit, by this release or an older one.

use std::io::{self, BufRead, BufReader};

use serde::Deserialize;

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
}

impl Baseline {
    /// `file` may be in UTF-16, as PowerShell saves a command's output.
    pub fn read(mut file: impl BufRead) -> Result<Self, BaselineError> {
        if file.fill_buf()?.is_empty() {
            return Err(BaselineError::Empty);
        }
        let text = BufReader::new(kapu_input::decode(file, None)?);
        serde_json::from_reader(text).map_err(BaselineError::NotAReport)
    }
}
