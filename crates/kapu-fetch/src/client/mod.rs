//! The built-in [`Transport`]: reqwest with rustls.

mod blame;
mod body;
mod clients;
mod coding;
mod proxy;
mod resolver;
mod stage;

use reqwest::Client;
use tokio::time::timeout_at;

use crate::address;
use crate::error::Error;
use crate::transport::{Request, Response, Sending, Transport};
use clients::Clients;
pub use clients::client_builder;
pub(crate) use clients::install_tls_provider;
use proxy::{Proxies, Route};

pub(crate) struct ReqwestTransport {
    clients: Clients,
    proxies: Proxies,
}

impl ReqwestTransport {
    pub fn new() -> Result<Self, Error> {
        let proxies = Proxies::of_system();
        Ok(Self { clients: Clients::new(&proxies.hosts())?, proxies })
    }

    /// A caller's client does its own look-ups, so only what a URL shows can be guarded against.
    pub fn with_client(client: Client) -> Self {
        Self { clients: Clients::only(client), proxies: Proxies::of_callers_client() }
    }

    async fn exchange(&self, request: Request) -> Result<Response, Error> {
        let route = self.proxies.route_to(&request.url)?;
        let asking = timeout_at(request.deadline.at, self.ask(&request, route));
        let mut answer = match stage::track(asking).await {
            (Ok(answer), _) => answer?,
            (Err(_elapsed), stage) => {
                return Err(blame::for_timeout(request.deadline, stage, route));
            }
        };

        let mut response = Response::new(answer.status().as_u16(), []);
        response.headers = std::mem::take(answer.headers_mut());
        if let Some(error) = blame::for_response(&response, route) {
            return Err(error);
        }
        // Behind a proxy, the remote address is the proxy's.
        if route == Route::Direct {
            response.peer = answer.remote_addr().map(|peer| peer.ip());
        }
        if answer.status().is_success() {
            response.broken_by = body::receive(answer, &request, &mut response).await.err();
        }
        Ok(response)
    }

    /// Sends the request, and waits for the status and the headers.
    async fn ask(&self, request: &Request, route: Route) -> Result<reqwest::Response, Error> {
        if let Some(name) = request.url.domain()
            && self.escapes_resolver(request, name, route)
        {
            address::require_public(name, &resolver::look_up(name).await?)?;
        }
        let client = self.clients.for_request(request);
        let sending = client.get(request.url.clone()).headers(request.headers.clone()).send();
        sending.await.map_err(|error| blame::for_request(&error, route))
    }

    /// Whether `name` must be public, though the client's resolver would not see to that.
    fn escapes_resolver(&self, request: &Request, name: &str, route: Route) -> bool {
        if !request.is_public_only {
            return false;
        }
        let proxy_may_look_it_up = matches!(route, Route::Tunnel | Route::Forward);
        let is_name_of_proxy = self.proxies.hosts().iter().any(|host| host == name);
        is_name_of_proxy || (proxy_may_look_it_up && request.is_from_stranger)
    }
}

impl Transport for ReqwestTransport {
    fn send(&self, request: Request) -> Sending<'_> {
        Box::pin(self.exchange(request))
    }
}
