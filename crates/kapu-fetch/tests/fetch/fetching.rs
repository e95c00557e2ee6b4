use std::sync::{Arc, Mutex};

use kapu::{Access, Agent, Profile};
use kapu_fetch::{
    Cache, ErrorKind, Gate, OtherOrigin, Reach, Request, Response, Sending, Transport, Url,
    robots_url,
};
use kapu_testkit::{Reply, Server};

use crate::support::{CLOSED, cache, fetcher, site, url, verdict};

#[tokio::test]
async fn each_profile_reads_each_status_its_own_way() {
    let (open, shut) = ("allowed unavailable", "blocked unreachable");
    // In the order of `Profile::ALL`: rfc9309, google, bing, yandex, legacy.
    let cases = [
        (200, ["blocked rule"; 5]),
        (203, ["blocked rule", "blocked rule", "blocked rule", open, "blocked rule"]),
        (301, [open; 5]),
        (401, [open; 5]),
        (403, [open; 5]),
        (404, [open; 5]),
        (429, [open, shut, open, open, open]),
        (503, [shut, shut, shut, open, shut]),
    ];
    let fetcher = fetcher().build().unwrap();
    for (status, expected) in cases {
        let server = Server::always(Reply::new(status, CLOSED));
        for (&profile, expected) in Profile::ALL.iter().zip(expected) {
            let cache =
                Cache::new(fetcher.clone()).with_agent(Agent::new("testbot").with_profile(profile));
            let site = cache.site(&url(&server, "/")).await;
            assert_eq!(
                (verdict(&site, "/v").as_str(), site.download().status()),
                (expected, Some(status)),
                "{profile}"
            );
        }
    }
}

#[tokio::test]
async fn a_server_error_blocks_through_every_query_and_its_body_is_not_read() {
    let server = Server::always(Reply::new(
        503,
        "<p>back soon</p>\nUser-agent: *\nAllow: /\nSitemap: /s.xml",
    ));
    let (gate, page) = (Gate::new(cache()), url(&server, "/a"));
    let site = gate.cache().site(&page).await;
    assert!(!gate.cache().is_allowed(&page).await && !site.check(&page).unwrap().is_allowed());
    assert!(
        !site.robots().is_allowed("testbot", "/a") && site.robots().sitemaps().next().is_none()
    );
    assert_eq!(site.policy().access(), Access::None);
    assert!(
        gate.acquire(&page).await.unwrap_err().to_string().ends_with("is unreachable: HTTP 503")
    );
}

#[tokio::test]
async fn a_broken_connection_is_unreachable() {
    let hangs_up = Server::always(Reply::raw(|_| Ok(())));
    let cut_short = Server::always(Reply::raw(|out| {
        out.write_all(b"HTTP/1.1 200 OK\r\nContent-Length: 99\r\n\r\nUser-agent: *\n")
    }));
    let (_held, refusing) = Server::refusing();
    for page in [hangs_up.url("/"), cut_short.url("/"), refusing] {
        let site = cache().site(&Url::parse(&page).unwrap()).await;
        assert_eq!(verdict(&site, "/"), "blocked unreachable");
        assert_eq!(site.download().response().unwrap_err().kind(), ErrorKind::Network);
    }
}

#[tokio::test]
async fn five_redirects_are_followed_across_hosts_and_no_more() {
    let target = Server::always(Reply::ok(CLOSED));
    for (hops, expected) in [(5, "blocked rule"), (6, "allowed unavailable")] {
        let end = target.url("/elsewhere.txt");
        let server = Server::start(move |request| match request.path.matches('x').count() {
            done if done == hops => Reply::redirect(&end),
            _ => Reply::redirect(&format!("{}x", request.path)),
        });
        let site = site(&server).await;
        assert_eq!(
            (verdict(&site, "/v").as_str(), site.download().redirects().len()),
            (expected, 5)
        );
    }
}

#[test]
fn the_file_is_found_by_scheme_host_and_port() {
    let cases = [
        ("https://u:p@example.com:8443/a?b#c", "https://example.com:8443/robots.txt"),
        ("HTTP://Shop.Example.com:80", "http://shop.example.com/robots.txt"),
        ("https://bücher.example/ü", "https://xn--bcher-kva.example/robots.txt"),
    ];
    for (page, file) in cases {
        assert_eq!(robots_url(&Url::parse(page).unwrap()).as_str(), file);
    }
}

