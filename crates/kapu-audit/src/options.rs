//! What the caller decides about an audit.

use std::time::Duration;

use kapu::Agent;
use kapu_fetch::Url;

/// A page and five redirects.
const MAX_PAGES_FOR_ONE_URL: usize = 6;

/// What to audit, and how.
pub struct AuditOptions<'a> {
    /// The first page. Its origin is the site.
    pub start: Url,
    /// Whose view to take.
    pub agent: Agent<'a>,
    /// A robots.txt to go by in place of the site's own.
    pub draft: Option<&'a [u8]>,
    /// Read blocked pages too, which only the owner may decide.
    pub fetch_blocked: bool,
    /// The whole site, or one page.
    pub scope: Scope,
    /// The time between requests. Without one, the Crawl-delay, or else a tenth of a second.
    pub delay: Option<Duration>,
}

/// How far an audit goes.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Scope {
    /// Sitemaps and links within the origin.
    Site {
        /// Stop after this many pages.
        max_pages: usize,
        /// The site is meant to stay out of search.
        is_staging: bool,
    },
    /// The start page, its redirects and its assets.
    Page,
}

impl Scope {
    pub(crate) fn max_pages(self) -> usize {
        match self {
            Self::Site { max_pages, .. } => max_pages,
            Self::Page => MAX_PAGES_FOR_ONE_URL,
        }
    }

    pub(crate) fn is_staging(self) -> bool {
        matches!(self, Self::Site { is_staging: true, .. })
    }
}
