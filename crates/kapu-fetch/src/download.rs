//! What came of asking for one URL.

use std::net::IpAddr;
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
    /// The response whose body broke off, if that is the error.
    partial_response: Option<Box<Response>>,
}

impl Download {
    pub(crate) fn new(url: Url, redirects: Vec<Url>, result: Result<Response, Error>) -> Self {
        let mut download = Self { url, redirects, result, partial_response: None };
        if let Ok(response) = &mut download.result
            && let Some(error) = response.broken_by.take()
        {
            let partial_response = mem::replace(&mut download.result, Err(error));
            download.partial_response = partial_response.ok().map(Box::new);
        }
        download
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

    /// If the error is that a 2xx body broke off or stalled: that response, with the start of its
    /// body. It may end anywhere, so never read it as a robots.txt.
    pub fn into_partial_response(self) -> Option<Response> {
        self.partial_response.map(|response| *response)
    }

    /// The error, if the failure was on this side. Nothing is known of the site then, so do not
    /// pass the [`outcome`](Self::outcome) on as the site's.
    pub fn local_failure(&self) -> Option<&Error> {
        let error = self.response().err()?;
        if matches!(error.kind(), ErrorKind::Local | ErrorKind::Setup) { Some(error) } else { None }
    }

    /// The status of the last response, if there was one.
    pub fn status(&self) -> Option<u16> {
        self.response().ok().map(|response| response.status)
    }

    /// For [`kapu::Agent::after_fetch`]. A refused redirect counts as no answer.
    pub fn outcome(&self) -> FetchOutcome {
        match self.response() {
            Ok(response) => FetchOutcome::Status(response.status),
            Err(error) if error.kind() == ErrorKind::TooManyRedirects => {
                FetchOutcome::TooManyRedirects
            }
            Err(_) => FetchOutcome::NoAnswer,
        }
    }

    /// The address of the last server that answered, even if its body broke off.
    pub(crate) fn peer(&self) -> Option<IpAddr> {
        self.response().ok().or(self.partial_response.as_deref())?.peer
    }

    /// Leaves only what is worth keeping in a cache. Both are empty if there was no response.
    pub(crate) fn take_headers_and_body(&mut self) -> (HeaderMap, Vec<u8>) {
        self.partial_response = None;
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
