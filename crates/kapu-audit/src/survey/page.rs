//! One URL of the site, and where it leads.

use std::sync::Arc;

use kapu::Agent;
use kapu::tags::Statement;
use kapu_messages::Message;
use serde::Serialize;

use super::answer::{Answer, Content};
use super::hreflang::HreflangFault;
use crate::document::AssetKind;
use crate::site::OutOfReach;
use crate::urls::{are_equivalent, stem_of};

/// A page with more has them by accident, and comparing each with each would take long.
const MAX_CHECKED_STATEMENTS: usize = 200;

/// The place of a page in the order in which they were found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct PageId(u32);

impl PageId {
    pub const START: Self = Self(0);

    pub fn at(index: usize) -> Self {
        Self(index.try_into().expect("the limit on pages is far lower"))
    }

    pub fn index(self) -> usize {
        self.0 as usize
    }
}

pub struct Page {
    pub id: PageId,
    /// As it was first spelt, without a fragment.
    pub url: Arc<str>,
    pub role: Role,
    /// A phrase such as "line 2 of robots.txt (Disallow: /private)".
    pub blocked_by: Option<Message>,
    /// The first sitemap that lists it.
    pub sitemap: Option<Arc<str>>,
    pub answer: Answer,
    /// Whether some link to it is written with the host.
    pub has_full_link: bool,
    pub has_endless_redirects: bool,
    /// Whether its canonical redirects to it, so that it is the URL to index after all.
    pub has_canonical_that_leads_back: bool,
    /// `None` also where the target is on another site, or past the limit on pages.
    pub redirect_target: Option<PageId>,
    /// Likewise, and where the page is its own canonical.
    pub canonical_target: Option<PageId>,
    /// Its links to other pages of the site, each target once and in their order.
    pub links: Vec<Edge>,
    /// Its hreflang entries within the site, from its head, its headers and the sitemaps.
    pub alternates: Vec<Alternate>,
    pub hreflang_faults: Vec<HreflangFault>,
    /// Kept only when a single page is audited.
    pub assets: Vec<Asset>,
}

/// What an audit wants with a page.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    Audited,
    /// A single page names it as its canonical or alternate. It is read, but not reported.
    Consulted,
    /// It is blocked, and was found past the limit on pages. It is known only by what leads to it.
    PastLimit,
}

#[derive(Clone, Copy)]
pub struct Edge {
    pub target: PageId,
    /// False if every link to the target is marked nofollow.
    pub is_followed: bool,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Alternate {
    pub target: PageId,
    /// Whether it is the `x-default`.
    pub is_default: bool,
}

/// The same for the URLs that give one file, such as `/a/` and `/a/index.html`.
#[derive(PartialEq, Eq, Hash)]
pub struct TwinKey {
    text_hash: u64,
    stem: String,
}

/// A file that a page needs.
#[derive(Debug, Serialize)]
pub struct Asset {
    /// Where it is.
    pub url: String,
    /// What it is.
    pub kind: AssetKind,
    /// `None` if the robots.txt of its origin was not read.
    pub allowed: Option<bool>,
    /// What blocks it.
    pub blocked_by: Option<Message>,
}

impl Page {
    /// A page that has been found, but not fetched.
    pub fn new(id: PageId, url: Arc<str>, role: Role, blocked_by: Option<Message>) -> Self {
        Self {
            id,
            url,
            role,
            blocked_by,
            sitemap: None,
            answer: Answer::NotAsked,
            has_full_link: false,
            has_endless_redirects: false,
            has_canonical_that_leads_back: false,
            redirect_target: None,
            canonical_target: None,
            links: Vec::new(),
            alternates: Vec::new(),
            hreflang_faults: Vec::new(),
            assets: Vec::new(),
        }
    }

    pub fn is_allowed(&self) -> bool {
        self.blocked_by.is_none()
    }

    pub fn content(&self) -> Option<&Content> {
        self.answer.content()
    }

    pub fn noindex(&self) -> Option<&Statement> {
        self.content()?.noindex.as_ref()
    }

    /// The URL that it wants indexed in its place, if that is another.
    pub fn other_canonical(&self) -> Option<&str> {
        let canonical = self.content()?.canonical.as_deref()?;
        if self.has_canonical_that_leads_back || are_equivalent(canonical, &self.url) {
            None
        } else {
            Some(canonical)
        }
    }

    /// Whether it is HTML that a crawler reads, and no redirect or missing page.
    pub fn is_web_page(&self) -> bool {
        let is_real = |content: &Content| {
            content.is_html && content.redirect.is_none() && content.not_found.is_none()
        };
        self.is_allowed() && self.content().is_some_and(is_real)
    }

    /// Whether the crawler may fetch it, and kapu has tried but cannot say what it would find.
    pub fn is_unjudged(&self) -> bool {
        let is_unknown = match &self.answer {
            Answer::OutOfReach(reason) => *reason != OutOfReach::Outside,
            Answer::Denied { .. } => true,
            other => other.is_server_failure(),
        };
        is_unknown && self.is_allowed()
    }

    pub fn is_seen_in_part(&self) -> bool {
        self.content().is_some_and(Content::is_seen_in_part)
    }

    /// `None` if it has not been read.
    pub fn twin_key(&self) -> Option<TwinKey> {
        Some(TwinKey { text_hash: self.content()?.text_hash, stem: stem_of(&self.url) })
    }

    pub fn is_twin_of(&self, other: &Self) -> bool {
        self.content().is_some() && self.twin_key() == other.twin_key()
    }

    /// The pages that a crawler goes on to by the links of this one.
    pub fn followed_links(&self) -> impl Iterator<Item = PageId> {
        let links = if self.may_follow_links() { self.links.as_slice() } else { &[] };
        links.iter().filter(|link| link.is_followed).map(|link| link.target)
    }

    /// Whether a crawler goes from here to `target`.
    pub fn has_followed_link_to(&self, target: PageId) -> bool {
        let place = self.links.binary_search_by_key(&target, |link| link.target);
        self.may_follow_links() && place.is_ok_and(|index| self.links[index].is_followed)
    }

    fn may_follow_links(&self) -> bool {
        self.is_allowed() && self.content().is_some_and(|content| content.rules.may_follow_links())
    }

    /// The statements that address `agent`, including those that others override.
    pub fn statements_for(&self, agent: Agent<'_>) -> Vec<&Statement> {
        let Some(content) = self.content() else { return Vec::new() };
        content.tags.statements_for(agent).take(MAX_CHECKED_STATEMENTS).collect()
    }
}
