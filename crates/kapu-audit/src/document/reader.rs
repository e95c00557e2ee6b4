//! Makes a [`Document`] of HTML and headers, and resolves its URLs.

use std::collections::HashSet;

use kapu::internal::HtmlVisitor;
use kapu_api::indexing::{has_word, target_of_refresh};
use kapu_fetch::Url;

use super::link_header::links_in_header;
use super::markup::{Markup, kind_of_preload};
use super::model::{Alternate, AssetReference, Canonical, Document};
use crate::site::Resource;
use crate::urls::{is_overlong, max_urls_under, resolve};

impl Document {
    /// Reads the HTML of the page at `url`.
    pub fn parse(html: &str, url: &Url) -> Self {
        Self::default().with_html(html, url)
    }

    /// Reads the headers of the page at `url`.
    pub fn from_headers(response: &Resource, url: &Url) -> Self {
        let mut document = Self::default();
        for value in response.header_values("x-robots-tag") {
            document.tags.add_header(value);
        }
        for value in response.header_values("link") {
            document.add_link_header(value);
        }
        document.refresh =
            response.header("refresh").and_then(target_of_refresh).map(str::to_owned);
        document.resolve_urls(url);
        document
    }

    /// Adds the HTML of the page at `url`.
    pub fn with_html(self, html: &str, url: &Url) -> Self {
        let mut markup = Markup::continuing(self);
        markup.visit_html(html.as_bytes());

        let base = markup.base.and_then(|href| url.join(&href).ok());
        let mut document = markup.document;
        document.resolve_urls(base.as_ref().unwrap_or(url));
        document
    }

    fn add_link_header(&mut self, value: &str) {
        for link in links_in_header(value) {
            let rel = link.parameter("rel").unwrap_or_default();
            let written = link.target.to_owned();
            if has_word(rel, "canonical") {
                self.canonicals.push(Canonical {
                    written,
                    url: None,
                    head_ended_by: None,
                    voided_by: None,
                });
            } else if has_word(rel, "alternate")
                && let Some(language) = link.parameter("hreflang")
            {
                let language = language.to_owned();
                self.alternates.push(Alternate {
                    language,
                    written,
                    url: None,
                    head_ended_by: None,
                });
            } else if has_word(rel, "preload")
                && let Some(kind) = link.parameter("as").and_then(kind_of_preload)
            {
                self.assets.push(AssetReference { url: written, kind });
            }
        }
    }

    /// What has been resolved before stays as it is.
    fn resolve_urls(&mut self, base: &Url) {
        self.keep_first_urls(max_urls_under(base));
        for canonical in self.canonicals.iter_mut().filter(|canonical| canonical.url.is_none()) {
            canonical.url = resolve(base, &canonical.written);
        }
        for alternate in self.alternates.iter_mut().filter(|alternate| alternate.url.is_none()) {
            alternate.url = resolve(base, &alternate.written);
        }
        self.refresh = self.refresh.take().and_then(|written| resolve(base, &written));
        self.links.retain_mut(|link| {
            let is_resolved = resolve_in_place(base, &mut link.url);
            self.has_overlong_link |= !is_resolved && is_overlong(base, &link.url);
            is_resolved
        });
        self.assets.retain_mut(|asset| resolve_in_place(base, &mut asset.url));

        let mut seen = HashSet::new();
        self.assets.retain(|asset| seen.insert(asset.clone()));
    }

    fn keep_first_urls(&mut self, max_urls: usize) {
        let counts =
            [self.canonicals.len(), self.alternates.len(), self.links.len(), self.assets.len()];
        self.has_too_many_urls |= counts.iter().any(|&count| count > max_urls);
        self.canonicals.truncate(max_urls);
        self.alternates.truncate(max_urls);
        self.links.truncate(max_urls);
        self.assets.truncate(max_urls);
    }
}

/// False if `url` is no http(s) URL.
fn resolve_in_place(base: &Url, url: &mut String) -> bool {
    let Some(resolved) = resolve(base, url) else { return false };
    *url = resolved;
    true
}
