//! The things that an audit sees, as its rules get them.

use kapu::Agent;
use kapu::tags::{PageTags, Statement};
use kapu_fetch::Url;
use kapu_messages::Message;
use kapu_sitemap::Fault;

use crate::page::{AssetKind, Page};
use crate::resource::Resource;

/// A page with more has them by accident, and comparing each with each would take long.
const MAX_CHECKED_STATEMENTS: usize = 200;

/// One thing that an audit has seen. An `obstacle` is what blocks the `url` beside it, if anything.
pub enum Observation<'a> {
    /// The answer to the request for the site's robots.txt.
    RobotsFile { url: &'a Url, response: &'a Resource },
    /// A file named like a robots.txt, on a site that has none in the right place.
    StrayRobotsFile { url: &'a Url },
    /// The answer to the request for the robots.txt of a subdomain, or of another scheme or port.
    RelatedRobotsFile { url: &'a Url, response: &'a Resource, site_has_rules: bool },
    /// Something that is wrong with a sitemap.
    SitemapFault { sitemap: &'a str, fault: &'a Fault },
    /// A page of the site in a sitemap.
    SitemapEntry { sitemap: &'a str, url: &'a Url, obstacle: Option<&'a Message> },
    /// The meta tags and headers of a page that was read.
    Directives(Directives<'a>),
    /// A file that `page` needs.
    Asset { page: &'a Page, kind: AssetKind, url: &'a Url, obstacle: Option<&'a Message> },
    /// A link from `page` to another page of the site.
    Link { page: &'a Page, is_nofollow: bool, url: &'a Url, obstacle: Option<&'a Message> },
    /// After the crawl, a page that a sitemap lists. Its redirects end at `destination`, which is
    /// the page itself if it has none.
    ListedPage { page: &'a Page, destination: &'a Page },
    /// After the crawl, all pages of a site that is meant to stay out of search.
    StagingSite { pages: &'a [Page] },
}

/// What a page tells crawlers.
pub struct Directives<'a> {
    pub page: &'a Page,
    pub tags: &'a PageTags,
    pub agent: Agent<'a>,
    /// What keeps the page out of the agent's index at present.
    pub noindex: Option<&'a Statement>,
}

impl Directives<'_> {
    /// The statements that address the agent, including those that others override.
    pub fn statements(&self) -> Vec<&Statement> {
        self.tags.statements_for(self.agent).take(MAX_CHECKED_STATEMENTS).collect()
    }
}
