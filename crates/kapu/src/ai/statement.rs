//! One line, header or tag that states a preference.

use std::fmt;

use strum::{VariantArray, VariantNames};

use crate::base::names::impl_names;

/// How many characters of a site's text are quoted.
const MAX_QUOTE_LENGTH: usize = 300;

/// What content may be used for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Use {
    /// Training or fine-tuning a model.
    Training,
    /// Giving it to a model when that answers, as in grounding.
    AiInput,
    /// A search index, with links and short excerpts.
    Search,
}

impl_names!(Use);

/// Where a [`Statement`] stands.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Source {
    /// A Content-Signal line of robots.txt.
    ContentSignalFile,
    /// A Content-Usage line of robots.txt.
    ContentUsageFile,
    /// The Content-Signal header.
    ContentSignalHeader,
    /// The Content-Usage header.
    ContentUsageHeader,
    /// The `tdm-reservation` header.
    TdmrepHeader,
    /// A meta tag named `tdm-reservation`.
    TdmrepTag,
    /// An X-Robots-Tag header, such as `noai`.
    XRobotsTag,
    /// A meta tag named `robots`, or named after the crawler.
    MetaRobots,
}

impl_names!(Source);

/// Whether each use is allowed. `None` where nothing is said.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(super) struct Answers {
    pub training: Option<bool>,
    pub ai_input: Option<bool>,
    pub search: Option<bool>,
}

impl Answers {
    pub fn get(self, usage: Use) -> Option<bool> {
        match usage {
            Use::Training => self.training,
            Use::AiInput => self.ai_input,
            Use::Search => self.search,
        }
    }

    /// The uses that it disallows.
    pub fn refusals(self) -> impl Iterator<Item = Use> {
        Use::ALL.iter().copied().filter(move |&usage| self.get(usage) == Some(false))
    }
}

/// A line, header or tag that allows or disallows some use. It displays as its text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Statement {
    pub(super) source: Source,
    pub(super) text: String,
    pub(super) line: Option<u32>,
    pub(super) answers: Answers,
    pub(super) applies: bool,
}

impl Statement {
    pub(super) fn new(source: Source, text: &str, answers: Answers) -> Self {
        Self { source, text: quote(text), line: None, answers, applies: true }
    }

    /// Where it stands.
    pub fn source(&self) -> Source {
        self.source
    }

    /// Such as `Content-Usage: train-ai=n`. After 300 characters it is cut, and ends with `…`.
    pub fn text(&self) -> &str {
        &self.text
    }

    /// Its line, if it stands in robots.txt.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// What it says of `usage`, whether or not it [applies](Self::applies).
    pub fn allows(&self, usage: Use) -> Option<bool> {
        self.answers.get(usage)
    }

    /// False if it is set aside: a line by one with a longer path, TDMRep's header by its tag, or a
    /// Content-Usage line because the URL is blocked.
    pub fn applies(&self) -> bool {
        self.applies
    }
}

impl fmt::Display for Statement {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(&self.text)
    }
}

/// A site's text, fit for one line of a log.
pub(super) fn quote(text: &str) -> String {
    let mut characters = text.chars().map(|c| if c.is_control() { ' ' } else { c });
    let mut quoted: String = characters.by_ref().take(MAX_QUOTE_LENGTH).collect();
    if characters.next().is_some() {
        quoted.push('…');
    }
    quoted
}
