//! The pages, one after another.

use crate::words::count;
use kapu::internal::Body;
use kapu::tags::PageTags;
use kapu_author::lint::Severity;
use kapu_fetch::Url;

use super::{Asset, Audit, Auditor, Page, Scope};
use crate::links::{Kind, references};
use crate::{Purpose, Resource, charset};

/// A page and five redirects.
const PAGES_FOR_ONE: usize = 6;

impl Auditor<'_> {
    /// The page at `url`, which is added if it is new and there is room.
    pub(super) fn discover(&mut self, url: &Url) -> Option<&mut Page> {
        if !self.places.contains_key(url) {
            let most = if let Scope::Site { max_pages, .. } = self.options.scope {
                max_pages
            } else {
                PAGES_FOR_ONE
            };
            if self.report.pages.len() >= most {
                self.report.complete = false;
                self.report
                    .note(format!("The audit stopped at {}; there are more.", count(most, "page")));
                return None;
            }
            let blocked_by = self.obstacle(url);
            self.places.insert(url.clone(), self.report.pages.len());
            self.report.pages.push(Page {
                url: url.to_string(),
                allowed: blocked_by.is_none(),
                blocked_by,
                ..Page::default()
            });
        }
        self.report.pages.get_mut(self.places[url])
    }

    pub(super) fn crawl(&mut self, progress: &mut dyn FnMut(usize, &Audit)) {
        let mut unlinked = self.site.known_pages();
        for index in 0.. {
            if index == self.report.pages.len() {
                for url in std::mem::take(&mut unlinked) {
                    let spellings = [
                        format!("{url}index.html"),
                        url.as_str().trim_end_matches(".html").to_owned(),
                    ];
                    if !spellings
                        .iter()
                        .filter_map(|url| Url::parse(url).ok())
                        .any(|url| self.places.contains_key(&url))
                    {
                        self.discover(&url);
                    }
                }
            }
            let Some(page) = self.report.pages.get(index).filter(|_| !self.site.is_interrupted())
            else {
                return;
            };
            progress(index, &self.report);
            if let Ok(url) = Url::parse(&page.url)
                && (page.allowed || self.options.fetch_blocked)
                && let Some(answer) = self.site.get(&url, Purpose::Page)
            {
                self.read_page(index, &url, &answer);
            }
        }
    }

    fn read_page(&mut self, index: usize, url: &Url, answer: &Resource) {
        let page = &mut self.report.pages[index];
        page.status = answer.status();
        page.error = page.status.is_none().then(|| answer.summary.clone());
        let location =
            answer.headers("location").next().filter(|_| matches!(page.status, Some(300..400)));
        if let Some(mut target) = location
            .and_then(|location| url.join(location).ok())
            .filter(|url| url.scheme().starts_with("http"))
        {
            target.set_fragment(None);
            page.redirect = Some(target.to_string());
            if self.is_own(&target) || self.options.scope == Scope::Page {
                self.ask_origin_of(&target);
                self.discover(&target);
            } else if index == 0 {
                self.report.note(format!(
                    "The start page redirects to another origin; audit {target} too."
                ));
            }
        }
        if !answer.is_ok() {
            return;
        }

        let mut tags = PageTags::default();
        answer.headers("x-robots-tag").for_each(|value| tags.add_header(value));
        let is_html = answer
            .headers("content-type")
            .next()
            .map_or(Body::of(&answer.body) == Body::Html, |kind| {
                kind.to_lowercase().contains("html")
            });
        let text = if is_html { charset::decode(answer) } else { "".into() };
        let html = text.as_bytes();
        if is_html && answer.body.len() == Purpose::Page.body_limit() {
            self.report.note(format!("Only the first 5 MiB of {url} were read."));
        }
        tags.add_html(html);
        self.judge_tags(index, url, &tags);
        for (kind, target) in references(html, url) {
            self.follow(index, kind, &target);
        }
    }

    fn follow(&mut self, from: usize, kind: Kind, target: &Url) {
        let is_single = self.options.scope == Scope::Page;
        if if is_single { matches!(kind, Kind::Asset(_)) } else { self.is_related(target) } {
            self.ask_origin_of(target);
        }
        let (obstacle, is_own) = (self.obstacle(target), self.is_own(target));
        let is_known =
            self.policies.get(&target.origin().ascii_serialization()).is_some_and(Option::is_some);
        let page = &mut self.report.pages[from];
        if let (Kind::Asset(kind), true) = (kind, is_single) {
            let allowed = is_known.then_some(obstacle.is_none());
            page.assets.push(Asset {
                url: target.to_string(),
                kind,
                allowed,
                blocked_by: obstacle.clone(),
            });
        }
        let (source, is_followed) = (page.url.clone(), page.follow == Some(true));
        match (kind, obstacle.filter(|_| page.allowed)) {
            (Kind::Asset(kind), Some(obstacle)) => {
                let message =
                    format!("{source} needs this {kind}, but it is blocked by {obstacle}");
                let severity = if kind == "image" { Severity::Note } else { Severity::Warning };
                self.report.add(
                    "blocked-asset",
                    severity,
                    target,
                    message,
                    "allow it, so that crawlers see the page as visitors do",
                );
            }
            (Kind::Link, Some(obstacle)) if is_followed && is_own && !is_single => {
                let message = format!(
                    "{source} links to this page, so it can appear in search without its text: it is blocked by {obstacle}"
                );
                self.report.add(
                    "blocked-but-linked",
                    Severity::Note,
                    target,
                    message,
                    "if that matters, allow it and give it a noindex",
                );
            }
            _ => {}
        }
        if is_own && !is_single && !matches!(kind, Kind::Asset(_)) {
            self.discover(target);
        }
    }
}
