//! The site's sitemaps.

use kapu::Robots;
use kapu::internal::start_tags;
use kapu_author::lint::Severity;
use kapu_fetch::{Url, robots_url};

use super::{Auditor, Finding};
use crate::sitemap::{Entry, Fault, Visitor, Walk};
use crate::{Purpose, Resource};

impl Auditor<'_> {
    pub(super) fn read_sitemaps(&mut self, robots: &Robots) {
        let file = robots_url(&self.options.start);
        let mut walk = Walk::default();
        robots
            .sitemaps()
            .filter_map(|url| file.join(url).ok())
            .for_each(|url| walk.add(url, Some(&file)));
        let guesses =
            ["/sitemap.xml", "sitemap.xml"].iter().filter(|_| robots.sitemaps().next().is_none());
        let guesses = Vec::from_iter(guesses.filter_map(|path| self.options.start.join(path).ok()));
        guesses.iter().for_each(|url| walk.add(url.clone(), Some(&file)));
        walk.run(&mut Reader { auditor: self, guesses });
    }
}

struct Reader<'a, 'b> {
    auditor: &'a mut Auditor<'b>,
    /// Sitemaps that nothing names, so that their absence is no fault.
    guesses: Vec<Url>,
}

impl Visitor for Reader<'_, '_> {
    fn open(&mut self, url: &Url) -> Option<Result<Vec<u8>, String>> {
        let is_guess = self.guesses.contains(url);
        if let Some(obstacle) =
            self.auditor.obstacle(url).filter(|_| !self.auditor.options.fetch_blocked)
        {
            return (!is_guess).then(|| {
                Err(format!("crawlers cannot read it, since it is blocked by {obstacle}"))
            });
        }
        let Some(file) = self.auditor.site.get(url, Purpose::Sitemap) else {
            if !is_guess && !self.auditor.site.is_interrupted() {
                self.auditor
                    .report
                    .note(format!("The sitemap {url} lies outside the folder, and was not read."));
            }
            return None;
        };
        (!is_guess || (file.is_ok() && !is_page(&file))).then(|| file.into_body())
    }

    fn entry(&mut self, sitemap: &str, entry: Entry) -> bool {
        let auditor = &mut *self.auditor;
        let Some(mut url) = Url::parse(&entry.url).ok().filter(|url| auditor.is_own(url)) else {
            return true;
        };
        url.set_fragment(None);
        if let Some(obstacle) = auditor.obstacle(&url) {
            let message = format!(
                "{sitemap} asks crawlers to fetch this page, but it is blocked by {obstacle}"
            );
            auditor.report.add(
                "blocked-in-sitemap",
                Severity::Warning,
                &url,
                message,
                "take it out of the sitemap, or allow it",
            );
        }
        if let Some(page) = auditor.discover(&url) {
            page.in_sitemap = true;
        }
        !auditor.site.is_interrupted()
    }

    fn fault(&mut self, sitemap: &str, Fault { is_fatal, message }: Fault) {
        self.auditor.report.add_again(Finding {
            rule: "broken-sitemap",
            severity: if is_fatal { Severity::Error } else { Severity::Warning },
            url: sitemap.into(),
            message,
            help: "mend the sitemap, or stop naming it".into(),
        });
    }
}

/// Many sites answer every unknown URL with a page.
fn is_page(file: &Resource) -> bool {
    let start = &file.body[..file.body.len().min(1024)];
    file.headers("content-type").any(|kind| kind.contains("html"))
        || start_tags(start).any(|tag| ["html", "head", "body"].iter().any(|name| tag.is(name)))
}
