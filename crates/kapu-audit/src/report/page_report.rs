//! One URL of the site, as a report gives it.

use std::mem;
use std::sync::Arc;

use kapu_messages::{Message, message};
use serde::Serialize;

use super::answers::{PageAnswer, answers_for};
use crate::survey::{Answer, Asset, Page, PageId, Role, Standing, Survey};

/// Enough to find the template or the menu that a link stands in.
const MAX_LINKED_FROM: usize = 5;

/// One URL of the site.
#[derive(Debug, Serialize)]
pub struct PageReport {
    /// Without a fragment.
    pub url: Arc<str>,
    /// What becomes of it in search.
    pub standing: Standing,
    /// Why, worded to follow its URL.
    pub cause: Message,
    /// `None` if it was not fetched, or gave no answer.
    pub status: Option<u16>,
    /// Whether robots.txt lets the crawler fetch it.
    pub allowed: bool,
    /// What blocks it.
    pub blocked_by: Option<Message>,
    /// False with noindex; `None` if it was not read. Nothing but its directives counts here.
    pub indexable: Option<bool>,
    /// False with nofollow; `None` if it was not read.
    pub follow: Option<bool>,
    /// The directives that hold for the crawler.
    pub directives: Vec<String>,
    /// For each of them, the tag or header that states it.
    pub sources: Vec<String>,
    /// The canonical that counts, which may be its own URL.
    pub canonical: Option<String>,
    /// Whether a sitemap lists it.
    pub in_sitemap: bool,
    /// Where it redirects to.
    pub redirect: Option<String>,
    /// Why there was no answer, or no end to its redirects.
    pub error: Option<Message>,
    /// Some of the pages that link to it.
    pub linked_from: Vec<Arc<str>>,
    /// How many there are in all.
    pub linked_from_count: usize,
    /// Listed only when a single page is audited.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assets: Vec<Asset>,
    /// Likewise: what the crawler may do with it.
    #[serde(skip)]
    pub answers: Vec<PageAnswer>,
}

/// It takes the pages apart as it goes, so that a large site is not in memory twice.
pub fn report_pages(survey: &mut Survey<'_>) -> Vec<PageReport> {
    let mut reports = Vec::with_capacity(survey.pages.len());
    for id in (0..survey.pages.len()).map(PageId::at) {
        if survey.pages[id].role != Role::Audited {
            continue;
        }
        let report = report_page(survey, &survey.pages[id]);
        let page = &mut survey.pages[id];
        page.answer = Answer::NotAsked;
        page.links = Vec::new();
        reports.push(PageReport { assets: mem::take(&mut page.assets), ..report });
    }
    reports
}

fn report_page(survey: &Survey<'_>, page: &Page) -> PageReport {
    let content = page.content();
    let statements = content.map_or(&[][..], |content| content.rules.statements());
    let linking = survey.referrers.linking_to(page.id);
    let shown_links = linking.iter().take(MAX_LINKED_FROM);
    PageReport {
        url: Arc::clone(&page.url),
        standing: page.standing(),
        cause: page.cause(),
        status: page.answer.status(),
        allowed: page.is_allowed(),
        blocked_by: page.blocked_by.clone(),
        indexable: content.map(|content| content.noindex.is_none()),
        follow: content.map(|content| content.rules.may_follow_links()),
        directives: statements.iter().map(|statement| statement.directive().to_string()).collect(),
        sources: statements.iter().map(ToString::to_string).collect(),
        canonical: content.and_then(|content| content.canonical.clone()),
        in_sitemap: page.sitemap.is_some(),
        redirect: page.answer.redirect().map(|redirect| redirect.target.clone()),
        error: error_of(page),
        linked_from: shown_links.map(|&id| Arc::clone(&survey.pages[id].url)).collect(),
        linked_from_count: linking.len(),
        assets: Vec::new(),
        answers: if survey.options.scope.is_site() { Vec::new() } else { answers_for(page) },
    }
}

fn error_of(page: &Page) -> Option<Message> {
    match &page.answer {
        Answer::Failed(cause) => Some(cause.clone()),
        _ if page.has_endless_redirects => Some(message!(audit_endless_redirects)),
        _ => None,
    }
}
