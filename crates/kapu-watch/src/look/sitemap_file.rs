//! Reads one sitemap or index into the little that the watcher keeps of it.

use std::collections::BTreeSet;
use std::ops::ControlFlow;

use kapu_messages::Message;
use kapu_sitemap::Entry;
use kapu_sitemap::internal::Opened;
use url::{Origin, Url};

use super::sample::Draw;
use crate::record::SitemapFile;

/// The most files that are watched for one site.
pub const MAX_SITEMAP_FILES: usize = 1_000;

/// Which pages of a sitemap may join the sample.
#[derive(Clone)]
pub struct Sampling {
    /// It is watched anyway.
    pub home: Url,
    /// Those that the watched robots.txt holds for.
    pub origins: [Origin; 2],
    pub present_sample: Vec<String>,
}

/// What the file holds, or why it cannot be read to its end.
pub fn read(opened: Opened, sampling: &Sampling) -> Result<SitemapFile, Message> {
    let body = match opened {
        Opened::File(body) => body,
        Opened::Start(_, fault) | Opened::Failed(fault) => return Err(fault),
        Opened::Skipped => unreachable!("a download is never skipped"),
    };
    let mut reading = Reading {
        sampling,
        file: SitemapFile::default(),
        draw: Draw::default(),
        sampled: BTreeSet::new(),
    };
    let faults = kapu_sitemap::internal::read(body.as_slice(), |entry| {
        reading.add(&entry);
        ControlFlow::Continue(())
    });
    match faults.into_iter().find(|fault| fault.is_fatal()) {
        Some(fault) => Err(fault.message().clone()),
        None => Ok(reading.finish()),
    }
}

struct Reading<'a> {
    sampling: &'a Sampling,
    file: SitemapFile,
    draw: Draw,
    /// The pages of the present sample that it lists.
    sampled: BTreeSet<String>,
}

impl Reading<'_> {
    fn add(&mut self, entry: &Entry) {
        let Ok(mut url) = Url::parse(&entry.url) else { return };
        url.set_fragment(None);
        if entry.is_sitemap {
            self.add_child(url);
        } else if entry.news.is_some() {
            self.file.has_articles = true;
        } else {
            self.add_page(&url);
        }
    }

    fn add_child(&mut self, url: Url) {
        if self.file.children.len() < MAX_SITEMAP_FILES {
            self.file.children.push(url.into());
        } else {
            self.file.unwatched_children += 1;
        }
    }

    fn add_page(&mut self, url: &Url) {
        let Sampling { home, origins, present_sample } = self.sampling;
        self.file.size.pages += 1;
        if !origins.contains(&url.origin()) {
            return;
        }
        self.file.size.own_pages += 1;

        if let Some(sampled) = present_sample.iter().find(|sampled| *sampled == url.as_str()) {
            self.sampled.insert(sampled.clone());
        }
        let is_home = url.path() == home.path() && url.query() == home.query();
        // A site that is watched as `https://example.com/blog/` lies in that folder.
        let is_within = url.path().starts_with(home.path());
        if is_within && !is_home {
            self.draw.offer(url.as_str());
        }
    }

    fn finish(mut self) -> SitemapFile {
        let drawn = self.draw.into_candidates();
        self.sampled.retain(|url| !drawn.contains(url));
        self.file.candidates = drawn.into_iter().chain(self.sampled).collect();
        self.file
    }
}
