//! Walking a site's sitemaps.

use std::io;
use std::sync::Arc;

use kapu::Robots;
use kapu_sitemap::{Entry, Request, Step, Url, Walk};

const ROBOTS: &str = "Sitemap: /a.txt\nSitemap: /b.txt\nSitemap: /c.txt\nSitemap: /d.txt\n";

fn robots_url() -> Url {
    Url::parse("https://example.com/robots.txt").unwrap()
}

fn next_request(walk: &mut Walk, path: &str) -> Request {
    let Some(Step::Fetch(request)) = walk.next_step() else { panic!("no request for {path}") };
    let url: &Url = request.url();
    assert_eq!(url.path(), path);
    request
}

/// The path of the file with each page or kind of fault, sorted.
fn findings(walk: &mut Walk) -> Vec<String> {
    let mut findings = Vec::new();
    while let Some(step) = walk.next_step() {
        match step {
            Step::Page { entry, sitemap, .. } => {
                let (entry, sitemap): (Entry, Arc<Url>) = (entry, sitemap);
                findings.push(format!("{} {}", sitemap.path(), entry.url));
            }
            Step::Fault(fault) => {
                let sitemap: Option<&Url> = fault.sitemap();
                findings.push(format!("{} {}", sitemap.unwrap().path(), fault.kind().name()));
            }
            other => panic!("{other:?}"),
        }
    }
    findings.sort();
    findings
}

#[test]
fn requests_may_be_answered_in_any_order_or_dropped() {
    let mut walk = Walk::new(robots_url());
    let request = next_request(&mut walk, "/robots.txt");
    walk.receive(request, ROBOTS);

    let [a, b, c, d] =
        ["/a.txt", "/b.txt", "/c.txt", "/d.txt"].map(|path| next_request(&mut walk, path));
    assert!(walk.next_step().is_none());
    drop(d);
    walk.fail(c, io::Error::other("HTTP 404"));
    walk.receive_part(b, &b"https://example.com/2\nhttps://example.com/3"[..], "reset");
    walk.receive(a, b"https://example.com/1".to_vec());
    assert_eq!(
        findings(&mut walk),
        [
            "/a.txt https://example.com/1",
            "/b.txt https://example.com/2",
            "/b.txt incomplete",
            "/c.txt not-fetched",
        ]
    );
}

#[test]
fn a_walk_may_start_from_a_robots_txt_at_hand() {
    let mut walk = Walk::from_robots(&Robots::parse(ROBOTS.as_bytes()), &robots_url());
    next_request(&mut walk, "/a.txt");

    let mut walk = Walk::from_robots(&Robots::parse(b"User-agent: *"), &robots_url());
    assert_eq!(findings(&mut walk), ["/robots.txt not-a-sitemap"]);
}

#[test]
fn a_body_that_reaches_the_limit_is_incomplete() {
    let findings_at = |length| {
        let mut walk = Walk::new(Url::parse("https://example.com/a.txt").unwrap());
        let request = next_request(&mut walk, "/a.txt");
        let mut web_page = b"<html>".to_vec();
        web_page.resize(length, b' ');
        walk.receive(request, web_page);
        findings(&mut walk)
    };
    assert_eq!(findings_at(Walk::BODY_LIMIT - 1), ["/a.txt not-a-sitemap"]);
    assert_eq!(findings_at(Walk::BODY_LIMIT), ["/a.txt incomplete"]);
}
