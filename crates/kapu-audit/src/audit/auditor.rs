//! The state that the steps of an audit share.

use std::time::Duration;

use kapu_fetch::Url;
use kapu_messages::{count, message};

use super::origins::Origins;
use super::pages::Pages;
use super::recorder::Recorder;
use crate::options::AuditOptions;
use crate::page::Page;
use crate::site::Site;

pub struct Auditor<'a> {
    pub site: &'a mut dyn Site,
    pub options: &'a AuditOptions<'a>,
    pub origins: Origins,
    pub pages: Pages,
    pub recorder: Recorder,
    /// Whether the site's own robots.txt has any group.
    pub site_has_rules: bool,
    /// The time between requests.
    pub delay: Duration,
}

impl<'a> Auditor<'a> {
    pub fn new(site: &'a mut dyn Site, options: &'a AuditOptions<'a>) -> Self {
        let mut recorder = Recorder::default();
        for note in site.notes() {
            recorder.note(note);
        }
        Self {
            site,
            options,
            origins: Origins::new(&options.start),
            pages: Pages::default(),
            recorder,
            site_has_rules: false,
            delay: Duration::ZERO,
        }
    }

    pub fn set_delay(&mut self, delay: Duration) {
        self.delay = delay;
        self.site.set_delay(delay);
    }

    /// The page at `url`. A new one is added, to be read later, unless the limit has been reached.
    pub fn discover(&mut self, url: &Url) -> Option<&mut Page> {
        if !self.pages.contains(url) {
            let max_pages = self.options.scope.max_pages();
            if self.pages.len() >= max_pages {
                self.recorder
                    .stop_early(message!(audit_note_page_limit, number = count(max_pages)));
                return None;
            }
            self.pages.add(Page::new(url.clone(), self.origins.obstacle(url)));
        }
        self.pages.get_mut(url)
    }
}
