//! Redirects are followed within a limit, and never from a public address to a private one.

use std::sync::{Arc, Mutex};

use kapu_fetch::{Cache, ErrorKind, Reach, Request, Response, Sending, Site, Transport, Url};
use kapu_testkit::{Reply, Server};

use crate::support::{BLOCKS_VAULT, cache, error_kind, fetch_site, fetcher, url, verdict};

#[tokio::test]
async fn five_redirects_are_followed_across_hosts_and_no_more() {
    let other_host = Server::always(Reply::ok(BLOCKS_VAULT));
    for (redirects, expected) in [(5, "blocked rule"), (6, "allowed unavailable")] {
        let mut replies: Vec<_> =
            (1..redirects).map(|hop| Reply::redirect(&format!("/hop/{hop}"))).collect();
        replies.push(Reply::redirect(&other_host.url("/elsewhere.txt")));

        let site = fetch_site(&Server::in_turn(replies)).await;
        assert_eq!(verdict(&site, "/vault"), expected);
        assert_eq!(site.download().redirects().len(), 5);
    }
}

#[tokio::test]
async fn a_redirect_loop_ends() {
    let server = Server::always(Reply::redirect("/robots.txt"));
    let site = fetch_site(&server).await;
    assert_eq!(error_kind(&site), Some(ErrorKind::TooManyRedirects));
    assert_eq!(server.requests().len(), 6);
}

#[tokio::test]
async fn a_redirect_fills_only_the_entry_that_was_asked_for() {
    let cases = [("/shop/robots.txt", true), ("/robots.txt?site=a", true), ("/robots.txt", false)];
    for (target, source_allows_admin) in cases {
        for is_destination_cached in [false, true] {
            let destination = Server::start(|request| match request.path.as_str() {
                "/robots.txt" => Reply::ok("User-agent: *\nDisallow: /admin"),
                _ => Reply::ok(BLOCKS_VAULT),
            });
            let source = Server::always(Reply::redirect(&destination.url(target)));
            let cache = cache();
            if is_destination_cached {
                cache.site(&url(&destination, "/")).await;
            }
            assert_eq!(cache.is_allowed(&url(&source, "/admin")).await, source_allows_admin);
            assert!(cache.is_allowed(&url(&destination, "/vault")).await);
            assert!(!cache.is_allowed(&url(&destination, "/admin")).await);
        }
    }
}

/// Answers as a public server whose robots.txt redirects to `target`. It connects nowhere.
struct PublicServerStub {
    target: &'static str,
    /// [`Request::is_public_only`] of each request.
    public_only: Arc<Mutex<Vec<bool>>>,
}

impl Transport for PublicServerStub {
    fn send(&self, request: Request) -> Sending<'_> {
        self.public_only.lock().unwrap().push(request.is_public_only);
        let status = if request.url.path() == "/robots.txt" { 302 } else { 404 };
        let mut response = Response::new(status, "");
        response.headers.insert("location", self.target.parse().unwrap());
        response.peer = Some("192.0.2.1".parse().unwrap());
        Box::pin(async { Ok(response) })
    }
}

/// The site, and for each request that the stub saw, whether it was kept to public addresses.
async fn fetch_from_stub(target: &'static str, reach: Reach) -> (Site, Vec<bool>) {
    let public_only = Arc::new(Mutex::new(Vec::new()));
    let stub = PublicServerStub { target, public_only: public_only.clone() };
    let cache = Cache::new(fetcher().transport(stub).reach(reach).build().unwrap());
    let site = cache.site(&Url::parse("https://example.com/").unwrap()).await;
    (site, public_only.lock().unwrap().clone())
}

#[tokio::test]
async fn a_public_site_cannot_redirect_to_a_private_address() {
    let targets = [
        "http://127.0.0.1/a",
        "http://[::1]/a",
        "http://10.0.0.1/a",
        "http://localhost/a",
        "file:///a",
        "http://[/",
    ];
    for target in targets {
        let (site, public_only) = fetch_from_stub(target, Reach::AsNamed).await;
        assert_eq!(verdict(&site, "/"), "blocked unreachable", "{target}");
        assert_eq!(error_kind(&site), Some(ErrorKind::Refused), "{target}");
        assert_eq!(public_only, [false], "{target}");
    }
}

#[tokio::test]
async fn the_transport_is_told_to_resolve_a_name_to_public_addresses_only() {
    let (_, public_only) = fetch_from_stub("https://example.org/a", Reach::AsNamed).await;
    assert_eq!(public_only, [false, true]);

    let (_, public_only) = fetch_from_stub("https://example.org/a", Reach::PublicOnly).await;
    assert_eq!(public_only, [true, true]);
}

#[tokio::test]
async fn a_caller_can_allow_redirects_to_any_address() {
    let (site, _) = fetch_from_stub("http://10.0.0.1/a", Reach::Anywhere).await;
    assert_eq!(verdict(&site, "/"), "allowed unavailable");
}
