//! Files what each visit has found, and adds the pages that it leads to.

use std::collections::HashMap;
use std::mem;
use std::sync::Arc;

use kapu_messages::{Message, count, message};

use super::blocked_assets::BlockedAssets;
use super::origins::{Origins, Permission};
use super::reader::Visit;
use super::waiting_list::{ListedPage, WaitingList};
use crate::document::{self, Link};
use crate::options::{AuditOptions, Scope};
use crate::site::KnownPage;
use crate::survey::{
    Alternate, Asset, Edge, MAX_REDIRECTS, PageId, Pages, Role, faults_in, is_default_language,
};
use crate::urls::{origin_of, path_of, site_name_of};

/// Twice the files that a folder may have, and about 2 GB of memory.
const MAX_PAGES: usize = 2_000_000;

/// A single page's redirects, its canonical, and a version in each of many languages.
const MAX_PAGES_FOR_ONE_URL: usize = 100;

/// About 40 MB. Of a sitemap's entries past that, only the blocked ones are noted.
const MAX_WAITING: usize = 200_000;

/// Blocked URLs cost no request, so this many are still noted past the limit on pages.
const MAX_BLOCKED_PAST_LIMIT: usize = 10_000;

/// A server that gives one page for `/a/`, `/a/b/`, `/a/b/b/` and so on has no end.
const MAX_COPIES_IN_A_ROW: usize = 2;

/// Cloudflare's own links, such as those of hidden e-mail addresses, give a 404 by design.
const CLOUDFLARE_FOLDER: &str = "/cdn-cgi/";

pub struct Frontier<'a> {
    options: &'a AuditOptions<'a>,
    origins: &'a Origins<'a>,
    max_pages: usize,
    pub pages: Pages,
    /// One for each page.
    trails: Vec<Trail>,
    waiting: WaitingList,
    /// Of the pages that were taken off the waiting list, until they are recorded.
    alternates_from_sitemaps: HashMap<PageId, Vec<document::Alternate>>,
    pub blocked_assets: BlockedAssets,
    /// For each subdomain, and each other scheme or port of the site, the pages that refer to it.
    pub pages_by_related_origin: HashMap<String, Vec<PageId>>,
    pub has_reached_limit: bool,
    pub has_met_trap: bool,
    has_links_to_twin: bool,
    has_cloudflare_links: bool,
    has_alternates_elsewhere: bool,
}

/// How the crawl first came to a page.
#[derive(Clone, Copy, Default)]
struct Trail {
    /// The redirects in a row just before it.
    redirects: usize,
    /// The body of the page that links to it.
    body_hash: Option<u64>,
    /// How many pages in a row before that one had the same body.
    copies: usize,
}

impl<'a> Frontier<'a> {
    /// It holds the start page.
    pub fn new(options: &'a AuditOptions<'a>, origins: &'a Origins<'a>) -> Self {
        let max_pages = match options.scope {
            Scope::Site { max_pages, .. } => max_pages.clamp(1, MAX_PAGES),
            Scope::Page => MAX_PAGES_FOR_ONE_URL,
        };
        let mut frontier = Self {
            options,
            origins,
            max_pages,
            pages: Pages::default(),
            trails: Vec::new(),
            waiting: WaitingList::default(),
            alternates_from_sitemaps: HashMap::new(),
            blocked_assets: BlockedAssets::default(),
            pages_by_related_origin: HashMap::new(),
            has_reached_limit: false,
            has_met_trap: false,
            has_links_to_twin: false,
            has_cloudflare_links: false,
            has_alternates_elsewhere: false,
        };
        frontier.discover(options.start.as_str(), Role::Audited, Trail::default());
        frontier
    }

    /// The URL of the page, if it is to be fetched.
    pub fn url_to_visit(&self, id: PageId) -> Option<Arc<str>> {
        let page = &self.pages[id];
        let may_fetch = page.is_allowed() || self.options.fetch_blocked;
        if may_fetch && page.role != Role::PastLimit { Some(Arc::clone(&page.url)) } else { None }
    }

