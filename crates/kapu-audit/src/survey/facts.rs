//! The survey, and what it holds besides the pages.

use std::collections::BTreeMap;

use kapu_author::lint::Finding;
use kapu_fetch::Url;
use kapu_messages::Message;
use kapu_sitemap::Fault;

use super::page::{Page, PageId};
use super::pages::Pages;
use super::referrers::Referrers;
use super::standing::Standing;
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
    /// False if a made-up URL got no clear answer.
    pub knows_missing_pages: bool,
    /// For a missing page that may belong to another project on the same host, its top folder.
    pub foreign_folders: BTreeMap<PageId, String>,
    pub differences: Vec<Difference>,
    /// Whether any request had the crawler's own User-Agent.
    pub has_asked_as_crawler: bool,
    /// Whether some URLs were left out at the limit on pages.
    pub has_reached_limit: bool,
    /// Whether links were left out because they seemed to lead on for ever.
    pub has_met_trap: bool,
    /// Why the crawl ended before its work was done, or could not read a page.
    pub interruptions: Vec<Message>,
    /// What else it could not see.
    pub notes: Vec<Message>,
}

pub struct RobotsFacts {
    pub url: Url,
    /// `None` if a draft took its place, or it is out of reach.
    pub response: Option<Resource>,
    /// Whether kapu has neither the file nor a draft, and so took everything to be allowed.
    pub is_out_of_reach: bool,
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
    /// Whether the crawler gets a page or a redirect, which no check of its address would explain.
    pub is_crawler_served: bool,
}

impl Survey<'_> {
    pub fn is_complete(&self) -> bool {
        !self.has_reached_limit && self.interruptions.is_empty()
    }

    /// Whether it has followed every link that the crawler would, and judged all of every page.
    pub fn has_seen_all(&self) -> bool {
        let has_gap = |page: &Page| page.is_unjudged() || page.is_seen_in_part();
        let has_missed_links = self.has_met_trap || self.home_page_without_html().is_some();
        self.is_complete() && !has_missed_links && !self.pages.audited().any(has_gap)
    }

    /// The home page of a site, if it is not sent as HTML, so that no link on it was read.
    pub fn home_page_without_html(&self) -> Option<&Page> {
        let lacks_html = |page: &&Page| page.content().is_some_and(|content| !content.is_html);
        if self.options.scope.is_site() { self.home_page().filter(lacks_html) } else { None }
    }

    pub fn has_read_a_page(&self) -> bool {
        self.pages.audited().any(|page| page.content().is_some())
    }

    /// That is the right answer for a staging site, and no lack of one.
    pub fn is_behind_password(&self) -> bool {
        let asks_for_password = |page: &Page| page.answer.status() == Some(401);
        self.options.scope.is_staging() && self.home_page().is_some_and(asks_for_password)
    }

    /// Where the start page's redirects end.
    pub fn home_page(&self) -> Option<&Page> {
        self.pages.destination(PageId::START)
    }

    /// That of the home page. It is an error if the redirects to that do not end.
    pub fn standing_of_start(&self) -> Standing {
        self.home_page().map_or(Standing::Error, Page::standing)
    }

    pub fn is_home_page(&self, page: &Page) -> bool {
        self.home_page().is_some_and(|home_page| home_page.id == page.id)
    }

    /// The pages that sitemaps list, each with the first that does.
    pub fn listed_pages(&self) -> impl Iterator<Item = (&Page, &str)> {
        self.pages.all().filter_map(|page| Some((page, page.sitemap.as_deref()?)))
    }
}
