//! What shows only once all pages have been read.

use std::cmp::Reverse;

use crate::words::count;
use kapu_author::lint::Severity;
use kapu_fetch::Url;

use super::{Audit, Auditor, Page, Scope};

const MOST_REDIRECTS: usize = 10;

impl Auditor<'_> {
    /// Where the redirects from `page` end, as far as they were followed. `None` if they do not.
    fn destination<'a>(&'a self, page: &'a Page) -> Option<&'a Page> {
        let next = |page: &&Page| {
            let place = self.places.get(&Url::parse(page.redirect.as_ref()?).ok()?)?;
            Some(&self.report.pages[*place])
        };
        std::iter::successors(Some(page), next)
            .take(MOST_REDIRECTS + 1)
            .find(|page| next(page).is_none())
    }

    fn judge_destination(&mut self, index: usize) {
        let page = &self.report.pages[index];
        let Ok(url) = Url::parse(&page.url) else { return };
        let Some(end) = self.destination(page) else {
            self.report.pages[index].error = Some("its redirects do not end".into());
            return;
        };
        let way = if page.redirect.is_some() {
            format!("redirects to {}, which ", end.url)
        } else {
            String::new()
        };
        let (rule, severity, fate) = match (&end.blocked_by, end.indexable, end.status) {
            _ if !page.in_sitemap => return,
            (Some(obstacle), ..) => {
                ("blocked-in-sitemap", Severity::Warning, format!("is blocked by {obstacle}"))
            }
            (_, Some(false), _) => {
                ("noindex-in-sitemap", Severity::Warning, "has a noindex".into())
            }
            (_, _, Some(status @ 400..)) => {
                ("dead-in-sitemap", Severity::Note, format!("answers HTTP {status}"))
            }
            _ => return,
        };
        let message = format!("a sitemap lists this page, but it {way}{fate}");
        self.report.add(rule, severity, &url, message, "take it out of the sitemap");
    }

    pub(super) fn conclude(mut self) -> Audit {
        (0..self.report.pages.len()).for_each(|index| self.judge_destination(index));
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
            report.complete = false;
            report.note("The audit was interrupted.".into());
        }
        report.findings.sort_by_key(|finding| (Reverse(finding.severity), finding.rule));
        report
    }
}