    /// Sitemaps get half of the limit on pages at first. Otherwise a large one would take it all,
    /// and no link or canonical that leads elsewhere would be checked.
    ///
    /// False if there is no room even to remember the entry.
    pub fn add_listed(&mut self, entry: ListedPage) -> bool {
        let has_room = self.pages.len() < self.max_pages / 2;
        if has_room || self.pages.find(&entry.url).is_some() {
            self.admit(entry);
            return true;
        }
        if self.waiting.len() < self.max_pages.max(MAX_WAITING) {
            self.waiting.add(entry);
            return true;
        }
        self.has_reached_limit = true;
        if matches!(self.origins.permission(&entry.url), Permission::Blocked(_)) {
            self.admit(entry);
        }
        false
    }

    /// Sitemaps that leave the links a tenth of the limit are read whole.
    pub fn admit_waiting_if_all_fit(&mut self) {
        if self.pages.len() + self.waiting.len() <= self.max_pages * 9 / 10 {
            self.admit_waiting();
        }
    }

    /// Gives the sitemaps' other entries whatever the links have left of the limit.
    pub fn admit_waiting(&mut self) {
        for entry in mem::take(&mut self.waiting).into_rest() {
            self.admit(entry);
        }
    }

    /// Takes a file of a folder, unless it has been read under one of its URLs.
    pub fn add_known(&mut self, spellings: &KnownPage) {
        let mut found = spellings.iter().filter_map(|url| self.pages.find(url.as_str()));
        let is_covered =
            found.any(|id| self.pages[id].answer.status().is_none_or(|status| status == 200));
        if !is_covered && let Some(url) = spellings.first() {
            self.discover(url.as_str(), Role::Audited, Trail::default());
        }
    }

    pub fn record(&mut self, id: PageId, visit: Visit) {
        self.pages[id].answer = visit.answer;
        if self.pages[id].role != Role::Audited {
            self.add_alternates(id, &visit.alternates);
            let redirect = self.pages[id].answer.redirect();
            self.pages[id].redirect_target =
                redirect.and_then(|redirect| self.pages.find(&redirect.target));
            return;
        }
        // Near the limit on pages, what decides this page's standing comes first.
        self.follow_redirect(id);
        if self.pages[id].answer.redirect().is_none()
            && let Some(canonical) = self.pages[id].other_canonical().map(str::to_owned)
        {
            self.pages[id].canonical_target = self.discover_named(id, &canonical);
        }
        let from_sitemaps = self.alternates_from_sitemaps.remove(&id).unwrap_or_default();
        self.add_alternates(id, &from_sitemaps);
        self.add_alternates(id, &visit.alternates);
        self.follow_links(id, &visit.links, visit.body_hash);
        self.add_assets(id, visit.assets);
        for origin in visit.related_origins {
            self.pages_by_related_origin.entry(origin).or_default().push(id);
        }
    }

    pub fn notes(&self) -> Vec<Message> {
        let mut notes = Vec::new();
        let number = count(self.max_pages);
        if self.has_reached_limit && self.options.scope.is_site() {
            notes.push(message!(audit_note_page_limit, number));
        } else if self.has_reached_limit {
            notes.push(message!(audit_note_alternate_limit, number));
        }
        if self.has_met_trap {
            notes.push(message!(audit_note_endless_links));
        }
        if self.has_links_to_twin {
            notes.push(message!(audit_note_links_to_twin));
        }
        if self.has_cloudflare_links {
            notes.push(message!(audit_note_cloudflare_links));
        }
        if self.has_alternates_elsewhere {
            notes.push(message!(audit_note_alternates_elsewhere));
        }
        notes
    }

    fn admit(&mut self, entry: ListedPage) {
        let Some(id) = self.discover(&entry.url, Role::Audited, Trail::default()) else { return };
        self.pages[id].sitemap.get_or_insert(entry.sitemap);
        self.add_alternates(id, &entry.alternates);
    }

    /// The page at `url`. A new one is added, to be read later, unless the limit has been reached.
    fn discover(&mut self, url: &str, role: Role, trail: Trail) -> Option<PageId> {
        if let Some(id) = self.pages.find(url) {
            return Some(id);
        }
        let blocked_by = self.origins.permission(url).into_obstacle();
        let mut role = role;
        if self.pages.len() >= self.max_pages {
            self.has_reached_limit = true;
            if blocked_by.is_none() || self.pages.len() >= self.max_pages + MAX_BLOCKED_PAST_LIMIT {
                return None;
            }
            role = Role::PastLimit;
        }
        self.trails.push(trail);
        let id = self.pages.add(url, role, blocked_by);
        if let Some(entry) = self.waiting.take(url) {
            self.pages[id].sitemap = Some(entry.sitemap);
            self.alternates_from_sitemaps.insert(id, entry.alternates);
        }
        Some(id)
    }

