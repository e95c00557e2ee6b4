//! The built-in [`Transport`]: reqwest with rustls.

use std::fs::File;
use std::io::Write;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Client, ClientBuilder};
use url::Url;

use crate::error::{Error, ErrorKind};
use crate::transport::{Request, Response, Sending, Transport};
use crate::{address, coding};

/// A crawler meets millions of hosts, and each idle connection holds a file descriptor.
const IDLE_CONNECTION_TIMEOUT: Duration = Duration::from_secs(2);

const PROXY_VARIABLES: [&str; 6] =
    ["ALL_PROXY", "all_proxy", "HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"];

pub(crate) struct ReqwestTransport {
    client: Client,
    /// Built when it is first needed. It has connections of its own, so it cannot reuse one that
    /// `client` has made to a private address.
    public_only_client: OnceLock<Result<Client, Error>>,
    proxy_hosts: Arc<[String]>,
}

impl ReqwestTransport {
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            client: build_client(Client::builder())?,
            public_only_client: OnceLock::new(),
            proxy_hosts: proxy_hosts(),
        })
    }

    /// A caller's client does its own look-ups, so only what a URL shows can be guarded against.
    pub fn with_client(client: Client) -> Self {
        let public_only_client = OnceLock::from(Ok(client.clone()));
        Self { client, public_only_client, proxy_hosts: proxy_hosts() }
    }

    fn client_for(&self, request: &Request) -> Result<&Client, Error> {
        if !request.is_public_only {
            return Ok(&self.client);
        }
        let built = self.public_only_client.get_or_init(|| {
            let resolver = PublicResolver { proxy_hosts: self.proxy_hosts.clone() };
            build_client(Client::builder().dns_resolver(resolver))
        });
        built.as_ref().map_err(Error::clone)
    }

    async fn exchange(&self, request: Request) -> Result<Response, Error> {
        let client = self.client_for(&request)?;
        let sending = client.get(request.url).headers(request.headers).send();
        let mut answer = sending.await.map_err(convert_error)?;

        let mut response = Response::new(answer.status().as_u16(), []);
        response.headers = std::mem::take(answer.headers_mut());
        // Behind a proxy, the remote address is the proxy's.
        if self.proxy_hosts.is_empty() {
            response.peer = answer.remote_addr().map(|peer| peer.ip());
        }
        if !answer.status().is_success() {
            return Ok(response);
        }
        match request.body_file {
            Some(file) => save_body(answer, &file).await?,
            None => response.body = read_body(answer, request.body_limit).await?,
        }
        coding::undo(&mut response, request.body_limit)?;
        Ok(response)
    }
}

impl Transport for ReqwestTransport {
    fn send(&self, request: Request) -> Sending<'_> {
        Box::pin(self.exchange(request))
    }
}

async fn read_body(mut answer: reqwest::Response, limit: usize) -> Result<Vec<u8>, Error> {
    let mut body = Vec::new();
    while body.len() < limit
        && let Some(chunk) = answer.chunk().await.map_err(convert_error)?
    {
        let room = limit - body.len();
        body.extend(&chunk[..chunk.len().min(room)]);
    }
    Ok(body)
}

async fn save_body(mut answer: reqwest::Response, mut file: &File) -> Result<(), Error> {
    while let Some(chunk) = answer.chunk().await.map_err(convert_error)? {
        if let Err(fault) = file.write_all(&chunk) {
            return Err(Error::new(ErrorKind::Setup, format!("cannot save the body: {fault}")));
        }
    }
    Ok(())
}

fn build_client(builder: ClientBuilder) -> Result<Client, Error> {
    // This fails only if the application has chosen a provider already, which then stands.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    builder
        .redirect(reqwest::redirect::Policy::none())
        .pool_idle_timeout(IDLE_CONNECTION_TIMEOUT)
        .build()
        .map_err(|error| Error::new(ErrorKind::Setup, convert_error(error).to_string()))
}

/// The hosts of the proxies that the environment names.
fn proxy_hosts() -> Arc<[String]> {
    PROXY_VARIABLES.into_iter().filter_map(proxy_host).collect()
}

fn proxy_host(variable: &str) -> Option<String> {
    let mut proxy = std::env::var(variable).ok()?;
    if !proxy.contains("://") {
        proxy.insert_str(0, "http://");
    }
    let url = Url::parse(&proxy).ok()?;
    url.host_str().map(str::to_owned)
}

/// reqwest's own message says only that a request failed. The cause is at the end of its chain.
#[expect(clippy::needless_pass_by_value, reason = "made for `map_err`")]
fn convert_error(error: reqwest::Error) -> Error {
    let mut cause: &dyn std::error::Error = &error;
    while let Some(source) = cause.source() {
        cause = source;
    }
    if let Some(refusal_by_resolver) = cause.downcast_ref::<Error>() {
        refusal_by_resolver.clone()
    } else if error.is_timeout() {
        Error::new(ErrorKind::Timeout, "timed out")
    } else if error.is_decode() || error.is_body() {
        Error::new(ErrorKind::Network, format!("the body is damaged: {cause}"))
    } else {
        Error::new(ErrorKind::Network, cause.to_string())
    }
}

/// Resolves names to their public addresses only.
struct PublicResolver {
    /// These are exempt, since a proxy is usually on a private address.
    proxy_hosts: Arc<[String]>,
}

impl Resolve for PublicResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let is_proxy = self.proxy_hosts.iter().any(|proxy| proxy == name.as_str());
        Box::pin(async move {
            let found = tokio::net::lookup_host((name.as_str(), 0)).await?;
            let usable = if is_proxy {
                found.collect()
            } else {
                address::keep_public(name.as_str(), found)?
            };
            Ok(Box::new(usable.into_iter()) as Addrs)
        })
    }
}
