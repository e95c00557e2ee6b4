//! Reads the pages one after another, and adds those that they lead to.
//!
//! A page is passed around as its index in `auditor.pages`, since that list grows meanwhile.

use std::time::{Duration, SystemTime};

use kapu::syntax::FileKind;
use kapu::tags::PageTags;
use kapu_fetch::Url;
use kapu_messages::message;

use super::auditor::Auditor;
use super::robots_files::read_robots_for;
use crate::arguments::in_full;
use crate::charset::decode_page;
use crate::links::{ReferenceKind, references};
use crate::observation::{Directives, Observation};
use crate::options::Scope;
use crate::page::{Asset, AssetKind};
use crate::resource::{MEBIBYTE, Resource, ResourceKind};

/// The index of the page that the audit starts at.
const START_PAGE: usize = 0;

/// How far an audit has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress {
    /// The pages that it is done with.
    pub pages_read: usize,
    /// All pages that it knows of so far.
    pub pages_found: usize,
    /// The time that it leaves between requests.
    pub delay: Duration,
}

impl Progress {
    pub(super) fn of(auditor: &Auditor<'_>, pages_read: usize) -> Self {
        Self { pages_read, pages_found: auditor.pages.len(), delay: auditor.delay }
    }
}

pub fn crawl(auditor: &mut Auditor<'_>, on_progress: &mut impl FnMut(Progress)) {
    visit_from(auditor, START_PAGE, on_progress);
    if auditor.site.is_interrupted() {
        return;
    }
    let first_unlinked = auditor.pages.len();
    discover_unlinked_pages(auditor);
    visit_from(auditor, first_unlinked, on_progress);
}

/// Visits the pages from `index` on, including those that are found along the way.
fn visit_from(auditor: &mut Auditor<'_>, mut index: usize, on_progress: &mut impl FnMut(Progress)) {
    while index < auditor.pages.len() && !auditor.site.is_interrupted() {
        on_progress(Progress::of(auditor, index));
        visit(auditor, index);
        index += 1;
    }
}

/// Adds the files of a folder that no link or sitemap has led to.
///
/// A file can have two URLs. `/docs/` may have been found as `/docs/index.html`, and `/about.html`
/// as `/about`.
fn discover_unlinked_pages(auditor: &mut Auditor<'_>) {
    for url in auditor.site.known_pages() {
        let with_index_file = format!("{url}index.html");
        let without_extension = url.as_str().trim_end_matches(".html");
        let is_found =
            |other: &str| Url::parse(other).is_ok_and(|url| auditor.pages.contains(&url));
        if !is_found(&with_index_file) && !is_found(without_extension) {
            auditor.discover(&url);
        }
    }
}

fn visit(auditor: &mut Auditor<'_>, index: usize) {
    let page = &mut auditor.pages[index];
    if !page.allowed && !auditor.options.fetch_blocked {
        return;
    }
    let Some(response) = auditor.site.get(&page.url, ResourceKind::Page) else { return };

    page.status = response.status();
    match page.status {
        Some(200..300) => read_page(auditor, index, &response),
        Some(300..400) => follow_redirect(auditor, index, &response),
        Some(_) => {}
        None => page.error = Some(response.summary),
    }
}

fn follow_redirect(auditor: &mut Auditor<'_>, index: usize, response: &Resource) {
    let Some(target) = redirect_target(&auditor.pages[index].url, response) else { return };
    if auditor.origins.is_own(&target) || auditor.options.scope == Scope::Page {
        read_robots_for(auditor, &target);
        auditor.discover(&target);
    } else if index == START_PAGE {
        auditor.recorder.note(message!(audit_note_start_redirects, url = in_full(&target)));
    }
    auditor.pages[index].redirect = Some(target);
}

fn redirect_target(url: &Url, response: &Resource) -> Option<Url> {
    let mut target = url.join(response.header("location")?).ok()?;
    if !target.scheme().starts_with("http") {
        return None;
    }
    target.set_fragment(None);
    Some(target)
}

fn read_page(auditor: &mut Auditor<'_>, index: usize, response: &Resource) {
    let url = auditor.pages[index].url.clone();
    let mut tags = PageTags::default();
    for value in response.header_values("x-robots-tag") {
        tags.add_header(value);
    }
    if !is_html(response) {
        record_directives(auditor, index, &tags);
        return;
    }

    let max_bytes = ResourceKind::Page.max_body_bytes();
    if response.body.len() == max_bytes {
        let mebibytes = max_bytes / MEBIBYTE;
        auditor.recorder.note(message!(audit_note_page_cut, mebibytes, url = in_full(&url)));
    }
    let html = decode_page(response);
    tags.add_html(html.as_bytes());
    record_directives(auditor, index, &tags);

    for reference in references(&html, &url) {
        match reference.kind {
            ReferenceKind::Asset(kind) => check_asset(auditor, index, kind, reference.url),
            ReferenceKind::Link { is_nofollow } => {
                follow_link(auditor, index, is_nofollow, &reference.url);
            }
        }
    }
}

fn is_html(response: &Resource) -> bool {
    match response.header("content-type") {
        Some(content_type) => content_type.to_lowercase().contains("html"),
        None => FileKind::of(&response.body) == FileKind::Html,
    }
}

fn record_directives(auditor: &mut Auditor<'_>, index: usize, tags: &PageTags) {
    let agent = auditor.options.agent;
    let rules = tags.for_agent(agent);
    let page = &mut auditor.pages[index];
    page.set_rules(&rules);

    let noindex = rules.noindex_at(SystemTime::now());
    auditor.recorder.observe(&Observation::Directives(Directives { page, tags, agent, noindex }));
}

fn check_asset(auditor: &mut Auditor<'_>, index: usize, kind: AssetKind, url: Url) {
    // A single page has few assets, so even the robots.txt of an unrelated host, such as a CDN, is
    // read for it.
    let is_single_page = auditor.options.scope == Scope::Page;
    if is_single_page || auditor.origins.is_related(&url) {
        read_robots_for(auditor, &url);
    }

    let page = &mut auditor.pages[index];
    let blocked_by = auditor.origins.obstacle(&url);
    let obstacle = blocked_by.as_ref();
    auditor.recorder.observe(&Observation::Asset { page, kind, url: &url, obstacle });
    if is_single_page {
        let allowed = auditor.origins.is_allowed(&url);
        page.assets.push(Asset { url, kind, allowed, blocked_by });
    }
}

/// A nofollow link is followed too, since the page behind it belongs to the site all the same.
fn follow_link(auditor: &mut Auditor<'_>, index: usize, is_nofollow: bool, url: &Url) {
    if auditor.options.scope == Scope::Page {
        return;
    }
    if auditor.origins.is_related(url) {
        read_robots_for(auditor, url);
    }
    if !auditor.origins.is_own(url) {
        return;
    }

    let page = &auditor.pages[index];
    let blocked_by = auditor.origins.obstacle(url);
    let obstacle = blocked_by.as_ref();
    auditor.recorder.observe(&Observation::Link { page, is_nofollow, url, obstacle });
    auditor.discover(url);
}
