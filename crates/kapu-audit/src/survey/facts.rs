//! The survey, and what it holds besides the pages.

use kapu_author::lint::Finding;
use kapu_fetch::Url;
use kapu_messages::Message;
use kapu_sitemap::Fault;

use super::page::{Page, PageId};
use super::pages::Pages;
use super::referrers::Referrers;
use crate::document::AssetKind;
use crate::options::AuditOptions;
use crate::site::Resource;

pub struct Survey<'a> {
    pub options: &'a AuditOptions<'a>,
    pub pages: Pages,
    pub referrers: Referrers,
    pub robots: RobotsFacts,
    pub sitemaps: SitemapFacts,
    /// In the order in which they were found.
    pub blocked_assets: Vec<BlockedAsset>,
    /// Set if the site does not say that a made-up URL is missing.
    pub made_up_url: Option<MadeUpUrl>,
    pub differences: Vec<Difference>,
    /// Whether some URLs were left out at the limit on pages.
    pub has_reached_limit: bool,
    /// Why the crawl ended before its work was done, or could not read a page.
    pub interruptions: Vec<Message>,
    /// What else it could not see.
    pub notes: Vec<Message>,
}

pub struct RobotsFacts {
    pub url: Url,
    /// `None` if a draft took its place, or it is out of reach.
    pub response: Option<Resource>,
    pub has_groups: bool,
    pub lint_findings: Vec<Finding>,
    /// Files named like a robots.txt, on a site that has none in the right place.
    pub stray_files: Vec<Url>,
    pub absent_elsewhere: Vec<AbsentFile>,
}

/// The robots.txt that a subdomain, or another scheme or port of the site, does not have.
pub struct AbsentFile {
    pub url: Url,
    /// Those that refer to that origin.
    pub pages: Vec<PageId>,
}

#[derive(Default)]
pub struct SitemapFacts {
    /// Each with the URL of its sitemap.
    pub faults: Vec<(String, Fault)>,
    /// Whether one could not be read, or not to its end.
    pub has_gaps: bool,
}

pub struct BlockedAsset {
    pub url: String,
    pub kind: AssetKind,
    pub obstacle: Message,
    /// The allowed pages that need it. There is at least one.
    pub pages: Vec<PageId>,
}

pub struct MadeUpUrl {
    pub url: String,
    /// The page that it redirects to, if it does not answer by itself.
    pub redirects_to: Option<String>,
}

/// A URL that answers kapu and the crawler's User-Agent differently.
pub struct Difference {
    pub url: String,
    pub for_kapu: Message,
    pub for_crawler: Message,
    pub is_kapu_refused: bool,
}

impl Survey<'_> {
    pub fn is_complete(&self) -> bool {
        !self.has_reached_limit && self.interruptions.is_empty()
    }

    /// Where the start page's redirects end.
    pub fn home_page(&self) -> Option<&Page> {
        self.pages.destination(PageId::START)
    }

    /// The pages that sitemaps list, each with the first that does.
    pub fn listed_pages(&self) -> impl Iterator<Item = (&Page, &str)> {
        self.pages.all().filter_map(|page| Some((page, page.sitemap.as_deref()?)))
    }
}
