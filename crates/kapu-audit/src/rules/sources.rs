//! The pages that say how crawlers behave, for a reader who wants to check a finding.

pub const CANONICALS: &str =
    "https://developers.google.com/search/docs/crawling-indexing/consolidate-duplicate-urls";
pub const HREFLANG: &str =
    "https://developers.google.com/search/docs/specialty/international/localized-versions";
pub const JAVASCRIPT: &str =
    "https://developers.google.com/search/docs/crawling-indexing/javascript/javascript-seo-basics";
pub const NOINDEX: &str =
    "https://developers.google.com/search/docs/crawling-indexing/block-indexing";
pub const REDIRECTS: &str =
    "https://developers.google.com/search/docs/crawling-indexing/301-redirects";
pub const ROBOTS_TAGS: &str =
    "https://developers.google.com/search/docs/crawling-indexing/robots-meta-tag";
pub const ROBOTS_TXT: &str = "https://www.rfc-editor.org/rfc/rfc9309";
pub const SITEMAPS: &str = "https://www.sitemaps.org/protocol.html";
pub const STATUS_CODES: &str =
    "https://developers.google.com/search/docs/crawling-indexing/http-network-errors";
