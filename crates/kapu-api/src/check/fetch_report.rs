//! What happened when a front end fetched a robots.txt.

use kapu::FetchOutcome;
use kapu_input::has_http_scheme;
use serde::Serialize;
use url::Url;

use crate::urls::site_url;

/// One request for a robots.txt. Its URLs must hold no password, since rows repeat them.
#[derive(Clone, Debug, Serialize)]
pub struct FetchReport {
    /// What was asked for.
    pub robots_url: Url,
    /// The last status, if there was an answer.
    pub status: Option<u16>,
    /// Where each redirect led.
    pub redirects: Vec<Url>,
    /// Why there was no answer.
    pub error: Option<String>,
    /// How the request ended, which decides whether a crawler uses the body.
    #[serde(skip)]
    pub outcome: FetchOutcome,
    /// The status or the error in a few words, such as "HTTP 404".
    #[serde(skip)]
    pub summary: String,
}

impl FetchReport {
    /// Whether the file applies to `url`. It does only to its own scheme, host and port.
    pub(super) fn governs(&self, url: &str) -> bool {
        let url = url.trim();
        match site_url(url) {
            Ok(full) if has_http_scheme(url) => full.origin() == self.robots_url.origin(),
            // `example.com/a` does not say which scheme it means.
            Ok(full) => full.host() == self.robots_url.host(),
            // A bare path belongs to whatever site is meant, and `ftp://example.com/a` to none.
            Err(_) => url.starts_with('/') || !url.contains("://"),
        }
    }
}
