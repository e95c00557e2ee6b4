//! Finds a page in a sitemap that a crawler cannot reach by links. The pages that only such a page
//! leads to are mended with it, and are not reported.

use std::collections::HashSet;

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::TwinKey;
use crate::survey::{Page, PageId, Standing, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "orphan-page",
    severity: Severity::Note,
    summary: message!(orphan_page_summary),
    explanation: message!(orphan_page_explanation),
    source: sources::SITEMAPS,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let has_home_page =
        survey.home_page().is_some_and(|page| page.content().is_some() && page.is_allowed());
    if !survey.has_seen_all() || !has_home_page {
        return Vec::new();
    }

    let mut reach = Reach::new(survey);
    reach.spread_from(PageId::START);
    let is_linked = |page: &Page| {
        let mut sources = survey.referrers.linking_to(page.id).iter();
        sources.any(|&source| survey.pages[source].has_followed_link_to(page.id))
    };
    let listed = survey.listed_pages().map(|(page, _)| page);
    let mut candidates: Vec<&Page> = listed
        .filter(|page| {
            page.standing() == Standing::Indexable && page.is_web_page() && !reach.has(page)
        })
        .collect();
    // Those without any link come first, since the others may hang on them.
    candidates.sort_by_cached_key(|page| is_linked(page));

    let mut violations = Vec::new();
    for page in candidates {
        if reach.has(page) {
            continue;
        }
        let message = if is_linked(page) {
            message!(orphan_page_island)
        } else {
            message!(orphan_page_message)
        };
        violations.push(Violation::new(&page.url, message, message!(orphan_page_help)));
        reach.spread_from(page.id);
    }
    violations
}

/// The pages that a crawler comes to.
struct Reach<'a> {
    survey: &'a Survey<'a>,
    is_reached: Vec<bool>,
    /// A link to `/a/index.html` leads a reader to `/a/` too.
    twins: HashSet<TwinKey>,
}

impl<'a> Reach<'a> {
    fn new(survey: &'a Survey<'a>) -> Self {
        Self { survey, is_reached: vec![false; survey.pages.len()], twins: HashSet::new() }
    }

    fn has(&self, page: &Page) -> bool {
        self.is_reached[page.id.index()]
            || page.twin_key().is_some_and(|key| self.twins.contains(&key))
    }

    fn spread_from(&mut self, start: PageId) {
        self.is_reached[start.index()] = true;
        let mut stack = vec![start];
        while let Some(id) = stack.pop() {
            let page = &self.survey.pages[id];
            if !page.is_allowed() {
                continue;
            }
            self.twins.extend(page.twin_key());
            for target in
                page.followed_links().chain(page.redirect_target).chain(page.canonical_target)
            {
                if !self.is_reached[target.index()] {
                    self.is_reached[target.index()] = true;
                    stack.push(target);
                }
            }
        }
    }
}
