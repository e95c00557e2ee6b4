use std::time::Duration;

use kapu_fetch::{Cache, Fetcher, FetcherBuilder, Site, Url};
use kapu_testkit::Server;

pub const CLOSED: &str = "User-agent: *\nDisallow: /v\n";

pub fn fetcher() -> FetcherBuilder {
    Fetcher::builder("Mozilla/5.0 (compatible; TestBot/2.0)")
}

pub fn cache() -> Cache {
    Cache::new(fetcher().build().unwrap())
}

pub fn url(server: &Server, path: &str) -> Url {
    Url::parse(&server.url(path)).unwrap()
}

pub async fn site(server: &Server) -> Site {
    cache().site(&url(server, "/")).await
}

/// `blocked rule`, `allowed unavailable` and so on.
pub fn verdict(site: &Site, path: &str) -> String {
    let verdict = site.policy().check(path);
    format!("{} {}", if verdict.is_allowed() { "allowed" } else { "blocked" }, verdict.reason())
}

/// Moves the clock. It runs in between, or it would skip to the deadline while a socket is silent.
pub async fn skip(time: Duration) {
    tokio::time::pause();
    tokio::time::advance(time).await;
    tokio::time::resume();
}
