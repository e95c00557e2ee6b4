//! The kinds of XML that can serve as a sitemap, told apart by their root element.

use quick_xml::events::BytesStart;

use super::tag::local_name;
use crate::error::ReadError;

#[derive(Clone, Copy, PartialEq)]
pub enum Dialect {
    UrlSet,
    Index,
    Rss,
    Atom,
}

impl Dialect {
    pub fn of(root: &BytesStart<'_>) -> Result<Self, ReadError> {
        match local_name(root.name().0) {
            "urlset" => Ok(Self::UrlSet),
            "sitemapindex" => Ok(Self::Index),
            "rss" | "RDF" => Ok(Self::Rss),
            "feed" => Ok(Self::Atom),
            name if name.eq_ignore_ascii_case("html") => Err(ReadError::WebPage),
            name => Err(ReadError::UnknownRoot { name: name.to_owned() }),
        }
    }

    /// The name of the element that holds one entry.
    pub fn entry_element(self) -> &'static str {
        match self {
            Self::UrlSet => "url",
            Self::Index => "sitemap",
            Self::Rss => "item",
            Self::Atom => "entry",
        }
    }

    /// The tag that gives the URL of an entry.
    pub fn url_tag(self) -> &'static str {
        match self {
            Self::UrlSet | Self::Index => "<loc>",
            Self::Rss | Self::Atom => "<link>",
        }
    }

    /// Whether it is one of the sitemap protocol's own, and no feed.
    pub fn is_sitemap_protocol(self) -> bool {
        matches!(self, Self::UrlSet | Self::Index)
    }
}
