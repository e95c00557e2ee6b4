//! Builds the reqwest clients, and picks the one that suits a request.

use std::sync::Arc;
use std::time::Duration;

use reqwest::{Client, ClientBuilder};
use rustls::ClientConfig;
use rustls_platform_verifier::ConfigVerifierExt;
use tower::ServiceBuilder;

use super::resolver::Resolver;
use super::stage;
use crate::error::{Error, ErrorKind};
use crate::transport::Request;

/// Each idle connection holds a file descriptor.
const IDLE_CONNECTION_TIMEOUT: Duration = Duration::from_secs(2);

pub(super) struct Clients {
    anywhere: ClientPair,
    /// These have connections of their own, so they cannot reuse one to a private address.
    public_only: ClientPair,
}

#[derive(Clone)]
struct ClientPair {
    reusing: Client,
    closing: Client,
}

impl Clients {
    pub fn new(proxy_hosts: &[String]) -> Result<Self, Error> {
        let tls = tls_config()?;
        Ok(Self {
            anywhere: ClientPair::new(&tls, &Arc::new(Resolver::Anywhere))?,
            public_only: ClientPair::new(
                &tls,
                &Arc::new(Resolver::PublicOnly { proxy_hosts: proxy_hosts.into() }),
            )?,
        })
    }

    /// Uses a caller's client for everything.
    pub fn only(client: Client) -> Self {
        let pair = ClientPair { reusing: client.clone(), closing: client };
        Self { anywhere: pair.clone(), public_only: pair }
    }

    pub fn for_request(&self, request: &Request) -> &Client {
        let pair = if request.is_public_only { &self.public_only } else { &self.anywhere };
        if request.keeps_connection { &pair.reusing } else { &pair.closing }
    }
}

impl ClientPair {
    fn new(tls: &ClientConfig, resolver: &Arc<Resolver>) -> Result<Self, Error> {
        let build = |builder: ClientBuilder| {
            let stages =
                ServiceBuilder::new().map_request(stage::connecting).map_response(stage::connected);
            builder
                .tls_backend_preconfigured(tls.clone())
                .dns_resolver(Arc::clone(resolver))
                .connector_layer(stages)
                .redirect(reqwest::redirect::Policy::none())
                .build()
                .map_err(|error| Error::new(ErrorKind::Setup, error.to_string()))
        };
        Ok(Self {
            reusing: build(Client::builder().pool_idle_timeout(IDLE_CONNECTION_TIMEOUT))?,
            closing: build(Client::builder().pool_max_idle_per_host(0))?,
        })
    }
}

/// A reqwest client for pages, or for [`FetcherBuilder::client`](crate::FetcherBuilder::client).
///
/// It follows no redirect, since the target of each needs a permission of its own. It can be built
/// whatever features reqwest has: without its `rustls` or `native-tls`, reqwest's own builder
/// panics until a TLS provider is installed.
pub fn client_builder() -> ClientBuilder {
    install_tls_provider();
    Client::builder().redirect(reqwest::redirect::Policy::none())
}

pub(crate) fn install_tls_provider() {
    // This fails only if the application has chosen a provider already, which then stands.
    #[allow(deprecated, reason = "ring has no post-quantum key exchange, but builds in seconds")]
    let _ = rustls::crypto::ring::default_provider().install_default();
}

/// All clients share it, so that the system's certificates are read once, before any connection
/// competes for file descriptors.
fn tls_config() -> Result<ClientConfig, Error> {
    install_tls_provider();
    let mut tls = ClientConfig::with_platform_verifier().map_err(|cause| {
        Error::new(ErrorKind::Setup, format!("the system's certificates cannot be read: {cause}"))
    })?;
    tls.alpn_protocols = vec![b"h2".to_vec(), b"http/1.1".to_vec()];
    Ok(tls)
}
