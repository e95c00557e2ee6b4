//! Downloads one file, through redirects and within limits.

use std::fmt;
use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use http::header::{LOCATION, USER_AGENT};
use http::{HeaderMap, HeaderValue};
use kapu::{FetchOutcome, Robots};
use url::Url;

use crate::client::Reqwest;
use crate::{Error, ErrorKind, Reach, Request, Response, Transport, address};

/// RFC 9309 §2.3.1.2.
const MOST_REDIRECTS: usize = 5;

/// The robots.txt that governs `page`: the one of its scheme, host and port.
pub fn robots_url(page: &Url) -> Url {
    let mut url = page.clone();
    // These fail only for a URL without a host, which has no credentials to drop.
    let _ = (url.set_username(""), url.set_password(None));
    url.set_path("/robots.txt");
    url.set_query(None);
    url.set_fragment(None);
    url
}

/// Makes requests under one User-Agent. A clone shares its connections.
#[derive(Clone)]
pub struct Fetcher {
    transport: Arc<dyn Transport>,
    user_agent: HeaderValue,
    timeout: Duration,
    reach: Reach,
    body_limit: usize,
    body_file: Option<Arc<File>>,
    follows_redirects: bool,
}

/// The settings of a [`Fetcher`].
#[must_use]
pub struct FetcherBuilder {
    transport: Option<Arc<dyn Transport>>,
    user_agent: String,
    timeout: Duration,
    reach: Reach,
}

impl FetcherBuilder {
    /// The deadline for a whole download, redirects and body included. The default is 30 seconds.
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { timeout, ..self }
    }

    /// Which addresses it will connect to.
    pub fn reach(self, reach: Reach) -> Self {
        Self { reach, ..self }
    }

    /// Uses your client. Build it with `redirect::Policy::none()`, or redirects go uncounted and
    /// unguarded. A name that resolves to a private address is not caught with it.
    pub fn client(self, client: reqwest::Client) -> Self {
        self.transport(Reqwest::with_client(client))
    }

    /// Uses another HTTP stack.
    pub fn transport(self, transport: impl Transport) -> Self {
        Self { transport: Some(Arc::new(transport)), ..self }
    }

    /// Fails if the User-Agent is no valid header, or the system's certificates cannot be loaded.
    pub fn build(self) -> Result<Fetcher, Error> {
        let invalid =
            |_| Error::new(ErrorKind::Setup, "a User-Agent cannot hold control characters");
        let user_agent = HeaderValue::from_str(&self.user_agent).map_err(invalid)?;
        let transport = match self.transport {
            Some(transport) => transport,
            None => Arc::new(Reqwest::new()?),
        };
        Ok(Fetcher {
            transport,
            user_agent,
            timeout: self.timeout,
            reach: self.reach,
            body_limit: Robots::SIZE_LIMIT + 1,
            body_file: None,
            follows_redirects: true,
        })
    }
}

impl Fetcher {
    /// By default it honours the proxy variables and the system's certificates.
    pub fn builder(user_agent: impl Into<String>) -> FetcherBuilder {
        FetcherBuilder {
            transport: None,
            user_agent: user_agent.into(),
            timeout: Duration::from_secs(30),
            reach: Reach::default(),
        }
    }

    /// Cuts a body at this many bytes, after decompression. The default is one byte past what
    /// crawlers read of a robots.txt, so that [`Robots::is_oversize`] can tell.
    #[must_use]
    #[doc(hidden)]
    pub fn with_body_limit(self, body_limit: usize) -> Self {
        Self { body_limit, ..self }
    }

    /// Has the built-in transport write a 2xx body of any size to `file`. Internal to kapu.
    #[doc(hidden)]
    #[must_use]
    pub fn with_body_file(self, file: Arc<File>) -> Self {
        Self { body_file: Some(file), ..self }
    }

    /// Whether to follow redirects, as it does by default, or to return them.
    #[must_use]
    #[doc(hidden)]
    pub fn with_redirects(self, follows_redirects: bool) -> Self {
        Self { follows_redirects, ..self }
    }

    /// The fetcher for URLs that were found in `download`. Like redirects, they must not lead from
    /// a public address to a private one.
    #[must_use]
    #[doc(hidden)]
    pub fn onward_from(&self, download: &Download) -> Self {
        let was_public =
            download.response().is_ok_and(|response| response.peer.is_some_and(address::is_public));
        let reach =
            if was_public && self.reach == Reach::AsNamed { Reach::PublicOnly } else { self.reach };
        Self { reach, ..self.clone() }
    }

