//! What a page's tags and headers say.

use std::time::SystemTime;

use crate::words::quoted;
use kapu::tags::{PageTags, Place, Statement};
use kapu_author::lint::Severity;
use kapu_fetch::Url;

use super::Auditor;

impl Auditor<'_> {
    pub(super) fn judge_tags(&mut self, index: usize, url: &Url, tags: &PageTags) {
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
        if let Some(text) = tags.garbled_for(self.options.agent).next() {
            let message =
                format!("{} is no directive that crawlers know, so it does nothing", quoted(text));
            let help =
                "spell it like `noindex`, `max-snippet:20` or `unavailable_after: 2030-01-31`";
            report.add("garbled-directive", Severity::Warning, url, message, help);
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
}
