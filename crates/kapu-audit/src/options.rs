//! What the caller decides about an audit.

use std::num::NonZeroUsize;
use std::time::Duration;

use kapu::Agent;
use kapu_fetch::Url;

use crate::render::Browser;
use crate::selection::Selection;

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
    /// The time between requests, in place of the Crawl-delay.
    pub delay: Option<Duration>,
    /// The most requests at once. A Crawl-delay prevails over it.
    pub concurrency: Option<NonZeroUsize>,
    /// Where to run the pages' scripts. Without it, they are not run.
    pub browser: Option<&'a Browser>,
    /// Whether to take pictures of a single page that is rendered.
    pub wants_screenshots: bool,
    /// The findings to report.
    pub selection: Selection,
}

/// How far an audit goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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
    pub(crate) fn is_site(self) -> bool {
        matches!(self, Self::Site { .. })
    }

    pub(crate) fn is_staging(self) -> bool {
        matches!(self, Self::Site { is_staging: true, .. })
    }
}
