//! What a page says to a crawler. All URLs in it are resolved, http(s), and without a fragment.

use kapu::tags::PageTags;
use serde::Serialize;
use strum::IntoStaticStr;

use crate::urls::are_equivalent;

/// The HTML and the headers of a page, taken together.
#[derive(Default)]
pub struct Document {
    pub tags: PageTags,
    pub canonicals: Vec<Canonical>,
    pub alternates: Vec<Alternate>,
    /// Where a meta refresh or a Refresh header leads.
    pub refresh: Option<String>,
    pub links: Vec<Link>,
    /// Whether a link is left out of `links` for its length.
    pub has_overlong_link: bool,
    /// Whether URLs of any kind are left out for their number.
    pub has_too_many_urls: bool,
    pub assets: Vec<AssetReference>,
    /// Whether it has a script to run, in a file or in the page itself.
    pub has_script: bool,
    /// The title and all other text, with a space for each tag.
    pub text: String,
    /// Where in `text` the body begins, if it has any that a reader with scripts would see.
    pub start_of_body_text: Option<usize>,
}

/// A `rel="canonical"`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Canonical {
    /// As the page spells it.
    pub written: String,
    /// `None` if that is no http(s) URL.
    pub url: Option<String>,
    /// If it stands outside the head, what ended the head: a tag such as `<div>`, or stray text.
    pub head_ended_by: Option<String>,
    /// An attribute, such as `media`, for which Google ignores it.
    pub voided_by: Option<&'static str>,
}

/// An hreflang entry.
pub struct Alternate {
    pub language: String,
    pub written: String,
    /// `None` if `written` is no http(s) URL.
    pub url: Option<String>,
    /// As in [`Canonical::head_ended_by`].
    pub head_ended_by: Option<String>,
}

pub struct Link {
    pub url: String,
    pub is_nofollow: bool,
    /// Whether it is written with its host.
    pub is_full_url: bool,
}

#[derive(Clone, PartialEq, Eq, Hash)]
pub struct AssetReference {
    pub url: String,
    pub kind: AssetKind,
}

/// What a page needs a file for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, Serialize)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum AssetKind {
    /// From a `<link>` or an `@import`.
    Stylesheet,
    /// From a `<script>` or a preload.
    Script,
    /// From an `<img>`, a `<source>`, a poster or a preload.
    Image,
    /// From a preload or an `@font-face`.
    Font,
    /// What a script fetches.
    Data,
    /// From `og:image` or `twitter:image`. Only crawlers that make link previews need it.
    PreviewImage,
}

impl Document {
    /// The canonical that counts. One outside the head does not, and two that differ cancel out.
    pub fn canonical(&self) -> Option<&str> {
        let mut urls = self.canonicals.iter().filter_map(Canonical::url_in_head);
        let first = urls.next()?;
        if urls.all(|other| are_equivalent(first, other)) { Some(first) } else { None }
    }
}

impl Canonical {
    /// `None` unless it is valid, and in the head or a header.
    pub fn url_in_head(&self) -> Option<&str> {
        let counts = self.head_ended_by.is_none() && self.voided_by.is_none();
        if counts { self.url.as_deref() } else { None }
    }
}
