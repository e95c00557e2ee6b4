//! The pages, one after another.

use std::cmp::Reverse;
use std::time::SystemTime;

use kapu::internal::Body;
use kapu::tags::{PageTags, Place, Statement};
use kapu_author::lint::Severity;
use kapu_author::words::count;
use kapu_fetch::Url;

use super::{Asset, Audit, Auditor, Page, Scope};
use crate::links::{Kind, references};
use crate::{Purpose, Resource};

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
                self.report.partial = true;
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

    pub(super) fn crawl(&mut self, progress: &mut dyn FnMut(usize, usize)) {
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
            progress(index, self.report.pages.len());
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
        let decoded = kapu::internal::decode_utf16(&answer.body);
        let html =
            if is_html { decoded.as_ref().map_or(&answer.body[..], String::as_bytes) } else { &[] };
        tags.add_html(html);
        self.judge_tags(index, url, &tags);
        for (kind, target) in references(html, url) {
            self.follow(index, kind, &target);
        }
    }

    fn judge_tags(&mut self, index: usize, url: &Url, tags: &PageTags) {
        let rules = tags.for_agent(self.options.agent);
        let page = &mut self.report.pages[index];
        (page.indexable, page.follow) =
            (Some(rules.is_indexable()), Some(rules.may_follow_links()));
        (page.directives, page.sources) =
            rules.statements().iter().map(|s| (s.directive().to_string(), s.to_string())).unzip();

        let (blocked_by, in_sitemap, report) =
            (page.blocked_by.clone(), page.in_sitemap, &mut self.report);
        if let Some(noindex) = rules.noindex_at(SystemTime::now()) {
            if let Some(obstacle) = blocked_by {
                let message = format!(
                    "crawlers never see {noindex}, because the page is blocked by {obstacle}; its URL can stay in search"
                );
                report.add(
                    "hidden-noindex",
                    Severity::Error,
                    url,
                    message,
                    "allow the page, so that its noindex is read",
                );
            }
            if in_sitemap {
                let message = format!("a sitemap asks to index this page, but it has {noindex}");
                report.add(
                    "noindex-in-sitemap",
                    Severity::Warning,
                    url,
                    message,
                    "take it out of the sitemap, or drop the noindex",
                );
            }
        }
        let statements = Vec::from_iter(tags.statements_for(self.options.agent).take(200));
        for statement in &statements {
            // A general permission with a stricter word for one crawler is the usual way to write it.
            let is_contrary = |other: &&&Statement| {
                Some(other.directive()) == statement.directive().contradicts()
                    && (other.agent() == statement.agent()
                        || (other.place() == Place::Header) != (statement.place() == Place::Header))
            };
            if let Some(other) = statements.iter().find(is_contrary) {
                let message = format!(
                    "{statement} contradicts {other}: Google takes the stricter, and Yandex a meta tag that permits"
                );
                report.add(
                    "conflicting-directives",
                    Severity::Warning,
                    url,
                    message,
                    "delete the one that you do not mean",
                );
            }
            if statement.directive().is_obsolete() {
                report.add(
                    "obsolete-directive",
                    Severity::Note,
                    url,
                    format!("{statement} no longer does anything"),
                    "delete it",
                );
            }
            if statement.lacks_comma() {
                let message = format!(
                    "only a space stands before `{}`, which crawlers may not understand",
                    statement.directive()
                );
                report.add(
                    "missing-comma",
                    Severity::Warning,
                    url,
                    message,
                    "put commas between directives",
                );
            }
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

    pub(super) fn conclude(self) -> Audit {
        let mut report = self.report;
        let exposed = report.pages.iter().find(|page| page.allowed && page.indexable == Some(true));
        if let (Scope::Site { is_staging: true, .. }, Some(Ok(url))) =
            (self.options.scope, exposed.map(|page| Url::parse(&page.url)))
        {
            let message = "this is a staging site, yet crawlers may fetch and index it".into();
            report.add(
                "staging-open",
                Severity::Error,
                &url,
                message,
                "require a password, or send `X-Robots-Tag: noindex` for every page",
            );
        }
        let unseen =
            report.pages.iter().filter(|page| !page.allowed && !self.options.fetch_blocked).count();
        if unseen > 0 {
            let unseen = count(unseen, "blocked page");
            report.note(format!("Not read: {unseen}, where a hidden noindex would go unseen. The owner can pass --fetch-blocked."));
        }
        if self.site.is_interrupted() {
            report.partial = true;
            report.note("The audit was interrupted.".into());
        }
        report.findings.sort_by_key(|finding| (Reverse(finding.severity), finding.rule));
        report
    }
}
