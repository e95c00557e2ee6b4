//! What a response amounts to for a crawler, before any script runs.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::time::SystemTime;

use kapu::Agent;
use kapu_fetch::Url;

use crate::document::{AssetKind, Document, decode_page, is_challenge};
use crate::site::{Resource, ResourceKind};
use crate::survey::{Answer, Blank, Content, NotFound, Redirect, RedirectMeans};
use crate::urls::{are_equivalent, resolve};

/// Room for "Loading, please wait…".
const MAX_PLACEHOLDER_BYTES: usize = 40;

/// `None` for a 2xx response.
pub fn answer_without_content(response: &Resource, url: &Url) -> Option<Answer> {
    let Some(status) = response.status() else {
        return Some(Answer::Failed(response.summary.clone()));
    };
    if response.is_success() {
        return None;
    }
    let is_challenge = is_challenge(response, "");
    if is_challenge || matches!(status, 401 | 403 | 429) {
        return Some(Answer::Denied { status, is_challenge });
    }
    let target = response.location_from(url).and_then(|target| resolve(url, target.as_str()));
    Some(match target {
        Some(target) => {
            Answer::Redirect { status, redirect: Redirect { target, means: RedirectMeans::Status } }
        }
        None => Answer::Error { status },
    })
}

pub fn document_of(response: &Resource, url: &Url) -> Document {
    let document = Document::from_headers(response, url);
    if response.is_html() { document.with_html(&decode_page(response), url) } else { document }
}

pub fn content_of(
    response: &Resource,
    document: &Document,
    url: &Url,
    agent: Agent<'_>,
) -> Content {
    let rules = document.tags.for_agent(agent);
    let refresh = document.refresh.clone().filter(|target| !are_equivalent(target, url.as_str()));
    let is_html = response.is_html();
    Content {
        status: response.status().unwrap_or_default(),
        is_html,
        is_cut: is_html && response.body.len() >= ResourceKind::Page.max_body_bytes(),
        has_overlong_link: document.has_overlong_link,
        has_too_many_urls: document.has_too_many_urls,
        blank: blank_of(response, document),
        tags: document.tags.clone(),
        noindex: rules.noindex_at(SystemTime::now()).cloned(),
        rules,
        redirect: refresh.map(|target| Redirect { target, means: RedirectMeans::Refresh }),
        canonical: document.canonical().map(str::to_owned),
        canonicals: document.canonicals.clone(),
        not_found: not_found_by(response),
        text_hash: hash_of(&document.text),
        rendering: None,
    }
}

fn not_found_by(response: &Resource) -> Option<NotFound> {
    if response.is_error_page {
        return Some(NotFound::ErrorPage);
    }
    if response.status() == Some(204) { Some(NotFound::NoContent) } else { None }
}

fn blank_of(response: &Resource, document: &Document) -> Option<Blank> {
    if response.is_html() && response.body.trim_ascii().is_empty() {
        return Some(Blank::NoBytes);
    }
    if !response.is_html() || !has_no_words_or_links(document) {
        return None;
    }
    if document.has_script {
        return Some(Blank::Shell);
    }
    if shows_nothing(document) { Some(Blank::Bare) } else { None }
}

/// Whether it has no words, links or pictures.
pub fn shows_nothing(document: &Document) -> bool {
    let has_picture = document.assets.iter().any(|asset| asset.kind == AssetKind::Image);
    has_no_words_or_links(document) && !has_picture
}

fn has_no_words_or_links(document: &Document) -> bool {
    document.links.is_empty() && !has_words(document)
}

/// False for a body that is empty, or only says that it is loading.
fn has_words(document: &Document) -> bool {
    let Some(start) = document.start_of_body_text else { return false };
    let text = document.text[start..].trim();
    text.len() > MAX_PLACEHOLDER_BYTES || !text.to_ascii_lowercase().starts_with("loading")
}

pub fn hash_of(value: &impl Hash) -> u64 {
    let mut hasher = DefaultHasher::new();
    value.hash(&mut hasher);
    hasher.finish()
}
