//! One HTTP exchange. Redirects and their meaning are the fetcher's business.

use std::fs::File;
use std::net::IpAddr;
use std::pin::Pin;
use std::sync::Arc;

use http::HeaderMap;
use url::Url;

use crate::deadline::Deadline;
use crate::error::Error;

/// The future of [`Transport::send`].
pub type Sending<'a> = Pin<Box<dyn Future<Output = Result<Response, Error>> + Send + 'a>>;

/// A way to make GET requests.
pub trait Transport: Send + Sync + 'static {
    /// Sends one request. It must not follow redirects.
    ///
    /// A failure that is not the site's must be [`ErrorKind::Local`](crate::ErrorKind::Local).
    fn send(&self, request: Request) -> Sending<'_>;
}

/// Holds a caller's transport to the deadline, which it cannot see.
pub(crate) struct WithDeadline<T>(pub T);

impl<T: Transport> Transport for WithDeadline<T> {
    fn send(&self, request: Request) -> Sending<'_> {
        let deadline = request.deadline;
        let sending = tokio::time::timeout_at(deadline.at, self.0.send(request));
        Box::pin(async move { sending.await.map_err(|_elapsed| deadline.missed())? })
    }
}

/// A GET request.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Request {
    /// The URL to ask for.
    pub url: Url,
    /// User-Agent, the caller's own, and the conditions of a conditional request.
    pub headers: HeaderMap,
    /// Stop reading when the decompressed body has this many bytes.
    pub body_limit: usize,
    /// Do not connect to a private address, whatever the host's name resolves to.
    pub is_public_only: bool,
    /// Where the built-in transport writes the body, in place of [`Response::body`].
    pub(crate) body_file: Option<Arc<File>>,
    pub(crate) deadline: Deadline,
    /// Whether another request to the same origin is likely to follow soon.
    pub(crate) keeps_connection: bool,
    /// Whether the fetcher was built with [`Reach::PublicOnly`](crate::Reach::PublicOnly).
    pub(crate) is_from_stranger: bool,
}

/// The answer to a [`Request`].
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Response {
    /// The status code.
    pub status: u16,
    /// The headers.
    pub headers: HeaderMap,
    /// The decompressed body. It matters only for a 2xx status.
    pub body: Vec<u8>,
    /// The server's address, if it is known. Behind a proxy it is not.
    pub peer: Option<IpAddr>,
    /// Set if `body` is only the start. A [`Download`](crate::Download) makes this its error.
    pub(crate) broken_by: Option<Error>,
}

impl Response {
    /// A response without headers, from an unknown address.
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self { status, headers: HeaderMap::new(), body: body.into(), peer: None, broken_by: None }
    }
}
