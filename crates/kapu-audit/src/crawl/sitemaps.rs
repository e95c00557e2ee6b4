//! Reads the site's sitemaps, and adds the pages that they list.

use std::ops::ControlFlow;
use std::sync::Arc;

use kapu::Robots;
use kapu::syntax::FileKind;
use kapu_fetch::{Url, robots_url};
use kapu_messages::{Message, count, list, message};
use kapu_sitemap::internal::{BlockingWalk, Opened, Visitor};
use kapu_sitemap::{Entry, Fault};

use super::frontier::Frontier;
use super::origins::Origins;
use super::waiting_list::ListedPage;
use crate::arguments::in_full;
use crate::document::Alternate;
use crate::options::AuditOptions;
use crate::site::{OutOfReach, Resource, ResourceKind, Site};
use crate::survey::SitemapFacts;
use crate::urls::resolve;

/// Where to look if robots.txt names no sitemap: at the root and beside the start page. The second
/// set is tried only if the first gives nothing.
const USUAL_PATHS: [&[&str]; 2] =
    [&["/sitemap.xml", "sitemap.xml"], &["sitemap_index.xml", "sitemap-index.xml"]];

/// A note names this many sitemaps, and counts the others.
const MAX_SITEMAPS_NAMED: usize = 3;

pub struct SitemapReader<'a, 'b> {
    site: &'a dyn Site,
    options: &'a AuditOptions<'a>,
    origins: &'a Origins<'a>,
    frontier: &'a mut Frontier<'b>,
    /// They are only guesses, so a missing file there is no fault.
    guesses: Vec<Url>,
    has_opened_any: bool,
    /// The sitemap of the last entry, which its pages share.
    current: Arc<str>,
    facts: SitemapFacts,
    outside_folder: Vec<Url>,
    /// How many entries are no URLs of the audited origin.
    entries_elsewhere: usize,
    /// On the first guess whose server failed, so that a sitemap may well be there.
    failed_guess: Option<Message>,
}

impl<'a, 'b> SitemapReader<'a, 'b> {
    pub fn new(
        site: &'a dyn Site,
        options: &'a AuditOptions<'a>,
        origins: &'a Origins<'a>,
        frontier: &'a mut Frontier<'b>,
    ) -> Self {
        Self {
            site,
            options,
            origins,
            frontier,
            guesses: Vec::new(),
            has_opened_any: false,
            current: Arc::default(),
            facts: SitemapFacts::default(),
            outside_folder: Vec::new(),
            entries_elsewhere: 0,
            failed_guess: None,
        }
    }

    /// Reads those that `robots` names, or else the usual ones. Also returns its notes.
    pub fn read(mut self, robots: &Robots) -> (SitemapFacts, Vec<Message>) {
        let start = &self.options.start;
        let robots_url = robots_url(start);
        let named: Vec<Url> =
            robots.sitemaps().filter_map(|url| robots_url.join(url).ok()).collect();
        if !named.is_empty() {
            self.walk(named, &robots_url);
        } else {
            for paths in USUAL_PATHS {
                if !self.has_opened_any {
                    self.guesses = paths.iter().filter_map(|path| start.join(path).ok()).collect();
                    self.walk(self.guesses.clone(), &robots_url);
                }
            }
        }
        let mut notes: Vec<Message> = self.note_on_files().into_iter().collect();
        if self.entries_elsewhere > 0 {
            notes.push(message!(
                audit_note_entries_elsewhere,
                number = count(self.entries_elsewhere)
            ));
        }
        (self.facts, notes)
    }

    fn walk(&mut self, sitemaps: Vec<Url>, robots_url: &Url) {
        let mut walk = BlockingWalk::default();
        for url in sitemaps {
            walk.add(url, Some(robots_url));
        }
        walk.run(self);
    }

    fn note_on_files(&self) -> Option<Message> {
        if !self.outside_folder.is_empty() {
            let sitemaps = list(self.outside_folder.iter().map(in_full), MAX_SITEMAPS_NAMED);
            return Some(message!(audit_note_sitemaps_outside, sitemaps));
        }
        if self.failed_guess.is_some() {
            return self.failed_guess.clone();
        }
        let has_none = !self.has_opened_any && !self.facts.has_gaps;
        has_none.then(|| message!(audit_note_no_sitemap))
    }

