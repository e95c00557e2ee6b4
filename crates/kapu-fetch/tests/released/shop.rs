//! The site that the tests fetch from.

use kapu_fetch::{Cache, Fetcher, Url};
use kapu_testkit::{Reply, Server};

pub const USER_AGENT: &str = "ExampleBot/1.0";

pub const ROBOTS_TXT: &str = "\
User-agent: *
Disallow: /cart/
Crawl-delay: 60

User-agent: GPTBot
Disallow: /

Sitemap: https://shop.test/sitemap.xml
";

/// A server on loopback whose `/robots.txt` redirects to [`ROBOTS_TXT`].
pub fn start() -> Server {
    Server::start(|request| match request.path.as_str() {
        "/robots.txt" => Reply::redirect("/files/robots.txt"),
        _ => Reply::ok(ROBOTS_TXT).with("Content-Type", "text/plain"),
    })
}

pub fn url(server: &Server, path: &str) -> Url {
    Url::parse(&server.url(path)).unwrap()
}

pub fn fetcher() -> Fetcher {
    Fetcher::builder(USER_AGENT).build().unwrap()
}

pub fn cache() -> Cache {
    Cache::new(fetcher())
}
