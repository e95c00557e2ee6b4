//! The steps of a crawl, in their order.

use std::num::NonZeroUsize;
use std::time::Duration;

use kapu_fetch::Url;

use super::disguise::difference_at;
use super::foreign_folders::foreign_folders;
use super::frontier::Frontier;
use super::made_up::{MissingPages, probe};
use super::origins::Origins;
use super::pace::choose_pace;
use super::pool::visit_from;
use super::reader::Reader;
use super::robots_file::read_own_robots;
use super::sitemaps::SitemapReader;
use crate::options::AuditOptions;
use crate::site::{ResourceKind, Site};
use crate::survey::{
    AbsentFile, Difference, PageId, Pages, Referrers, RobotsFacts, SitemapFacts, Survey,
};
use crate::urls::origin_of;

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

/// `on_progress` is called before the sitemaps are read, and before each page.
pub fn survey<'a>(
    site: &dyn Site,
    options: &'a AuditOptions<'a>,
    mut on_progress: impl FnMut(Progress),
) -> Survey<'a> {
    let (robots_file, mut robots) = read_own_robots(site, options);
    let policy = robots_file.policy_for(options.agent);
    let pace = site.set_pace(&options.start, choose_pace(options, policy.requested_crawl_delay()));
    let mut show_progress = |pages_read, pages_found| {
        on_progress(Progress { pages_read, pages_found, delay: pace.delay });
    };
    show_progress(0, 1);

    let origins = Origins::new(site, options.agent, &options.start, policy);
    let mut frontier = Frontier::new(options, &origins);
    let mut notes = Vec::new();
    let mut sitemaps = SitemapFacts::default();
    if options.scope.is_site() {
        let sitemap_reader = SitemapReader::new(site, options, &origins, &mut frontier);
        (sitemaps, notes) = sitemap_reader.read(&robots_file);
        frontier.admit_waiting_if_all_fit();
    }

    let mut reader = Reader::new(site, options, &origins);
    let mut made_up_url = None;
    let missing_pages = probe(&reader, &origins, options);
    let knows_missing_pages = !matches!(missing_pages, MissingPages::Unknown(_));
    match missing_pages {
        MissingPages::AreKeptOut => {}
        MissingPages::Answer(url, missing_page) => {
            made_up_url = Some(url);
            reader.missing_page = missing_page;
        }
        MissingPages::Unknown(note) => notes.push(note),
    }

    visit_all(site, &mut frontier, &reader, pace.concurrency, &mut show_progress);

    let differences = differences(site, options, &robots, &frontier.pages, &reader);
    robots.absent_elsewhere.extend(absent_files(&origins, &mut frontier));
    let mut interruptions = site.local_failures();
    interruptions.extend(site.reason_to_stop());
    let notes = [site.notes(), frontier.notes(), notes].concat();
    Survey {
        options,
        referrers: Referrers::of(&frontier.pages),
        foreign_folders: foreign_folders(site, &frontier.pages),
        pages: frontier.pages,
        robots,
        sitemaps,
        blocked_assets: frontier.blocked_assets.into_list(),
        made_up_url,
        knows_missing_pages,
        differences,
        has_asked_as_crawler: site.can_ask_as_crawler(),
        has_reached_limit: frontier.has_reached_limit,
        has_met_trap: frontier.has_met_trap,
        interruptions,
        notes: notes.into_iter().chain(origins.note()).chain(reader.notes()).collect(),
    }
}

/// Follows the links first. The rest of the sitemaps' entries come next, and then the files of a
/// folder that nothing has led to.
fn visit_all(
    site: &dyn Site,
    frontier: &mut Frontier<'_>,
    reader: &Reader<'_>,
    concurrency: NonZeroUsize,
    show_progress: &mut impl FnMut(usize, usize),
) {
    visit_from(0, frontier, reader, concurrency, show_progress);

    let first_waiting = frontier.pages.len();
    frontier.admit_waiting();
    visit_from(first_waiting, frontier, reader, concurrency, show_progress);

    let first_unlinked = frontier.pages.len();
    for page in site.known_pages() {
        frontier.add_known(&page);
    }
    visit_from(first_unlinked, frontier, reader, concurrency, show_progress);

    frontier.pages.settle_redirects();
}

/// The site's other origins that have no robots.txt, each with the pages that refer to it.
fn absent_files(origins: &Origins<'_>, frontier: &mut Frontier<'_>) -> Vec<AbsentFile> {
    let mut files = Vec::new();
    for url in origins.related_without_file() {
        let pages = frontier.pages_by_related_origin.remove(origin_of(url.as_str()));
        files.push(AbsentFile { url, pages: pages.unwrap_or_default() });
    }
    files
}

/// Where robots.txt, the start page or the page that it redirects to treat the crawler differently.
fn differences(
    site: &dyn Site,
    options: &AuditOptions<'_>,
    robots: &RobotsFacts,
    pages: &Pages,
    reader: &Reader<'_>,
) -> Vec<Difference> {
    let mut differences = Vec::new();
    let mut compare = |url: &Url, kind, usual| {
        differences.extend(difference_at(site, options.agent, url, kind, usual));
    };
    let start = &pages[PageId::START];
    if start.is_allowed() && start.answer.status().is_some() {
        compare(&options.start, ResourceKind::Page, reader.start_response());
    }
    if let Some(home_page) = pages.destination(PageId::START)
        && home_page.id != PageId::START
        && home_page.is_allowed()
        && let Ok(url) = Url::parse(&home_page.url)
        && url.origin() == options.start.origin()
    {
        compare(&url, ResourceKind::Page, None);
    }
    if let Some(response) = &robots.response
        && response.status().is_some()
    {
        compare(&robots.url, ResourceKind::Robots, Some(response));
    }
    differences
}
