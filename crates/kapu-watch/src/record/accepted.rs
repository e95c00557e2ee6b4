//! The state of a site with which every look is compared.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};
use sha2::{Digest as _, Sha256};

use super::page_state::PageState;

/// The SHA-256 of some bytes, in hexadecimal.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Digest(pub String);

impl Digest {
    pub fn of(bytes: &[u8]) -> Self {
        Self(hex::encode(Sha256::digest(bytes)))
    }
}

/// What the first good look found, with every change that was harmless or accepted.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Accepted {
    pub file: AcceptedFile,
    /// Whether an outage of robots.txt was accepted. That holds until it answers again.
    pub outage: bool,
    /// By URL.
    pub pages: BTreeMap<String, PageState>,
    /// By URL.
    pub sitemaps: BTreeMap<String, AcceptedSitemap>,
    /// Their keys. Each holds until it is met again.
    pub failed_expectations: BTreeSet<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum AcceptedFile {
    /// There has been no good look yet.
    #[default]
    NotSeen,
    Absent,
    Present(Digest),
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AcceptedSitemap {
    /// With those of the sitemaps that it names.
    pub pages: u64,
    pub is_broken: bool,
}

/// How a site differs from its accepted state in one respect.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Outage,
    File(AcceptedFile),
    Page(PageState),
    BrokenSitemap,
    SitemapSize(u64),
    FailedExpectation,
}

impl Accepted {
    /// `subject` is the URL of a page or sitemap, or the key of an expectation.
    pub fn take_in(&mut self, subject: String, change: Change) {
        match change {
            Change::Outage => self.outage = true,
            Change::File(file) => self.file = file,
            Change::Page(state) => {
                self.pages.insert(subject, state);
            }
            Change::BrokenSitemap => self.sitemaps.entry(subject).or_default().is_broken = true,
            Change::SitemapSize(pages) => self.sitemaps.entry(subject).or_default().pages = pages,
            Change::FailedExpectation => {
                self.failed_expectations.insert(subject);
            }
        }
    }
}

impl AcceptedFile {
    pub fn digest(&self) -> Option<&Digest> {
        match self {
            Self::Present(digest) => Some(digest),
            Self::NotSeen | Self::Absent => None,
        }
    }
}
