//! What a site answers to one request.

use kapu::syntax::FileKind;
use kapu::{FetchOutcome, Robots};
use kapu_fetch::{Download, Error, Url};
use kapu_messages::{Message, message};
use kapu_sitemap::Walk;
use kapu_sitemap::internal::Opened;

pub const MEBIBYTE: usize = 1 << 20;

/// The headers with which Cloudflare, Vercel, AWS WAF and SiteGround mark a test for bots.
pub const CHALLENGE_HEADERS: [&str; 4] =
    ["cf-mitigated", "x-vercel-mitigated", "x-amzn-waf-action", "sg-captcha"];

/// How much of a body is searched for a tag near its start, as in a browser.
const HEAD_BYTES: usize = 1024;

/// What a request asks for. That sets its limit on size, and whether redirects are followed.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ResourceKind {
    /// A robots.txt.
    Robots,
    /// A sitemap.
    Sitemap,
    /// A page. Its redirect is not followed, since the target needs permission of its own.
    Page,
    /// A file that a page loads. Its redirect is not followed either.
    Asset,
}

impl ResourceKind {
    /// How much of its body is read.
    pub const fn max_body_bytes(self) -> usize {
        match self {
            // The extra byte shows that a file is past the limit.
            Self::Robots => Robots::SIZE_LIMIT + 1,
            Self::Sitemap => Walk::BODY_LIMIT,
            Self::Page => 5 * MEBIBYTE,
            Self::Asset => 15 * MEBIBYTE,
        }
    }

    /// Whether the fetcher is to follow its redirects.
    pub fn follows_redirects(self) -> bool {
        matches!(self, Self::Robots | Self::Sitemap)
    }
}

/// A response, or the lack of one.
#[derive(Clone, Debug)]
pub struct Resource {
    /// How the request ended.
    pub outcome: FetchOutcome,
    /// The same in words: `HTTP 404`, or the error.
    pub summary: Message,
    /// Why the network gave no response, if that is how it ended.
    pub error: Option<Error>,
    /// Names and values. The names are in lower case.
    pub headers: Vec<(String, String)>,
    /// Empty unless the status is 2xx.
    pub body: Vec<u8>,
    /// What came of a 2xx body that broke off. The outcome is then "no answer".
    pub broken_body: Option<Vec<u8>>,
    /// Whether it is the file that a host sends for a missing URL, such as `404.html`.
    pub is_error_page: bool,
}

impl From<Download> for Resource {
    fn from(download: Download) -> Self {
        let outcome = download.outcome();
        if let Err(error) = download.response() {
            let failed = Self::failed(outcome, error.to_string());
            let error = Some(error.clone());
            let broken_body = download.into_partial_response().map(|response| response.body);
            return Self { error, broken_body, ..failed };
        }
        let response = download.into_response().expect("an error has been dealt with");
        let mut resource = Self::with_status(response.status);
        for (name, value) in &response.headers {
            let value = String::from_utf8_lossy(value.as_bytes());
            resource = resource.with_header(name.as_str(), &value);
        }
        Self { outcome, body: response.body, ..resource }
    }
}

impl Resource {
    /// A response that has no headers and no body yet.
    pub fn with_status(status: u16) -> Self {
        Self::bare(FetchOutcome::Status(status), message!(audit_http_status, status))
    }

    /// A request that failed. `cause` is what the network or the operating system said.
    pub fn failed(outcome: FetchOutcome, cause: String) -> Self {
        Self::bare(outcome, message!(audit_system_error, cause))
    }

    pub(crate) fn too_many_redirects() -> Self {
        Self::bare(FetchOutcome::TooManyRedirects, message!(audit_endless_redirects))
    }

    fn bare(outcome: FetchOutcome, summary: Message) -> Self {
        Self {
            outcome,
            summary,
            error: None,
            headers: Vec::new(),
            body: Vec::new(),
            broken_body: None,
            is_error_page: false,
        }
    }

    /// Adds a header.
    #[must_use]
    pub fn with_header(mut self, name: &str, value: &str) -> Self {
        self.headers.push((name.to_ascii_lowercase(), value.to_owned()));
        self
    }

    /// As much as there is of a sitemap, and the reason if that is not all.
    pub fn into_sitemap(self) -> Opened {
        if let Some(start) = self.broken_body {
            return Opened::of_broken_body(start, self.summary);
        }
        if !self.is_success() {
            return Opened::of_failure(self.summary);
        }
        Opened::of_body(self.body)
    }

    /// Whether a header marks it as a firewall's test for bots.
    pub fn is_marked_as_challenge(&self) -> bool {
        CHALLENGE_HEADERS.iter().any(|name| self.header(name).is_some())
    }

    /// The status, if there was a response.
    pub fn status(&self) -> Option<u16> {
        match self.outcome {
            FetchOutcome::Status(status) => Some(status),
            _ => None,
        }
    }

    pub(crate) fn is_success(&self) -> bool {
        matches!(self.status(), Some(200..300))
    }

    /// Whether the answer means "no such file", as a 404 does. A 503 or a timeout does not.
    pub(crate) fn is_absent(&self) -> bool {
        !self.is_success() && !self.outcome.is_failure()
    }

    /// Whether a crawler would read it as a web page.
    pub fn is_html(&self) -> bool {
        match self.header("content-type") {
            Some(content_type) => content_type.to_ascii_lowercase().contains("html"),
            None => FileKind::of(&self.body) == FileKind::Html,
        }
    }

    /// Where it redirects a request for `url`, if it does.
    pub(crate) fn location_from(&self, url: &Url) -> Option<Url> {
        if !matches!(self.status(), Some(300..400)) {
            return None;
        }
        url.join(self.header("location")?).ok()
    }

    /// The value of the first header of that name.
    pub(crate) fn header(&self, name: &'static str) -> Option<&str> {
        self.header_values(name).next()
    }

    pub(crate) fn header_values(&self, name: &'static str) -> impl Iterator<Item = &str> {
        let named = self.headers.iter().filter(move |(header, _)| header == name);
        named.map(|(_, value)| value.as_str())
    }

    pub(crate) fn start_of_body(&self) -> &[u8] {
        let body = self.broken_body.as_ref().unwrap_or(&self.body);
        &body[..body.len().min(HEAD_BYTES)]
    }
}
