//! Keeping each origin's rules.

use kapu::{Agent, Guidance, Policy, Robots, Verdict};
use kapu_fetch::{Cache, Download, OtherOrigin, Site, Url};
use kapu_testkit::{Reply, Server};

use crate::shop::{self, ROBOTS_TXT};

#[tokio::test]
async fn one_download_answers_for_many_urls() {
    let server = Server::always(Reply::ok(ROBOTS_TXT));
    let cache: Cache = Cache::new(shop::fetcher()).with_capacity(64_usize << 20);
    assert!(cache.is_allowed(&shop::url(&server, "/about")).await);
    assert!(!cache.is_allowed(&shop::url(&server, "/cart/1")).await);
    assert_eq!(server.requests().len(), 1);
}

#[tokio::test]
async fn a_cache_can_obey_the_rules_of_another_agent() {
    let server = shop::start();
    let cache: Cache = shop::cache().with_agent(Agent::new("GPTBot"));
    assert!(!cache.is_allowed(&shop::url(&server, "/about")).await);
}

#[tokio::test]
async fn a_site_has_its_rules_and_how_they_were_fetched() {
    let server = shop::start();
    let site: Site = shop::cache().site(&shop::url(&server, "/")).await;
    let policy: &Policy = site.policy();
    let robots: &Robots = site.robots();
    let download: &Download = site.download();
    assert_eq!(policy.group(), Some("*"));
    assert_eq!(robots.sitemaps().next(), Some("https://shop.test/sitemap.xml"));
    assert_eq!(download.status(), Some(200));
    assert_eq!(site.guidance(), Guidance::UseBody);
    assert!(!site.looks_like_html());
}

#[tokio::test]
async fn a_site_gives_verdicts_only_for_its_own_origin() {
    let server = shop::start();
    let site = shop::cache().site(&shop::url(&server, "/")).await;
    let verdict: Result<Verdict<'_>, OtherOrigin> = site.check(&shop::url(&server, "/cart/1"));
    assert_eq!(verdict.unwrap().line(), Some(2));

    let elsewhere = Url::parse("https://other.test/cart/1").unwrap();
    assert_eq!(site.check(&elsewhere), Err(OtherOrigin));
    assert!(!OtherOrigin.to_string().is_empty());
}

#[tokio::test]
async fn a_web_page_in_place_of_the_file_is_noticed() {
    let server = Server::always(Reply::ok("<!doctype html><html>Welcome</html>"));
    let site = shop::cache().site(&shop::url(&server, "/")).await;
    assert!(site.looks_like_html());
}
