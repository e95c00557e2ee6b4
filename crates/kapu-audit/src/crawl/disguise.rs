//! Asks for the start page and robots.txt under the crawler's own User-Agent, and compares.
//!
//! It is the last step of a crawl, since a firewall may shut out a client that it takes for a fake.

use kapu::{Agent, Outcome, Policy};
use kapu_fetch::Url;
use kapu_messages::{Message, message};

use super::content::{answer_without_content, content_of, document_of};
use super::origins::robots_from;
use crate::arguments::in_full;
use crate::document::is_challenge;
use crate::site::{Resource, ResourceKind, Site};
use crate::survey::{Answer, Difference};

/// What kapu gets, and what the crawler gets.
type Gists = (Message, Message);

/// How `url` answers the crawler differently. `usual` is what it has answered kapu.
///
/// A difference counts only if it shows a second time, since any server fails now and then.
pub fn difference_at(
    site: &dyn Site,
    agent: Agent<'_>,
    url: &Url,
    kind: ResourceKind,
    usual: Option<&Resource>,
) -> Option<Difference> {
    let compare = |usual: &Resource, disguised: &Resource| match kind {
        ResourceKind::Robots => compare_robots(agent, usual, disguised),
        _ => compare_pages(url, agent, usual, disguised),
    };
    let disguised = site.get_as_crawler(url, kind)?;
    if let Some(usual) = usual {
        compare(usual, &disguised)?;
    }
    let usual = site.get(url, kind).ok()?;
    compare(&usual, &disguised)?;
    let disguised = site.get_as_crawler(url, kind)?;
    let (for_kapu, for_crawler) = compare(&usual, &disguised)?;
    let has_answer = matches!(disguised.status(), Some(200..400));
    let is_crawler_served = has_answer && for_crawler != message!(audit_gist_challenge);
    Some(Difference {
        url: url.to_string(),
        for_kapu,
        for_crawler,
        is_kapu_refused: is_refusal(&usual),
        is_crawler_served,
    })
}

fn compare_pages(
    url: &Url,
    agent: Agent<'_>,
    usual: &Resource,
    disguised: &Resource,
) -> Option<Gists> {
    let for_kapu = gist_of_page(url, agent, usual);
    let for_crawler = gist_of_page(url, agent, disguised);
    if for_kapu == for_crawler {
        return None;
    }
    Some((for_kapu, for_crawler))
}

/// What an answer means for search. Two answers with the same gist count as the same.
fn gist_of_page(url: &Url, agent: Agent<'_>, response: &Resource) -> Message {
    match answer_without_content(response, url) {
        Some(Answer::Failed(_)) => return message!(audit_gist_no_answer),
        Some(Answer::Denied { is_challenge: true, .. }) => return message!(audit_gist_challenge),
        Some(Answer::Redirect { redirect, .. }) => return gist_of_redirect(&redirect.target),
        Some(_) => return response.summary.clone(),
        None => {}
    }
    let document = document_of(response, url);
    let content = content_of(response, &document, url, agent);
    if is_challenge(response, &document.text) {
        return message!(audit_gist_challenge);
    }
    if let Some(redirect) = &content.redirect {
        return gist_of_redirect(&redirect.target);
    }
    if content.noindex.is_some() {
        return message!(audit_gist_noindex);
    }
    match content.canonical.filter(|canonical| canonical != url.as_str()) {
        Some(canonical) => message!(audit_gist_canonical, url = in_full(canonical)),
        None => message!(audit_gist_page),
    }
}

/// The query may hold a session's id, which differs for every request.
fn gist_of_redirect(target: &str) -> Message {
    let without_query = target.split('?').next().unwrap_or_default();
    message!(audit_gist_redirect, url = in_full(without_query))
}

fn compare_robots(agent: Agent<'_>, usual: &Resource, disguised: &Resource) -> Option<Gists> {
    if usual.is_success() && disguised.is_success() {
        let policy_of = |response| robots_from(response, agent).policy_for(agent);
        return contrast_policies(&policy_of(usual), &policy_of(disguised));
    }
    if usual.outcome == disguised.outcome {
        return None;
    }
    Some((usual.summary.clone(), disguised.summary.clone()))
}

/// `None` unless some URL is proved to get another verdict.
fn contrast_policies(usual: &Policy, disguised: &Policy) -> Option<Gists> {
    let comparison = usual.compare(disguised);
    if comparison.outcome() != Outcome::Different {
        return None;
    }
    let change = comparison.changes().first()?;
    let allows = message!(audit_gist_file_allows, path = in_full(change.url()));
    let blocks = message!(audit_gist_file_blocks, path = in_full(change.url()));
    Some(if change.allowed_before() { (allows, blocks) } else { (blocks, allows) })
}

fn is_refusal(response: &Resource) -> bool {
    matches!(response.status(), Some(401 | 403 | 406 | 429)) || is_challenge(response, "")
}
