//! Downloads one file, through redirects and within limits.

use std::fmt;
use std::fs::File;
use std::sync::Arc;
use std::time::Duration;

use http::header::{LOCATION, USER_AGENT};
use http::{HeaderMap, HeaderName, HeaderValue};
use kapu::Robots;
use url::Url;

use crate::address::{self, Reach};
use crate::client::{ReqwestTransport, install_tls_provider};
use crate::conditions::Conditions;
use crate::deadline::Deadline;
use crate::download::Download;
use crate::error::{Error, ErrorKind};
use crate::throttle::Throttle;
use crate::transport::{Request, Response, Transport, WithDeadline};

/// RFC 9309 §2.3.1.2.
const MAX_REDIRECTS: usize = 5;

/// Long enough for a slow server, and short enough that a silent one does not stall a crawl.
const DEFAULT_TIMEOUT: Duration = Duration::from_secs(30);

/// One byte past what crawlers read, so that [`Robots::is_oversize`] can tell.
const DEFAULT_BODY_LIMIT: usize = Robots::SIZE_LIMIT + 1;

const ROBOTS_PATH: &str = "/robots.txt";

/// The robots.txt that governs `page`: the one of its scheme, host and port.
pub fn robots_url(page: &Url) -> Url {
    let mut url = page.clone();
    // These fail only for a URL without a host, which has no credentials to drop.
    let _ = url.set_username("");
    let _ = url.set_password(None);
    url.set_path(ROBOTS_PATH);
    url.set_query(None);
    url.set_fragment(None);
    url
}

/// Makes requests under one User-Agent. A clone shares its connections.
#[derive(Clone)]
pub struct Fetcher {
    transport: Arc<dyn Transport>,
    throttle: Arc<Throttle>,
    user_agent: HeaderValue,
    other_headers: Vec<(HeaderName, HeaderValue)>,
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

    /// Uses your client. Start it from [`client_builder`](crate::client_builder), or give it
    /// `redirect::Policy::none()`; otherwise redirects go uncounted and unguarded. A name that
    /// resolves to a private address is not caught with it.
    pub fn client(self, client: reqwest::Client) -> Self {
        Self { transport: Some(Arc::new(ReqwestTransport::with_client(client))), ..self }
    }

    /// Uses another HTTP stack.
    pub fn transport(self, transport: impl Transport) -> Self {
        Self { transport: Some(Arc::new(WithDeadline(transport))), ..self }
    }

    /// Fails if the User-Agent is no valid header, or the system's certificates cannot be loaded.
    pub fn build(self) -> Result<Fetcher, Error> {
        let Ok(user_agent) = HeaderValue::from_str(&self.user_agent) else {
            let message = "a User-Agent cannot hold control characters";
            return Err(Error::new(ErrorKind::Setup, message));
        };
        let transport = match self.transport {
            Some(transport) => transport,
            None => Arc::new(ReqwestTransport::new()?),
        };
        Ok(Fetcher {
            transport,
            throttle: Arc::new(Throttle::new()),
            user_agent,
            other_headers: Vec::new(),
            timeout: self.timeout,
            reach: self.reach,
            body_limit: DEFAULT_BODY_LIMIT,
            body_file: None,
            follows_redirects: true,
        })
    }
}

impl Fetcher {
    /// By default it honours the system's proxy settings and certificates.
    pub fn builder(user_agent: impl Into<String>) -> FetcherBuilder {
        // So early, since the argument of `client` may be made next.
        install_tls_provider();
        FetcherBuilder {
            transport: None,
            user_agent: user_agent.into(),
            timeout: DEFAULT_TIMEOUT,
            reach: Reach::default(),
        }
    }

    /// Cuts a body at this many bytes, after decompression. Raise it to download a sitemap or a
    /// page.
    ///
    /// The default is one byte past what crawlers read of a robots.txt, so that
    /// [`Robots::is_oversize`] can tell. A [`Cache`](crate::Cache) needs at least that, or it would
    /// miss the rules after the cut.
    #[must_use]
    pub fn with_body_limit(self, body_limit: usize) -> Self {
        Self { body_limit, ..self }
    }

    /// Has the built-in transport write a 2xx body of any size to `file`.
    ///
    /// Internal to kapu, since other transports cannot honour it.
    #[doc(hidden)]
    #[must_use]
    pub fn with_body_file(self, file: Arc<File>) -> Self {
        Self { body_file: Some(file), ..self }
    }

    /// Whether to follow redirects, as it does by default, or to return the 3xx response.
    ///
    /// Turn it off for pages, since the target of a redirect needs a permission of its own. Leave
    /// it on for a [`Cache`](crate::Cache), which would take the 3xx for a missing robots.txt.
    #[must_use]
    pub fn with_redirects(self, follows_redirects: bool) -> Self {
        Self { follows_redirects, ..self }
    }

    /// Sends this header too, such as `From`, or `If-None-Match` for a file that you have kept.
    ///
    /// It also goes to the target of any redirect, so it should hold no secret. The User-Agent
    /// stays that of the builder.
    #[must_use]
    pub fn with_header(mut self, name: HeaderName, value: HeaderValue) -> Self {
        self.other_headers.push((name, value));
        self
    }

