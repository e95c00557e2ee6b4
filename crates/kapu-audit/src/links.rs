//! The links and assets of a page.

use std::collections::HashSet;

use kapu::internal::start_tags;
use kapu_fetch::Url;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Link,
    NofollowLink,
    /// With a word for what it is.
    Asset(&'static str),
}

/// The http(s) URLs that `page` refers to, without fragments, each once.
pub(crate) fn references(page: &[u8], address: &Url) -> Vec<(Kind, Url)> {
    let (mut base, mut written) = (None, Vec::new());
    for tag in start_tags(page) {
        let rel = tag.attribute("rel").unwrap_or_default().to_ascii_lowercase();
        let has_rel = |name| rel.split_ascii_whitespace().any(|word| word == name);
        let (kind, attribute) = match ["a", "area", "link", "script", "img", "source", "base"]
            .into_iter()
            .find(|name| tag.is(name))
        {
            Some("a" | "area") => {
                (if has_rel("nofollow") { Kind::NofollowLink } else { Kind::Link }, "href")
            }
            Some("link") if has_rel("stylesheet") => (Kind::Asset("stylesheet"), "href"),
            Some("script") => (Kind::Asset("script"), "src"),
            Some("img") => (Kind::Asset("image"), "src"),
            Some("source") => (Kind::Asset("image"), ""),
            Some("base") => {
                base = base.or_else(|| address.join(&tag.attribute("href")?).ok());
                continue;
            }
            _ => continue,
        };
        written.extend(
            tag.attribute(attribute)
                .filter(|value| !value.trim().is_empty())
                .map(|value| (kind, value.into_owned())),
        );
        // A URL in a `srcset` may hold commas, but not end with one.
        let srcset =
            tag.attribute("srcset").filter(|_| kind == Kind::Asset("image")).unwrap_or_default();
        let candidates =
            srcset.split(", ").filter_map(|candidate| candidate.split_ascii_whitespace().next());
        written.extend(candidates.map(|candidate| (kind, candidate.into())));
    }

    let resolve = |(kind, text): (Kind, String)| {
        let mut url = base.as_ref().unwrap_or(address).join(&text).ok()?;
        url.set_fragment(None);
        (matches!(url.scheme(), "http" | "https") && url.as_str().len() <= 4_096)
            .then_some((kind, url))
    };
    let mut seen = HashSet::new();
    written
        .into_iter()
        .filter_map(resolve)
        .filter(|reference| seen.insert(reference.clone()))
        .collect()
}
