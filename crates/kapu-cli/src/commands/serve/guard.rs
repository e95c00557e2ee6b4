//! Keeps other sites' pages away from the server, and bounds what one request can hold up.

use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::extract::rejection::{BytesRejection, JsonRejection};
use axum::extract::{Request, State};
use axum::http::uri::Authority;
use axum::http::{HeaderMap, HeaderValue, StatusCode};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};
use kapu_fetch::Reach;

use super::App;

const DEADLINE: Duration = Duration::from_mins(1);

const HEADERS: [(&str, &str); 4] = [
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    ("x-content-type-options", "nosniff"),
    ("cross-origin-resource-policy", "same-origin"),
    ("cache-control", "no-store"),
];

/// Whoever else can reach the server must not use it to look into its network.
pub fn reach_for(address: IpAddr, allowed_hosts: &[String]) -> Reach {
    if address.is_loopback() && allowed_hosts.is_empty() {
        Reach::AsNamed
    } else {
        Reach::PublicOnly
    }
}

pub async fn guard(State(app): State<Arc<App>>, request: Request, next: Next) -> Response {
    let answer = async {
        check_sender(request.headers(), &app.host_names)
            .map_err(|message| Failure(StatusCode::FORBIDDEN, message.into()))?;
        let turn = async {
            let _permit = app.permits.acquire().await;
            next.run(request).await
        };
        let late =
            |_| Failure(StatusCode::SERVICE_UNAVAILABLE, "the request took over a minute".into());
        tokio::time::timeout(DEADLINE, turn).await.map_err(late)
    };
    let mut response = answer.await.into_response();
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

/// Another site can point its own name at this machine, but cannot make a browser send an address
/// or one of `names` as the Host of its own pages.
fn check_sender(headers: &HeaderMap, names: &[String]) -> Result<(), &'static str> {
    let host = headers.get("host").and_then(|host| host.to_str().ok()?.parse::<Authority>().ok());
    let is_ours = |host: &Authority| {
        host.host().trim_matches(['[', ']']).parse::<IpAddr>().is_ok()
            || names.iter().any(|name| name.eq_ignore_ascii_case(host.host()))
    };
    let host = host
        .filter(is_ours)
        .ok_or("this Host is not kapu's; to use that name, pass --allow-host")?;
    match headers.get("origin") {
        Some(origin)
            if *origin != format!("http://{host}") && *origin != format!("https://{host}") =>
        {
            Err("requests from other origins are refused")
        }
        _ => Ok(()),
    }
}

/// A status, and a message for `{"error": …}`.
pub struct Failure(StatusCode, String);

impl IntoResponse for Failure {
    fn into_response(self) -> Response {
        (self.0, Json(serde_json::json!({ "error": self.1 }))).into_response()
    }
}

impl From<anyhow::Error> for Failure {
    fn from(error: anyhow::Error) -> Self {
        Self(StatusCode::UNPROCESSABLE_ENTITY, format!("{error:#}"))
    }
}

impl From<JsonRejection> for Failure {
    fn from(rejection: JsonRejection) -> Self {
        Self(rejection.status(), rejection.body_text())
    }
}

impl From<BytesRejection> for Failure {
    fn from(rejection: BytesRejection) -> Self {
        Self(rejection.status(), rejection.body_text())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_server_that_nobody_else_can_reach_fetches_private_addresses() {
        let reach = |address: &str, hosts: &[String]| reach_for(address.parse().unwrap(), hosts);
        assert_eq!([reach("127.0.0.1", &[]), reach("::1", &[])], [Reach::AsNamed; 2]);
        assert_eq!(
            [reach("0.0.0.0", &[]), reach("192.0.2.1", &[]), reach("::1", &["a".into()])],
            [Reach::PublicOnly; 3]
        );
    }
}