    /// Downloads `url`. A failure is part of the result.
    pub async fn download(&self, url: &Url) -> Download {
        self.download_if(url, None).await
    }

    /// `conditions` are sent to the one URL that they were learnt from.
    pub(crate) async fn download_if(
        &self,
        url: &Url,
        conditions: Option<&(Url, HeaderMap)>,
    ) -> Download {
        let mut trail = vec![url.clone()];
        let walk = self.follow(&mut trail, conditions);
        let result = tokio::time::timeout(self.timeout, walk).await.unwrap_or_else(|_| {
            Err(Error::new(
                ErrorKind::Timeout,
                format!("no complete answer within {} s", self.timeout.as_secs_f64()),
            ))
        });
        Download { trail, result }
    }

    pub(crate) fn user_agent(&self) -> String {
        String::from_utf8_lossy(self.user_agent.as_bytes()).into_owned()
    }

    async fn follow(
        &self,
        trail: &mut Vec<Url>,
        conditions: Option<&(Url, HeaderMap)>,
    ) -> Result<Response, Error> {
        let (mut url, mut is_public_only) = (trail[0].clone(), self.reach == Reach::PublicOnly);
        loop {
            if !matches!(url.scheme(), "http" | "https") {
                return Err(Error::new(
                    ErrorKind::Refused,
                    format!("refused to go to a {}: URL", url.scheme()),
                ));
            }
            if is_public_only && address::is_evidently_private(&url) {
                return Err(address::refusal(url.host_str().unwrap_or_default()));
            }
            let mut headers = conditions
                .filter(|(at, _)| *at == url)
                .map(|(_, headers)| headers.clone())
                .unwrap_or_default();
            headers.insert(USER_AGENT, self.user_agent.clone());
            let response = self
                .transport
                .send(Request {
                    url: url.clone(),
                    headers,
                    body_limit: self.body_limit,
                    is_public_only,
                    body_file: self.body_file.clone(),
                })
                .await?;

            let location = response.headers.get(LOCATION).filter(|_| {
                self.follows_redirects && matches!(response.status, 301..=303 | 307 | 308)
            });
            let Some(location) = location.map(|value| String::from_utf8_lossy(value.as_bytes()))
            else {
                return Ok(response);
            };
            if trail.len() > MOST_REDIRECTS {
                return Err(Error::new(ErrorKind::TooManyRedirects, "more than five redirects"));
            }
            let next = url.join(&location).map_err(|fault| {
                Error::new(ErrorKind::Refused, format!("a redirect leads to no valid URL: {fault}"))
            })?;
            let was_public = match response.peer {
                Some(peer) => address::is_public(peer),
                None => !address::is_evidently_private(&url) && next.host() != url.host(),
            };
            is_public_only |= was_public && self.reach != Reach::Anywhere;
            trail.push(next.clone());
            url = next;
        }
    }
}

impl fmt::Debug for Fetcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fetcher").field("user_agent", &self.user_agent).finish_non_exhaustive()
    }
}

/// What came of asking for one URL. It displays as `HTTP 404`, or the error.
#[derive(Clone, Debug)]
pub struct Download {
    /// The URL asked for, then the target of each redirect.
    trail: Vec<Url>,
    pub(crate) result: Result<Response, Error>,
}

impl Download {
    /// The URL asked for.
    pub fn url(&self) -> &Url {
        &self.trail[0]
    }

    /// The target of each redirect, a refused one included.
    pub fn redirects(&self) -> &[Url] {
        &self.trail[1..]
    }

    /// The last URL of all.
    pub fn final_url(&self) -> &Url {
        &self.trail[self.trail.len() - 1]
    }

    /// The last response, or why there was none.
    pub fn response(&self) -> Result<&Response, &Error> {
        self.result.as_ref()
    }

    /// The same, without a copy of the body.
    #[doc(hidden)]
    pub fn into_response(self) -> Result<Response, Error> {
        self.result
    }

    /// Its status, if there was one.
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
}

impl fmt::Display for Download {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.response() {
            Ok(response) => write!(f, "HTTP {}", response.status),
            Err(error) => error.fmt(f),
        }
    }
}
