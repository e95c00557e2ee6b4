//! The usual [`Transport`]: reqwest with rustls.

use std::io::Write;
use std::sync::{Arc, OnceLock};

use reqwest::dns::{Addrs, Name, Resolve, Resolving};
use reqwest::{Client, ClientBuilder};
use url::Url;

use crate::{Error, ErrorKind, Request, Response, Sending, Transport, address, coding};

pub(crate) struct Reqwest {
    client: Client,
    /// It has its own connections, so none to a private address can be reused by it.
    public_only: OnceLock<Result<Client, Error>>,
    /// The hosts of the proxies in the environment.
    proxies: Arc<[String]>,
}

impl Reqwest {
    pub fn new() -> Result<Self, Error> {
        Ok(Self {
            client: build(Client::builder())?,
            public_only: OnceLock::new(),
            proxies: proxies(),
        })
    }

    /// A caller's client does its own look-ups, so only what a URL shows can be guarded against.
    pub fn with_client(client: Client) -> Self {
        Self { public_only: Ok(client.clone()).into(), client, proxies: proxies() }
    }

    async fn exchange(&self, request: Request) -> Result<Response, Error> {
        let guarded =
            || build(Client::builder().dns_resolver(PublicResolver(self.proxies.clone())));
        let client = match request.is_public_only {
            true => self.public_only.get_or_init(guarded).as_ref().map_err(Error::clone)?,
            false => &self.client,
        };
        let mut answer =
            client.get(request.url).headers(request.headers).send().await.map_err(explain)?;
        let mut response = Response::new(answer.status().as_u16(), []);
        response.peer =
            answer.remote_addr().filter(|_| self.proxies.is_empty()).map(|peer| peer.ip());
        response.headers = std::mem::take(answer.headers_mut());
        while answer.status().is_success()
            && response.body.len() < request.body_limit
            && let Some(chunk) = answer.chunk().await.map_err(explain)?
        {
            let room = request.body_limit - response.body.len();
            match request.body_file.as_deref() {
                None => response.body.extend(&chunk[..chunk.len().min(room)]),
                Some(mut file) => file.write_all(&chunk).map_err(|fault| {
                    Error::new(ErrorKind::Setup, format!("cannot save the body: {fault}"))
                })?,
            }
        }
        coding::undo(&mut response, request.body_limit)?;
        Ok(response)
    }
}

impl Transport for Reqwest {
    fn send(&self, request: Request) -> Sending<'_> {
        Box::pin(self.exchange(request))
    }
}

fn build(builder: ClientBuilder) -> Result<Client, Error> {
    // This fails only if the application has chosen a provider already, which then stands.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds")]
    let _ = rustls::crypto::ring::default_provider().install_default();
    // A crawler meets millions of hosts, and each idle connection holds a file descriptor.
    let builder = builder
        .redirect(reqwest::redirect::Policy::none())
        .pool_idle_timeout(std::time::Duration::from_secs(2));
    builder.build().map_err(|error| Error::new(ErrorKind::Setup, explain(error).to_string()))
}

fn proxies() -> Arc<[String]> {
    let names =
        ["ALL_PROXY", "all_proxy", "HTTP_PROXY", "http_proxy", "HTTPS_PROXY", "https_proxy"];
    let host = |proxy: String| {
        let proxy = if proxy.contains("://") { proxy } else { format!("http://{proxy}") };
        Some(Url::parse(&proxy).ok()?.host_str()?.to_owned())
    };
    names.into_iter().filter_map(|name| host(std::env::var(name).ok()?)).collect()
}

/// reqwest's own message says only that a request failed. The cause is at the end of its chain.
#[expect(clippy::needless_pass_by_value, reason = "made for `map_err`")]
fn explain(error: reqwest::Error) -> Error {
    let first: &dyn std::error::Error = &error;
    let cause = std::iter::successors(Some(first), |error| error.source()).last().unwrap_or(first);
    match cause.downcast_ref::<Error>() {
        Some(ours) => ours.clone(),
        None if error.is_timeout() => Error::new(ErrorKind::Timeout, "timed out"),
        None if error.is_decode() || error.is_body() => {
            Error::new(ErrorKind::Network, format!("the body is damaged: {cause}"))
        }
        None => Error::new(ErrorKind::Network, cause.to_string()),
    }
}

/// Holds the hosts that are exempt: a proxy is usually on a private address.
struct PublicResolver(Arc<[String]>);

impl Resolve for PublicResolver {
    fn resolve(&self, name: Name) -> Resolving {
        let is_proxy = self.0.iter().any(|proxy| proxy == name.as_str());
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