    /// The fetcher for URLs that were found in `download`, such as sitemaps and links.
    ///
    /// Like redirects, they must not lead from a public address to a private one. So if `download`
    /// came from a public [peer](Response::peer), [`Reach::AsNamed`] becomes [`Reach::PublicOnly`].
    /// Behind a proxy the peer is not known, and nothing changes.
    #[must_use]
    pub fn onward_from(&self, download: &Download) -> Self {
        let mut fetcher = self.clone();
        if self.reach == Reach::AsNamed && download.peer().is_some_and(kapu_input::is_public) {
            fetcher.reach = Reach::PublicOnly;
        }
        fetcher
    }

    /// Downloads `url`. A failure is part of the result.
    ///
    /// If the process is out of file descriptors, it waits for other downloads to end. That wait
    /// does not count against the timeout.
    pub async fn download(&self, url: &Url) -> Download {
        self.download_if(url, None).await
    }

    /// Downloads `url`. With `conditions`, the server may answer 304 for an unchanged file.
    pub(crate) async fn download_if(&self, url: &Url, conditions: Option<&Conditions>) -> Download {
        self.throttle.run(|| self.download_once(url, conditions)).await
    }

    async fn download_once(&self, url: &Url, conditions: Option<&Conditions>) -> Download {
        let mut redirects = Vec::new();
        let result = self.follow_redirects(url, conditions, &mut redirects).await;
        Download::new(url.clone(), redirects, result)
    }

    pub(crate) fn reach(&self) -> Reach {
        self.reach
    }

    pub(crate) fn user_agent(&self) -> String {
        String::from_utf8_lossy(self.user_agent.as_bytes()).into_owned()
    }

    /// Adds each target to `redirects` on the way, so that they are known after a failure too.
    async fn follow_redirects(
        &self,
        start: &Url,
        conditions: Option<&Conditions>,
        redirects: &mut Vec<Url>,
    ) -> Result<Response, Error> {
        let deadline = Deadline::after(self.timeout);
        // A crawler asks thousands of origins for this file, and each of them only once a day.
        let keeps_connection = start.path() != ROBOTS_PATH;
        let is_from_stranger = self.reach == Reach::PublicOnly;
        let mut is_public_only = is_from_stranger;
        loop {
            let url = redirects.last().unwrap_or(start);
            let request = Request {
                url: url.clone(),
                headers: self.headers_for(url, conditions),
                body_limit: self.body_limit,
                is_public_only,
                body_file: self.body_file.clone(),
                deadline,
                keeps_connection,
                is_from_stranger,
            };
            check_destination(&request)?;
            let response = self.transport.send(request).await?;

            let Some(location) = self.location_to_follow(&response) else {
                return Ok(response);
            };
            if redirects.len() == MAX_REDIRECTS {
                return Err(Error::new(ErrorKind::TooManyRedirects, "more than five redirects"));
            }
            let target = resolve_location(url, location)?;
            if self.reach != Reach::Anywhere && leaves_public_server(url, &response, &target) {
                is_public_only = true;
            }
            redirects.push(target);
        }
    }

    fn headers_for(&self, url: &Url, conditions: Option<&Conditions>) -> HeaderMap {
        let mut headers = match conditions {
            Some(conditions) if conditions.url == *url => conditions.headers.clone(),
            _ => HeaderMap::new(),
        };
        for (name, value) in &self.other_headers {
            headers.insert(name, value.clone());
        }
        headers.insert(USER_AGENT, self.user_agent.clone());
        headers
    }

    fn location_to_follow<'a>(&self, response: &'a Response) -> Option<&'a HeaderValue> {
        let is_redirect = matches!(response.status, 301..=303 | 307 | 308);
        if is_redirect && self.follows_redirects { response.headers.get(LOCATION) } else { None }
    }
}

impl fmt::Debug for Fetcher {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Fetcher").field("user_agent", &self.user_agent).finish_non_exhaustive()
    }
}

/// Refuses what the URL itself gives away. The transport checks what a name resolves to.
fn check_destination(request: &Request) -> Result<(), Error> {
    let url = &request.url;
    if !matches!(url.scheme(), "http" | "https") {
        let message = format!("refused to go to a {}: URL", url.scheme());
        return Err(Error::new(ErrorKind::Refused, message));
    }
    if request.is_public_only && address::is_evidently_private(url) {
        return Err(address::refusal(url.host_str().unwrap_or_default()));
    }
    Ok(())
}

fn resolve_location(url: &Url, location: &HeaderValue) -> Result<Url, Error> {
    let location = String::from_utf8_lossy(location.as_bytes());
    url.join(&location).map_err(|fault| {
        Error::new(ErrorKind::Refused, format!("a redirect leads to no valid URL: {fault}"))
    })
}

/// Whether the redirect from `url` to `target` was sent by a public server.
fn leaves_public_server(url: &Url, response: &Response, target: &Url) -> bool {
    match response.peer {
        Some(peer) => kapu_input::is_public(peer),
        // Only the name is known, and it may be an intranet's. Such a host can still redirect to
        // itself.
        None => !address::is_evidently_private(url) && target.host() != url.host(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn what_a_public_server_named_is_guarded_even_if_its_body_broke_off() {
        let response = Response {
            peer: Some([93, 184, 215, 14].into()),
            broken_by: Some(Error::new(ErrorKind::Network, "it broke off")),
            ..Response::new(200, "<sitemapindex>")
        };
        let url = Url::parse("https://shop.test/sitemap.xml").unwrap();
        let download = Download::new(url, Vec::new(), Ok(response));
        let fetcher = Fetcher::builder("TestBot").build().unwrap();
        assert_eq!(fetcher.onward_from(&download).reach, Reach::PublicOnly);
    }
}
