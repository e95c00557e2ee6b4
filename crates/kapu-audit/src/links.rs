//! Finds the links and assets of a page.

use std::collections::HashSet;

use kapu::internal::{Tag, start_tags};
use kapu_fetch::Url;

use crate::page::AssetKind;

/// Twice what a sitemap may list. A longer URL is almost never a page.
const MAX_URL_BYTES: usize = 4_096;

const IMAGE: ReferenceKind = ReferenceKind::Asset(AssetKind::Image);

/// A URL that a page refers to. It is http(s), and has no fragment.
#[derive(Clone, PartialEq, Eq, Hash)]
pub struct Reference {
    pub kind: ReferenceKind,
    pub url: Url,
}

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum ReferenceKind {
    Link { is_nofollow: bool },
    Asset(AssetKind),
}

/// The references in `html`, in their order, each once.
pub fn references(html: &str, page_url: &Url) -> Vec<Reference> {
    // The first `<base>` holds for the whole page, so no URL can be resolved before the end.
    let mut base = None;
    let mut written = Vec::new();
    for tag in start_tags(html.as_bytes()) {
        if base.is_none() && tag.is("base") {
            base = tag.attribute("href").and_then(|href| page_url.join(&href).ok());
        }
        if let Some(kind) = kind_of(&tag) {
            for text in written_urls(&tag, kind) {
                written.push((kind, text));
            }
        }
    }

    let base = base.as_ref().unwrap_or(page_url);
    let mut seen = HashSet::new();
    let mut references = Vec::new();
    for (kind, text) in written {
        let Some(url) = resolve(base, &text) else { continue };
        let reference = Reference { kind, url };
        if seen.insert(reference.clone()) {
            references.push(reference);
        }
    }
    references
}

fn kind_of(tag: &Tag) -> Option<ReferenceKind> {
    if tag.is("a") || tag.is("area") {
        Some(ReferenceKind::Link { is_nofollow: has_rel(tag, "nofollow") })
    } else if tag.is("link") && has_rel(tag, "stylesheet") {
        Some(ReferenceKind::Asset(AssetKind::Stylesheet))
    } else if tag.is("script") {
        Some(ReferenceKind::Asset(AssetKind::Script))
    } else if tag.is("img") || tag.is("source") {
        Some(IMAGE)
    } else {
        None
    }
}

fn has_rel(tag: &Tag, relation: &str) -> bool {
    let Some(rel) = tag.attribute("rel") else { return false };
    rel.split_ascii_whitespace().any(|word| word.eq_ignore_ascii_case(relation))
}

/// The URLs of a tag as the page spells them.
fn written_urls(tag: &Tag, kind: ReferenceKind) -> Vec<String> {
    let main_url = match kind {
        ReferenceKind::Link { .. } => tag.attribute("href"),
        ReferenceKind::Asset(AssetKind::Stylesheet) => tag.attribute("href"),
        // The `src` of a `<source>` is a video or a sound.
        ReferenceKind::Asset(_) if tag.is("source") => None,
        ReferenceKind::Asset(_) => tag.attribute("src"),
    };
    let mut urls = Vec::new();
    if let Some(url) = main_url
        && !url.trim().is_empty()
    {
        urls.push(url.into_owned());
    }
    if kind == IMAGE
        && let Some(srcset) = tag.attribute("srcset")
    {
        urls.extend(urls_in_srcset(&srcset));
    }
    urls
}

/// `a.png` and `b.png` for `a.png 1x, b.png 2x`.
///
/// The space after a comma is optional, and a URL may hold commas itself, as `/w_80,h_60/a.png`
/// does. So, as in a browser, a URL ends at white space, and its descriptor at the next comma.
fn urls_in_srcset(srcset: &str) -> Vec<String> {
    let is_space = |c: char| c.is_ascii_whitespace();
    let mut urls = Vec::new();
    let mut rest = srcset;
    loop {
        rest = rest.trim_start_matches(|c| is_space(c) || c == ',');
        if rest.is_empty() {
            return urls;
        }
        let (url, after_url) = rest.split_once(is_space).unwrap_or((rest, ""));
        urls.push(url.trim_end_matches(',').to_owned());

        rest = after_url;
        let may_have_descriptor = !url.ends_with(',');
        if may_have_descriptor {
            rest = rest.trim_start_matches(|c| c != ',');
        }
    }
}

fn resolve(base: &Url, text: &str) -> Option<Url> {
    let mut url = base.join(text).ok()?;
    url.set_fragment(None);
    if !matches!(url.scheme(), "http" | "https") || url.as_str().len() > MAX_URL_BYTES {
        return None;
    }
    Some(url)
}