    fn obstacle(&self, url: &Url) -> Option<Message> {
        if !self.origins.is_own(url.as_str()) {
            return None;
        }
        self.origins.permission(url.as_str()).into_obstacle()
    }

    fn open_named(&mut self, url: &Url) -> Opened {
        if let Some(obstacle) = self.obstacle(url) {
            let message = message!(broken_sitemap_blocked, obstacle);
            if !self.options.fetch_blocked {
                return Opened::Failed(message);
            }
            self.fault(url.as_str(), Fault::fatal(message));
        }
        match self.site.get(url, ResourceKind::Sitemap) {
            Ok(response) => response.into_sitemap(),
            Err(reason) => {
                self.facts.has_gaps = true;
                if matches!(reason, OutOfReach::Outside | OutOfReach::Proxied) {
                    self.outside_folder.push(url.clone());
                }
                Opened::Skipped
            }
        }
    }

    fn open_guess(&mut self, url: &Url) -> Opened {
        if !self.options.fetch_blocked && self.obstacle(url).is_some() {
            return Opened::Skipped;
        }
        let Ok(found) = self.site.get(url, ResourceKind::Sitemap) else { return Opened::Skipped };
        let has_body = found.is_success() || found.broken_body.is_some();
        if !has_body && found.outcome.is_failure() {
            self.facts.has_gaps = true;
            let note =
                message!(audit_note_sitemap_unanswered, url = in_full(url), cause = &found.summary);
            self.failed_guess.get_or_insert(note);
        }
        if !has_body || is_page_for_any_url(&found) {
            return Opened::Skipped;
        }
        found.into_sitemap()
    }

    fn alternates_of(&self, entry: Entry) -> Vec<Alternate> {
        let alternates = entry.alternates.into_iter().map(|alternate| Alternate {
            url: resolve(&self.options.start, &alternate.url),
            language: alternate.hreflang,
            written: alternate.url,
            head_ended_by: None,
        });
        alternates.collect()
    }
}

impl Visitor for SitemapReader<'_, '_> {
    fn open(&mut self, url: &Url) -> Opened {
        let is_guess = self.guesses.contains(url);
        let opened = if is_guess { self.open_guess(url) } else { self.open_named(url) };
        self.has_opened_any |= !matches!(opened, Opened::Skipped);
        opened
    }

    fn entry(&mut self, sitemap: &str, entry: Entry) -> ControlFlow<()> {
        let url = resolve(&self.options.start, &entry.url);
        if let Some(url) = url.filter(|url| self.origins.is_own(url)) {
            if *self.current != *sitemap {
                self.current = sitemap.into();
            }
            let alternates = self.alternates_of(entry);
            let listed = ListedPage { url, sitemap: Arc::clone(&self.current), alternates };
            self.facts.has_gaps |= !self.frontier.add_listed(listed);
        } else {
            self.entries_elsewhere += 1;
        }
        if self.site.reason_to_stop().is_some() {
            self.facts.has_gaps = true;
            return ControlFlow::Break(());
        }
        ControlFlow::Continue(())
    }

    fn fault(&mut self, sitemap: &str, fault: Fault) {
        self.facts.has_gaps |= fault.is_fatal();
        self.facts.faults.push((sitemap.to_owned(), fault));
    }
}

/// Many sites answer every unknown URL with a page. One that is served as XML was meant as a sitemap.
fn is_page_for_any_url(response: &Resource) -> bool {
    let start = response.start_of_body();
    let start_text = String::from_utf8_lossy(start);
    if start_text.contains("<urlset") || start_text.contains("<sitemapindex") {
        return false;
    }
    match response.header("content-type") {
        Some(content_type) if content_type.contains("html") => true,
        Some(content_type) if content_type.contains("xml") => false,
        _ => FileKind::of(start) == FileKind::Html,
    }
}
