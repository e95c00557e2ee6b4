//! Tells whether the lack of an old finding means that it is mended, or that kapu did not look.

use std::iter;

use kapu_author::lint::find_rule;

use super::baseline_file::{Baseline, OldFinding, OldPage};
use crate::survey::{Page, Survey};
use crate::urls::{origin_of, path_of};

/// Their findings go by nothing but the answer of the page itself, and whether a sitemap lists it.
const RULES_OF_ONE_PAGE: [&str; 12] = [
    "access-denied",
    "blocked-in-sitemap",
    "broken-link",
    "conflicting-directives",
    "dead-in-sitemap",
    "garbled-directive",
    "hidden-noindex",
    "missing-comma",
    "noindex-in-sitemap",
    "obsolete-directive",
    "rendered-differently",
    "server-error",
];

pub struct Recheck<'a> {
    survey: &'a Survey<'a>,
    old_origin: &'a str,
    /// Whether both audits were for the same crawler, and both or neither for staging.
    pub has_same_view: bool,
    /// Whether only the baseline ran scripts.
    lacks_scripts: bool,
    /// Whether it could have come to every page that the baseline has read.
    has_seen_as_much: bool,
}

impl<'a> Recheck<'a> {
    pub fn new(baseline: &Baseline, survey: &'a Survey<'a>, old_origin: &'a str) -> Self {
        let options = survey.options;
        let is_same_agent = |old: &String| old.eq_ignore_ascii_case(options.agent.token());
        let has_same_view = baseline.agent.as_ref().is_none_or(is_same_agent)
            && baseline.staging.is_none_or(|old| old == options.scope.is_staging());

        let has_lost_a_page = baseline.pages.iter().any(|old| is_lost(survey, old));
        // On a page that has gone blank, the links are unseen and not mended.
        let mut pages_that_had_links = baseline.pages.iter().flat_map(|old| &old.linked_from);
        let has_lost_links = pages_that_had_links.any(|url| has_gone_blank(survey, url));
        let home_page = survey.home_page().and_then(Page::content);
        let has_read_home_page = home_page.is_some_and(|content| content.blank.is_none());
        Self {
            survey,
            old_origin,
            has_same_view,
            lacks_scripts: baseline.rendered && options.browser.is_none(),
            has_seen_as_much: survey.has_seen_all()
                && !survey.sitemaps.has_gaps
                && has_read_home_page
                && !has_lost_a_page
                && !has_lost_links,
        }
    }

    /// Whether this audit would have found `old` if it were still there.
    pub fn covers(&self, old: &OldFinding) -> bool {
        if !self.has_same_view || !self.has_means_for(&old.rule) {
            return false;
        }
        if path_of(&old.url) == "/robots.txt" && origin_of(&old.url) == self.old_origin {
            return self.has_read_robots_for(&old.rule);
        }
        if self.lacks_scripts {
            return false;
        }
        // After a partial audit, only a page that was read again shows anything.
        let is_read_again = |url: &String| {
            let Some(page) = page_at(self.survey, url) else { return false };
            page.is_allowed() && page.content().is_some() && !page.is_seen_in_part()
        };
        let is_about_its_page_alone = RULES_OF_ONE_PAGE.contains(&old.rule.as_str());
        self.has_seen_as_much
            || (is_about_its_page_alone && iter::once(&old.url).chain(&old.also).all(is_read_again))
    }

    /// A draft shows the text of robots.txt, but not how the server gives it.
    fn has_read_robots_for(&self, rule: &str) -> bool {
        match &self.survey.robots.response {
            Some(response) => !response.outcome.is_failure(),
            None => self.survey.options.draft.is_some() && find_rule(rule).is_some(),
        }
    }

    fn has_means_for(&self, rule: &str) -> bool {
        let options = self.survey.options;
        let has_means = match rule {
            "rendered-differently" => options.browser.is_some(),
            "hidden-noindex" => options.fetch_blocked,
            "agent-treated-differently" => self.survey.has_asked_as_crawler,
            "soft-404" => self.survey.knows_missing_pages,
            _ if rule.ends_with("-sitemap") => !self.survey.sitemaps.has_gaps,
            _ => true,
        };
        has_means && options.selection.runs(rule)
    }
}

/// Whether the baseline has judged the page, and now it is unread or blocked.
fn is_lost(survey: &Survey<'_>, old: &OldPage) -> bool {
    let Some(page) = page_at(survey, &old.url) else { return false };
    let is_no_longer_read = old.status.is_some() && page.answer.status().is_none();
    let is_newly_blocked = old.allowed == Some(true) && !page.is_allowed();
    is_no_longer_read || is_newly_blocked
}

/// Whether the page still answers, but is blank or is not sent as HTML.
fn has_gone_blank(survey: &Survey<'_>, old_url: &str) -> bool {
    let Some(content) = page_at(survey, old_url).and_then(Page::content) else { return false };
    let shows_nothing = content.blank.is_some() || !content.is_html;
    shows_nothing && content.redirect.is_none()
}

/// The page with the path of `old_url`, which may be of another origin.
fn page_at<'a>(survey: &'a Survey<'_>, old_url: &str) -> Option<&'a Page> {
    let url = [origin_of(survey.options.start.as_str()), path_of(old_url)].concat();
    Some(&survey.pages[survey.pages.find(&url)?])
}
