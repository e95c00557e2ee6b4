//! A crawler called TestBot, a small robots.txt, and a clock that can be moved.

use std::time::Duration;

use kapu_fetch::{Cache, ErrorKind, Fetcher, FetcherBuilder, Site, Url};
use kapu_testkit::Server;

pub const BLOCKS_VAULT: &str = "User-agent: *\nDisallow: /vault\n";

pub fn fetcher() -> FetcherBuilder {
    Fetcher::builder("Mozilla/5.0 (compatible; TestBot/2.0)")
}

pub fn cache() -> Cache {
    Cache::new(fetcher().build().unwrap())
}

pub fn url(server: &Server, path: &str) -> Url {
    Url::parse(&server.url(path)).unwrap()
}

pub async fn fetch_site(server: &Server) -> Site {
    cache().site(&url(server, "/")).await
}

/// The verdict and its reason, such as `blocked rule` or `allowed unavailable`.
pub fn verdict(site: &Site, path: &str) -> String {
    let verdict = site.policy().check(path);
    let answer = if verdict.is_allowed() { "allowed" } else { "blocked" };
    format!("{answer} {}", verdict.reason())
}

/// Why there was no response, if there was none.
pub fn error_kind(site: &Site) -> Option<ErrorKind> {
    site.download().response().err().map(|error| error.kind())
}

/// The clock runs again afterwards. A paused one would jump to the deadline while a socket is
/// silent.
pub async fn advance_clock(time: Duration) {
    tokio::time::pause();
    tokio::time::advance(time).await;
    tokio::time::resume();
}
