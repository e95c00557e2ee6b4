//! The standing of a page by its own response alone, for a caller that does the fetching.

use kapu::Agent;
use kapu_fetch::Url;
use kapu_messages::Message;

use super::content::{answer_without_content, content_of, document_of};
use crate::document::{Document, is_challenge};
use crate::site::Resource;
use crate::survey::{Answer, Blank, Page, PageId, Role, Standing};

/// What one response says of a page. No redirect or canonical has been followed, and no script run.
#[derive(Debug)]
pub struct Glance {
    /// The worst that it has for any of the crawlers.
    pub standing: Standing,
    /// What gives it that standing, worded to follow its URL or "which".
    pub cause: Message,
    /// The tokens of the crawlers for which it has that standing.
    pub agents: Vec<String>,
    /// The redirect's target or the canonical, if its standing comes from one.
    pub leads_to: Option<Url>,
    /// `None` if no answer came.
    pub status: Option<u16>,
    /// The title and all other text.
    pub text: String,
    /// Whether it is HTML of no bytes, as after a fatal error in PHP.
    pub is_empty: bool,
    /// Whether only its start was read.
    pub is_cut: bool,
}

/// Judges `response` for `agents`, as an audit would. `None` if there are no agents.
pub fn glance(url: &Url, response: &Resource, agents: &[Agent<'_>]) -> Option<Glance> {
    let document = document_of(response, url);
    let pages: Vec<Page> =
        agents.iter().map(|agent| page_for(*agent, url, response, &document)).collect();
    let worst = pages.iter().max_by_key(|page| page.standing())?;
    let standing = worst.standing();

    let affected = agents.iter().zip(&pages).filter(|(_, page)| page.standing() == standing);
    let leads_to = match standing {
        Standing::Redirect => worst.answer.redirect().map(|redirect| redirect.target.as_str()),
        Standing::Canonicalised => worst.other_canonical(),
        _ => None,
    };
    Some(Glance {
        standing,
        cause: worst.cause(),
        agents: affected.map(|(agent, _)| agent.token().to_owned()).collect(),
        leads_to: leads_to.and_then(|target| Url::parse(target).ok()),
        status: response.status(),
        is_empty: worst.content().is_some_and(|content| content.blank == Some(Blank::NoBytes)),
        is_cut: worst.content().is_some_and(|content| content.is_cut),
        text: document.text,
    })
}

fn page_for(agent: Agent<'_>, url: &Url, response: &Resource, document: &Document) -> Page {
    let answer = answer_without_content(response, url).unwrap_or_else(|| {
        let content = content_of(response, document, url, agent);
        if is_challenge(response, &document.text) {
            return Answer::Denied { status: content.status, is_challenge: true };
        }
        Answer::Content(Box::new(content))
    });
    Page { answer, ..Page::new(PageId::START, url.as_str().into(), Role::Audited, None) }
}
