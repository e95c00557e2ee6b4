//! The robots.txt of the site, and of the origins next to it.

use kapu::Robots;
use kapu_author::lint::{Selection, Severity, lint};
use kapu_fetch::{Url, robots_url};

use super::{Auditor, Finding, Scope};
use crate::Purpose;

const MOST_ORIGINS: usize = 25;

impl Auditor<'_> {
    pub(super) fn read_own_robots(&mut self) -> Robots {
        let url = robots_url(&self.options.start);
        if let Some(draft) = self.options.draft {
            self.lint(&url, draft);
            return Robots::parse(draft);
        }
        let Some(file) = self.site.get(&url, Purpose::Robots) else {
            self.find_stray_files();
            return Robots::unavailable();
        };
        if file.outcome.is_failure() {
            let message = format!(
                "robots.txt cannot be fetched ({}), and Google stops crawling a site in that state",
                file.summary
            );
            self.report.add(
                "unreachable-file",
                Severity::Error,
                &url,
                message,
                "make it answer 200, or 404 if there are no rules",
            );
        } else if file.is_ok() {
            let kind = file.headers("content-type").next().unwrap_or("no Content-Type");
            if !kind.trim().to_ascii_lowercase().starts_with("text/plain") {
                let message = format!(
                    "robots.txt is served as {kind}, and some crawlers read only plain text"
                );
                self.report.add(
                    "wrong-content-type",
                    Severity::Warning,
                    &url,
                    message,
                    "serve it as text/plain; charset=utf-8",
                );
            }
            self.lint(&url, &file.body);
        } else {
            self.find_stray_files();
        }
        self.robots_by_status(&file)
    }

    fn lint(&mut self, url: &Url, body: &[u8]) {
        let Scope::Site { is_staging, .. } = self.options.scope else { return };
        let findings = lint(body, &Selection::default()).into_iter();
        for found in findings
            .filter(|found| !(is_staging && found.rule.name == "blocks-everything"))
            .take(1_000)
        {
            let message = format!("line {}: {}", found.line, found.message);
            self.report.add_again(Finding {
                rule: found.rule.name,
                severity: found.severity,
                url: url.to_string(),
                message,
                help: found.help.to_string(),
            });
        }
    }

    fn find_stray_files(&mut self) {
        if self.options.scope == Scope::Page {
            return;
        }
        for url in self.site.stray_robots_files(&self.options.start) {
            let message =
                "no crawler looks here, and the site has no /robots.txt, so these rules do nothing"
                    .into();
            self.report.add(
                "misplaced-file",
                Severity::Error,
                &url,
                message,
                "move it to /robots.txt, in lower case, at the root of the host",
            );
        }
    }

    /// Reads the robots.txt of another origin, if that is not yet done.
    pub(super) fn ask_origin_of(&mut self, page: &Url) {
        let origin = page.origin().ascii_serialization();
        if self.policies.contains_key(&origin) || self.policies.len() > MOST_ORIGINS {
            return;
        }
        let url = robots_url(page);
        let file = self.site.get(&url, Purpose::Robots);
        let is_missing =
            file.as_ref().is_some_and(|file| !file.is_ok() && !file.outcome.is_failure());
        if is_missing && self.has_rules && self.is_related(page) {
            let message = format!(
                "the site refers to {origin}, which has no robots.txt, so none of the rules hold there"
            );
            self.report.add(
                "origin-without-file",
                Severity::Warning,
                &url,
                message,
                "give it a file of its own, or redirect it to the main origin",
            );
        }
        self.policies.insert(
            origin,
            file.map(|file| self.robots_by_status(&file).policy_for(self.options.agent)),
        );
    }

    /// Whether `url` is on a subdomain of the site, or on its host under another scheme or port.
    pub(super) fn is_related(&self, url: &Url) -> bool {
        let own = self.options.start.host_str().unwrap_or_default().trim_start_matches("www.");
        url.host_str()
            .and_then(|host| host.strip_suffix(own))
            .is_some_and(|rest| rest.is_empty() || rest.ends_with('.'))
    }
}