    /// The page that page `id` names as its canonical or alternate, if it is on the same origin.
    fn discover_named(&mut self, id: PageId, url: &str) -> Option<PageId> {
        let page = &self.pages[id];
        if origin_of(url) != origin_of(&page.url) {
            return None;
        }
        if page.role != Role::Audited {
            return self.pages.find(url);
        }
        let role = if self.options.scope.is_site() { Role::Audited } else { Role::Consulted };
        self.discover(url, role, Trail::default())
    }

    fn follow_redirect(&mut self, id: PageId) {
        let Some(redirect) = self.pages[id].answer.redirect() else { return };
        let target = redirect.target.clone();
        if self.options.scope.is_site() && !self.origins.is_own(&target) {
            return;
        }
        let redirects = self.trails[id.index()].redirects + 1;
        self.pages[id].redirect_target = if redirects > MAX_REDIRECTS {
            self.pages.find(&target)
        } else {
            self.discover(&target, Role::Audited, Trail { redirects, ..Trail::default() })
        };
    }

    /// A nofollow link is followed too, since the page behind it belongs to the site all the same.
    fn follow_links(&mut self, id: PageId, links: &[Link], body_hash: u64) {
        let before = self.trails[id.index()];
        let copies = if before.body_hash == Some(body_hash) { before.copies + 1 } else { 0 };
        let trail = Trail { redirects: 0, body_hash: Some(body_hash), copies };

        let mut edges = Vec::with_capacity(links.len());
        for link in links {
            if let Some(target) = self.target_of(&link.url, trail)
                && target != id
            {
                self.pages[target].has_full_link |= link.is_full_url;
                edges.push(Edge { target, is_followed: !link.is_nofollow });
            }
        }
        edges.sort_unstable_by_key(|edge| (edge.target, !edge.is_followed));
        edges.dedup_by_key(|edge| edge.target);
        edges.shrink_to_fit();
        self.pages[id].links = edges;
    }

    fn target_of(&mut self, url: &str, trail: Trail) -> Option<PageId> {
        if let Some(id) = self.pages.find(url) {
            return Some(id);
        }
        if !self.origins.is_own(url) {
            return self.listed_page_at_twin(url);
        }
        if path_of(url).starts_with(CLOUDFLARE_FOLDER) {
            self.has_cloudflare_links = true;
            return None;
        }
        if trail.copies >= MAX_COPIES_IN_A_ROW {
            self.has_met_trap = true;
            return None;
        }
        self.discover(url, Role::Audited, trail)
    }

    /// Old links still say `http://`, or differ in their `www.`. They keep a page from being an orphan.
    fn listed_page_at_twin(&mut self, url: &str) -> Option<PageId> {
        let start = self.options.start.as_str();
        if site_name_of(url) != site_name_of(start) {
            return None;
        }
        self.has_links_to_twin = true;
        let own_url = [origin_of(start), path_of(url)].concat();
        if self.waiting.has(&own_url) {
            return self.discover(&own_url, Role::Audited, Trail::default());
        }
        let id = self.pages.find(&own_url)?;
        self.pages[id].sitemap.as_ref().map(|_| id)
    }

    fn add_alternates(&mut self, id: PageId, entries: &[document::Alternate]) {
        if entries.is_empty() {
            return;
        }
        self.pages[id].hreflang_faults.extend(faults_in(entries));
        for entry in entries.iter().filter(|entry| entry.head_ended_by.is_none()) {
            let Some(url) = &entry.url else { continue };
            self.has_alternates_elsewhere |= origin_of(url) != origin_of(&self.pages[id].url);
            if let Some(target) = self.discover_named(id, url) {
                let is_default = is_default_language(&entry.language);
                self.pages[id].alternates.push(Alternate { target, is_default });
            }
        }
        let alternates = &mut self.pages[id].alternates;
        alternates.sort_unstable();
        alternates.dedup();
    }

    fn add_assets(&mut self, id: PageId, assets: Vec<Asset>) {
        // What a blocked page needs makes no difference to a crawler.
        if self.pages[id].is_allowed() {
            for asset in &assets {
                self.blocked_assets.add_if_blocked(id, asset);
            }
        }
        if !self.options.scope.is_site() {
            self.pages[id].assets = assets;
        }
    }
}
