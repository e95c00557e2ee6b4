//! The steps of one look, in their order.

use jiff::Timestamp;
use kapu::{FetchOutcome, Robots};
use kapu_audit::{Resource, ResourceKind};
use kapu_messages::message;
use url::Url;

use super::asker::{Asker, Downloads};
use super::file::{FileLook, Outage, Versions, look_at_file};
use super::pages::{PageLook, Pages};
use super::sample;
use super::sitemap_file::{self, Sampling};
use super::sitemaps::{SitemapLook, Sitemaps};
use crate::background::in_background;
use crate::engines::{Closure, views_of};
use crate::record::{AcceptedFile, Memo, Record, Remark, UnnamedSitemap};
use crate::settings::Site;

/// A site without a sitemap is asked for one once a day.
const SECONDS_BETWEEN_GUESSES: i64 = 24 * 60 * 60;

/// What a site answered at one try.
pub struct Look {
    pub file: FileLook,
    /// That of the request for robots.txt. `None` if the failure was on this side.
    pub outcome: Option<FetchOutcome>,
    /// `None` if they were not asked for, since robots.txt is unreachable or closes the site.
    pub sitemaps: Option<Vec<SitemapLook>>,
    /// Empty in an outage of robots.txt, during which Google fetches no page either.
    pub pages: Vec<PageLook>,
    /// What could not be seen.
    pub remarks: Vec<Remark>,
    /// For the next look.
    pub memo: Memo,
}

impl Look {
    /// The outage, if no server answered at all.
    pub fn into_silence(self) -> Option<Outage> {
        match self.file {
            FileLook::Unreachable(outage) if outage.is_silent => Some(outage),
            _ => None,
        }
    }
}

pub async fn look_at(
    site: &Site,
    record: &Record,
    versions: &Versions,
    downloads: &Downloads,
) -> Look {
    let asker = &mut Asker::new(downloads, &site.home);
    let mut memo = record.memo.clone();
    let (file, ending) = look_at_file(asker, &site.robots_url(), &mut memo, versions).await;
    let outcome = ending.outcome;
    let mut look =
        Look { file, outcome, sitemaps: None, pages: Vec::new(), remarks: Vec::new(), memo };
    if matches!(look.file, FileLook::Unreachable(_)) {
        return look;
    }

    let content = look.file.content();
    let (views, content) = in_background(move || (views_of(content.robots()), content)).await;
    let origins = [site.home.origin(), ending.origin];
    if views.iter().any(|view| view.closure != Closure::Whole) {
        let present_sample = look.memo.sample.clone();
        let sampling =
            Sampling { home: site.home.clone(), origins: origins.clone(), present_sample };
        let mut roots = named_sitemaps(site, content.robots());
        // A Sitemap line that has gone is one incident, and not the start of a search for others.
        let is_as_accepted = look.file.identity().as_ref() == Some(&record.accepted.file)
            || record.accepted.file == AcceptedFile::NotSeen;
        if roots.is_empty() && site.sitemaps.is_none() {
            roots.extend(unnamed_sitemap(asker, &mut look, &sampling, is_as_accepted).await);
        }
        let files = &mut look.memo.sitemaps;
        let mut sitemaps = Sitemaps { roots, files, sampling, remarks: &mut look.remarks };
        look.sitemaps = Some(sitemaps.look(asker).await);
    }

    let urls = key_pages(site, &mut look.memo);
    let mut pages = Pages {
        home: &site.home,
        origins: &origins,
        views: &views,
        texts: &mut look.memo.page_texts,
        remarks: &mut look.remarks,
        missing_page: None,
    };
    asker.forget_timeouts();
    look.pages = pages.look(asker, &urls).await;
    look
}

fn named_sitemaps(site: &Site, robots: &Robots) -> Vec<String> {
    if let Some(listed) = &site.sitemaps {
        return listed.iter().map(Url::to_string).collect();
    }
    let resolve = |written: &str| match site.robots_url().join(written) {
        Ok(url) => url.into(),
        Err(_) => written.to_owned(),
    };
    robots.sitemaps().filter(|written| !written.is_empty()).map(resolve).collect()
}

/// The URL of `/sitemap.xml`, if the site has one.
async fn unnamed_sitemap(
    asker: &mut Asker<'_>,
    look: &mut Look,
    sampling: &Sampling,
    may_ask: bool,
) -> Option<String> {
    let url = sampling.home.join("/sitemap.xml").ok()?;
    let now = Timestamp::now().as_second();
    let is_due =
        |last: UnnamedSitemap| !last.exists && now - last.asked_at > SECONDS_BETWEEN_GUESSES;
    if may_ask && look.memo.unnamed_sitemap.is_none_or(is_due) {
        let download = asker.get(&url, ResourceKind::Sitemap).await;
        if !download.outcome().is_failure() {
            let opened = Resource::from(download).into_sitemap();
            let sampling = sampling.clone();
            let reading = in_background(move || sitemap_file::read(opened, &sampling)).await;
            look.memo.unnamed_sitemap =
                Some(UnnamedSitemap { exists: reading.is_ok(), asked_at: now });
        }
    }
    if look.memo.unnamed_sitemap.is_some_and(|last| last.exists) {
        return Some(url.into());
    }
    let note = if may_ask {
        message!(watch_remark_no_readable_sitemap)
    } else {
        message!(watch_remark_no_sitemap)
    };
    look.remarks.push(Remark::note(&note));
    None
}

fn key_pages(site: &Site, memo: &mut Memo) -> Vec<Url> {
    if let Some(listed) = &site.pages {
        memo.sample.clear();
        return listed.clone();
    }
    let candidates: Vec<&[String]> =
        memo.sitemaps.values().map(|file| file.candidates.as_slice()).collect();
    sample::fill(&mut memo.sample, &candidates);

    let sample = memo.sample.iter().filter_map(|url| Url::parse(url).ok());
    [site.home.clone()].into_iter().chain(sample).collect()
}
