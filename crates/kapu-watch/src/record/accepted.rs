//! The state of a site with which every look is compared.

use std::collections::{BTreeMap, BTreeSet};

use kapu_audit::Standing;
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
    /// It is kept so that many small losses add up.
    pub highest: SitemapSize,
    /// At the last look that found no loss to tell of.
    pub last_pages: u64,
    pub is_broken: bool,
    pub is_root: bool,
}

/// What a sitemap lists, together with the sitemaps that it names.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct SitemapSize {
    pub pages: u64,
    /// Those that are on the watched site, and not on a staging host, say.
    pub own_pages: u64,
}

/// How a site differs from its accepted state in one respect.
#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Change {
    Outage,
    File(AcceptedFile),
    Page(PageState),
    BrokenSitemap,
    SitemapSize {
        now: SitemapSize,
        /// At the last event, since a slow slide must be told again too.
        told: SitemapSize,
    },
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
            Change::SitemapSize { now: size, .. } => {
                let sitemap = self.sitemaps.entry(subject).or_default();
                sitemap.highest = size;
                sitemap.last_pages = size.pages;
            }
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

impl AcceptedSitemap {
    /// Takes in a size that is no loss to tell of.
    pub fn follow(&mut self, size: SitemapSize) {
        self.highest.pages = self.highest.pages.max(size.pages);
        self.highest.own_pages = self.highest.own_pages.max(size.own_pages);
        self.last_pages = size.pages;
    }
}

impl Change {
    /// Whether it may be a server's bad moment, and not something that the site means to send.
    pub fn is_failure(&self) -> bool {
        match self {
            Self::Outage | Self::BrokenSitemap | Self::SitemapSize { .. } => true,
            Self::File(file) => *file == AcceptedFile::Absent,
            Self::Page(state) => matches!(state.outcome(), Standing::Error | Standing::Unread),
            Self::FailedExpectation => false,
        }
    }
}
