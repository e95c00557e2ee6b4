//! What an audit learns about one URL of the site.

use kapu::tags::{PageRules, Statement};
use kapu_fetch::Url;
use kapu_messages::Message;
use serde::{Serialize, Serializer};
use strum::{IntoStaticStr, VariantArray};

/// One URL of the site.
#[derive(Debug, Serialize)]
pub struct Page {
    /// Without a fragment.
    #[serde(serialize_with = "serialize_url")]
    pub url: Url,
    /// `None` if it was not fetched, or gave no answer.
    pub status: Option<u16>,
    /// Whether robots.txt lets the crawler fetch it.
    pub allowed: bool,
    /// What blocks it.
    pub blocked_by: Option<Message>,
    /// False with noindex; `None` if it was not read.
    pub indexable: Option<bool>,
    /// False with nofollow; `None` if it was not read.
    pub follow: Option<bool>,
    /// The directives that hold for the crawler.
    pub directives: Vec<String>,
    /// For each of them, the tag or header that states it.
    pub sources: Vec<String>,
    /// What `directives` and `sources` were printed from.
    #[serde(skip)]
    pub(crate) statements: Vec<Statement>,
    /// Whether a sitemap lists it.
    pub in_sitemap: bool,
    /// Where it redirects to.
    #[serde(serialize_with = "serialize_optional_url")]
    pub redirect: Option<Url>,
    /// Why there was no answer, or no end to its redirects.
    pub error: Option<Message>,
    /// Listed only when a single page is audited.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub assets: Vec<Asset>,
}

impl Page {
    /// A page that has been found, but not fetched.
    pub(crate) fn new(url: Url, blocked_by: Option<Message>) -> Self {
        Self {
            url,
            status: None,
            allowed: blocked_by.is_none(),
            blocked_by,
            indexable: None,
            follow: None,
            directives: Vec::new(),
            sources: Vec::new(),
            statements: Vec::new(),
            in_sitemap: false,
            redirect: None,
            error: None,
            assets: Vec::new(),
        }
    }

    /// Records what the page's tags and headers add up to.
    pub(crate) fn set_rules(&mut self, rules: &PageRules) {
        self.indexable = Some(rules.is_indexable());
        self.follow = Some(rules.may_follow_links());
        for statement in rules.statements() {
            self.directives.push(statement.directive().to_string());
            self.sources.push(statement.to_string());
            self.statements.push(statement.clone());
        }
    }

    /// Whether it answered with a 2xx status, so that its directives are known.
    pub(crate) fn was_read(&self) -> bool {
        self.indexable.is_some()
    }

    /// Its status, if that is a 4xx or 5xx.
    pub(crate) fn error_status(&self) -> Option<u16> {
        self.status.filter(|status| *status >= 400)
    }

    /// The outcome for this page in one word, such as indexable or blocked.
    pub fn standing(&self) -> Standing {
        if !self.allowed {
            return Standing::Blocked;
        }
        match self.indexable {
            Some(true) => Standing::Indexable,
            Some(false) => Standing::Noindex,
            None if self.error.is_some() => Standing::Error,
            None => match self.status {
                None => Standing::NotRead,
                Some(300..400) => Standing::Redirect,
                Some(_) => Standing::Error,
            },
        }
    }
}

/// The outcome for a page in one word. Reports list the variants in this order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Standing {
    /// It may be fetched and indexed.
    Indexable,
    /// It may be fetched, but asks to stay out of search.
    Noindex,
    /// robots.txt blocks it.
    Blocked,
    /// It leads to another URL.
    Redirect,
    /// It gives an HTTP error, no answer, or redirects without end.
    Error,
    /// The audit stopped before it came to this page.
    NotRead,
}

/// A stylesheet, script or image of a page.
#[derive(Debug, Serialize)]
pub struct Asset {
    /// Where it is.
    #[serde(serialize_with = "serialize_url")]
    pub url: Url,
    /// What it is.
    pub kind: AssetKind,
    /// `None` if the robots.txt of its origin was not read.
    pub allowed: Option<bool>,
    /// What blocks it.
    pub blocked_by: Option<Message>,
}

/// What a page needs a file for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, IntoStaticStr, Serialize)]
#[strum(serialize_all = "lowercase")]
#[serde(rename_all = "lowercase")]
pub enum AssetKind {
    /// From a `<link rel="stylesheet">`.
    Stylesheet,
    /// From a `<script>`.
    Script,
    /// From an `<img>` or a `<source>`.
    Image,
}

fn serialize_url<S: Serializer>(url: &Url, serializer: S) -> Result<S::Ok, S::Error> {
    url.as_str().serialize(serializer)
}

fn serialize_optional_url<S: Serializer>(
    url: &Option<Url>,
    serializer: S,
) -> Result<S::Ok, S::Error> {
    url.as_ref().map(Url::as_str).serialize(serializer)
}