#[tokio::test]
async fn the_callers_name_is_sent_and_obeyed_but_credentials_are_not_sent() {
    let server = Server::start(|request| match request.header("user-agent") {
        Some(name) if name.contains("TestBot") => Reply::ok("User-agent: testbot\nDisallow: /"),
        _ => Reply::new(403, ""),
    });
    let (gate, page) =
        (Gate::new(cache()), Url::parse(&server.url("/a").replace("//", "//u:p@")).unwrap());
    assert!(!gate.cache().is_allowed(&page).await);
    assert_eq!(gate.acquire(&url(&server, "/a")).await.unwrap_err().verdict().line(), Some(2));
    assert_eq!(Vec::from_iter(server.requests().iter().map(|r| r.header("authorization"))), [None]);
}

#[tokio::test]
async fn a_web_page_allows_everything_and_is_flagged() {
    let site = site(&Server::always(Reply::ok("<!doctype html><p>Hello"))).await;
    assert_eq!((verdict(&site, "/").as_str(), site.looks_like_html()), ("allowed no-group", true));
}

#[tokio::test]
async fn a_rule_split_between_chunks_is_one_rule() {
    let server = Server::always(Reply::raw(|out| {
        out.write_all(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n19\r\nUser-agent: *\nDisallow: /\r\n")?;
        out.write_all(b"6\r\nvault\n\r\n0\r\n\r\n")
    }));
    let site = site(&server).await;
    assert_eq!(
        [verdict(&site, "/vault"), verdict(&site, "/lobby")],
        ["blocked rule", "allowed no-matching-rule"]
    );
}

#[tokio::test]
async fn another_origin_is_neither_yes_nor_no_and_dots_are_resolved() {
    let server = Server::always(Reply::ok(CLOSED));
    let site = site(&server).await;
    for other in [
        server.url("/").replace("http", "https"),
        server.url("/").replace("127.0.0.1", "www.example.com"),
    ] {
        assert_eq!(site.check(&Url::parse(&other).unwrap()), Err(OtherOrigin));
    }
    assert!(!site.check(&url(&server, "/a/../v")).unwrap().is_allowed());
}

#[tokio::test]
async fn https_needs_a_trusted_certificate() {
    let (server, certificate) = Server::https(|_| Reply::ok(CLOSED));
    let untrusted = site(&server).await;
    assert!(untrusted.download().to_string().contains("certificate"), "{}", untrusted.download());

    let root = reqwest::Certificate::from_pem(certificate.as_bytes()).unwrap();
    let client = reqwest::Client::builder().tls_certs_only([root]).build().unwrap();
    let site = Cache::new(fetcher().client(client).build().unwrap()).site(&url(&server, "/")).await;
    assert_eq!(verdict(&site, "/v"), "blocked rule");
}

/// Answers as a public server that redirects, and notes what it is asked. It connects nowhere.
#[derive(Clone, Default)]
struct Redirecting(&'static str, Arc<Mutex<Vec<Request>>>);

impl Transport for Redirecting {
    fn send(&self, request: Request) -> Sending<'_> {
        let mut response =
            Response::new(if request.url.path() == "/robots.txt" { 302 } else { 404 }, "");
        response.headers.insert("location", self.0.parse().unwrap());
        response.peer = "192.0.2.1".parse().ok();
        self.1.lock().unwrap().push(request);
        Box::pin(async { Ok(response) })
    }
}

#[tokio::test]
async fn a_public_site_cannot_redirect_to_a_private_address() {
    let ask = async |target, reach| {
        let stub = Redirecting(target, Arc::default());
        let cache = Cache::new(fetcher().transport(stub.clone()).reach(reach).build().unwrap());
        let site = cache.site(&Url::parse("https://example.com/").unwrap()).await;
        let guarded =
            Vec::from_iter(stub.1.lock().unwrap().iter().map(|request| request.is_public_only));
        (verdict(&site, "/"), site.download().response().err().map(|error| error.kind()), guarded)
    };
    for target in [
        "http://127.0.0.1/a",
        "http://[::1]/a",
        "http://10.0.0.1/a",
        "http://localhost/a",
        "file:///a",
        "http://[/",
    ] {
        assert_eq!(
            ask(target, Reach::AsNamed).await,
            ("blocked unreachable".into(), Some(ErrorKind::Refused), vec![false])
        );
    }
    // A name is left to the transport, which is told to resolve it to public addresses only.
    assert_eq!(ask("https://example.org/a", Reach::AsNamed).await.2, [false, true]);
    assert_eq!(ask("https://example.org/a", Reach::PublicOnly).await.2, [true, true]);
    assert_eq!(ask("http://10.0.0.1/a", Reach::Anywhere).await.0, "allowed unavailable");
}
