//! What came of asking for one URL.

use std::{fmt, mem};

use http::HeaderMap;
use kapu::FetchOutcome;
use url::Url;

use crate::error::{Error, ErrorKind};
use crate::transport::Response;

/// What came of asking for one URL. It displays as `HTTP 404`, or the error.
#[derive(Clone, Debug)]
pub struct Download {
    url: Url,
    redirects: Vec<Url>,
    result: Result<Response, Error>,
}

impl Download {
    pub(crate) fn new(url: Url, redirects: Vec<Url>, result: Result<Response, Error>) -> Self {
        Self { url, redirects, result }
    }

    /// The URL asked for.
    pub fn url(&self) -> &Url {
        &self.url
    }

    /// The target of each redirect, a refused one included.
    pub fn redirects(&self) -> &[Url] {
        &self.redirects
    }

    /// The target of the last redirect, or else the URL asked for.
    pub fn final_url(&self) -> &Url {
        self.redirects.last().unwrap_or(&self.url)
    }

    /// The last response, or why there was none.
    pub fn response(&self) -> Result<&Response, &Error> {
        self.result.as_ref()
    }

    /// Takes the last response out, so that a large body can be kept without a copy.
    pub fn into_response(self) -> Result<Response, Error> {
        self.result
    }

    /// The status of the last response, if there was one.
    pub fn status(&self) -> Option<u16> {
        self.response().ok().map(|response| response.status)
    }

    /// For [`kapu::Profile::after_fetch`]. A refused redirect counts as no answer.
    pub fn outcome(&self) -> FetchOutcome {
        match self.response() {
            Ok(response) => FetchOutcome::Status(response.status),
            Err(error) if error.kind() == ErrorKind::TooManyRedirects => {
                FetchOutcome::TooManyRedirects
            }
            Err(_) => FetchOutcome::NoAnswer,
        }
    }

    /// Leaves only what is worth keeping in a cache. Both are empty if there was no response.
    pub(crate) fn take_headers_and_body(&mut self) -> (HeaderMap, Vec<u8>) {
        match &mut self.result {
            Ok(response) => (mem::take(&mut response.headers), mem::take(&mut response.body)),
            Err(_) => (HeaderMap::new(), Vec::new()),
        }
    }
}

impl fmt::Display for Download {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.response() {
            Ok(response) => write!(f, "HTTP {}", response.status),
            Err(error) => error.fmt(f),
        }
    }
}
