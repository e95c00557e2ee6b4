//! The right file is asked for, and each answer is read as the crawler would read it.

use kapu::{Agent, Profile};
use kapu_fetch::{Cache, Gate, OtherOrigin, Url, robots_url};
use kapu_testkit::{Reply, Server};

use crate::support::{BLOCKS_VAULT, cache, fetch_site, fetcher, url, verdict};

#[tokio::test]
async fn each_profile_reads_each_status_its_own_way() {
    const READ: &str = "blocked rule";
    const NO_FILE: &str = "allowed unavailable";
    const OUTAGE: &str = "blocked unreachable";
    // In the order of `Profile::ALL`: rfc9309, google, bing, yandex, legacy.
    let cases = [
        (200, [READ; 5]),
        (203, [READ, READ, READ, NO_FILE, READ]),
        (301, [NO_FILE; 5]),
        (401, [NO_FILE; 5]),
        (403, [NO_FILE; 5]),
        (404, [NO_FILE; 5]),
        (429, [NO_FILE, OUTAGE, NO_FILE, NO_FILE, NO_FILE]),
        (503, [OUTAGE, OUTAGE, OUTAGE, NO_FILE, OUTAGE]),
    ];
    let fetcher = fetcher().build().unwrap();
    for (status, verdicts) in cases {
        let server = Server::always(Reply::new(status, BLOCKS_VAULT));
        for (&profile, expected) in Profile::ALL.iter().zip(verdicts) {
            let agent = Agent::new("testbot").with_profile(profile);
            let cache = Cache::new(fetcher.clone()).with_agent(agent);
            let site = cache.site(&url(&server, "/")).await;
            assert_eq!(verdict(&site, "/vault"), expected, "{profile} after {status}");
            assert_eq!(site.download().status(), Some(status));
        }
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
    let gate = Gate::new(cache());
    let page = url(&server, "/lobby");
    let mut with_credentials = page.clone();
    with_credentials.set_username("user").unwrap();
    with_credentials.set_password(Some("secret")).unwrap();

    assert!(!gate.cache().is_allowed(&with_credentials).await);
    assert_eq!(gate.acquire(&page).await.unwrap_err().verdict().line(), Some(2));
    let requests = server.requests();
    assert_eq!(requests.len(), 1);
    assert_eq!(requests[0].header("authorization"), None);
}

#[tokio::test]
async fn a_web_page_allows_everything_and_is_flagged() {
    let site = fetch_site(&Server::always(Reply::ok("<!doctype html><p>Hello"))).await;
    assert_eq!(verdict(&site, "/"), "allowed no-group");
    assert!(site.looks_like_html());
}

#[tokio::test]
async fn a_rule_split_between_chunks_is_one_rule() {
    let server = Server::always(Reply::raw(|out| {
        out.write_all(b"HTTP/1.1 200 OK\r\nTransfer-Encoding: chunked\r\n\r\n")?;
        for chunk in ["User-agent: *\nDisallow: /", "vault\n", ""] {
            write!(out, "{:x}\r\n{chunk}\r\n", chunk.len())?;
        }
        Ok(())
    }));
    let site = fetch_site(&server).await;
    assert_eq!(verdict(&site, "/vault"), "blocked rule");
    assert_eq!(verdict(&site, "/lobby"), "allowed no-matching-rule");
}

#[tokio::test]
async fn another_origin_is_neither_yes_nor_no() {
    let server = Server::always(Reply::ok(BLOCKS_VAULT));
    let site = fetch_site(&server).await;
    let other_scheme = server.url("/").replace("http", "https");
    let other_host = server.url("/").replace("127.0.0.1", "www.example.com");
    for other in [other_scheme, other_host] {
        assert_eq!(site.check(&Url::parse(&other).unwrap()), Err(OtherOrigin));
    }
}

#[tokio::test]
async fn dot_segments_are_resolved_before_the_check() {
    let server = Server::always(Reply::ok(BLOCKS_VAULT));
    let site = fetch_site(&server).await;
    assert!(!site.check(&url(&server, "/lobby/../vault")).unwrap().is_allowed());
}

#[tokio::test]
async fn https_needs_a_trusted_certificate() {
    let (server, certificate) = Server::https(|_| Reply::ok(BLOCKS_VAULT));
    let failure = fetch_site(&server).await.download().to_string();
    assert!(failure.contains("certificate"), "{failure}");

    let root = reqwest::Certificate::from_pem(certificate.as_bytes()).unwrap();
    let trusting_client = reqwest::Client::builder().tls_certs_only([root]).build().unwrap();
    let cache = Cache::new(fetcher().client(trusting_client).build().unwrap());
    let site = cache.site(&url(&server, "/")).await;
    assert_eq!(verdict(&site, "/vault"), "blocked rule");
}

#[tokio::test]
async fn a_raw_agent_stays_raw_and_keeps_its_profile() {
    // Unless it is raw, Googlebot-Image falls back to Googlebot's group.
    let server = Server::always(Reply::ok("User-agent: Googlebot\nDisallow: /"));
    let page = url(&server, "/lobby");
    for (agent, is_allowed) in
        [(Agent::new("Googlebot-Image"), false), (Agent::raw("Googlebot-Image"), true)]
    {
        let cache = cache().with_agent(agent.with_profile(Profile::Rfc9309)).with_capacity(1 << 20);
        let gate = Gate::new(cache);
        assert_eq!(gate.acquire(&page).await.is_ok(), is_allowed);
        assert_eq!(gate.cache().site(&page).await.policy().profile(), Profile::Rfc9309);
    }
}

#[tokio::test]
async fn a_callers_header_is_sent_but_does_not_replace_the_user_agent() {
    let server = Server::always(Reply::ok(""));
    let fetcher = fetcher().build().unwrap();
    let fetcher = fetcher.with_header(http::header::FROM, "bot@example.com".parse().unwrap());
    let fetcher = fetcher.with_header(http::header::USER_AGENT, "OtherBot".parse().unwrap());
    fetcher.download(&url(&server, "/")).await;

    let request = &server.requests()[0];
    assert_eq!(request.header("from"), Some("bot@example.com"));
    assert_eq!(request.header("user-agent"), Some("Mozilla/5.0 (compatible; TestBot/2.0)"));
}
