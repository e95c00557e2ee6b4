//! Taking turns on a host.

use std::time::Duration;

use http::HeaderMap;
use kapu::Verdict;
use kapu_fetch::{Blocked, Cache, Gate, Site, Slot};
use kapu_testkit::{Reply, Server};

use crate::shop;

/// As the shop's file asks.
const CRAWL_DELAY: Duration = Duration::from_secs(60);

#[tokio::test]
async fn a_turn_says_when_the_next_one_comes() {
    let server = shop::start();
    let url = shop::url(&server, "/about");
    let gate: Gate = Gate::new(shop::cache());
    let turn: Result<Slot, Blocked> = gate.acquire(&url).await;
    assert_eq!(turn.unwrap().delay(), CRAWL_DELAY);

    let cache: &Cache = gate.cache();
    assert!(cache.is_allowed(&url).await);
}

#[tokio::test]
async fn a_crawler_can_be_slower_than_the_site_asks() {
    let server = shop::start();
    let gate: Gate = Gate::new(shop::cache()).with_min_delay(2 * CRAWL_DELAY);
    let slot = gate.acquire(&shop::url(&server, "/about")).await.unwrap();
    assert_eq!(slot.delay(), 2 * CRAWL_DELAY);
}

#[tokio::test]
async fn a_blocked_url_gets_its_verdict() {
    let server = shop::start();
    let gate = Gate::new(shop::cache());
    let blocked: Blocked = gate.acquire(&shop::url(&server, "/cart/1")).await.unwrap_err();
    let verdict: Verdict<'_> = blocked.verdict();
    let site: &Site = blocked.site();
    assert_eq!(verdict.line(), Some(2));
    assert_eq!(site.download().status(), Some(200));
    assert_eq!(blocked.excessive_delay(), None);
    assert!(!blocked.to_string().is_empty());
}

#[tokio::test]
async fn a_site_that_asks_for_too_long_a_delay_is_refused() {
    let server = shop::start();
    let gate: Gate = Gate::new(shop::cache()).with_max_delay(CRAWL_DELAY / 2);
    let blocked = gate.acquire(&shop::url(&server, "/about")).await.unwrap_err();
    assert!(blocked.verdict().is_allowed());
    assert_eq!(blocked.excessive_delay(), Some(CRAWL_DELAY));
}

#[tokio::test]
async fn a_reported_429_pauses_the_host() {
    let server = Server::always(Reply::ok(""));
    let url = shop::url(&server, "/about");
    let gate = Gate::new(shop::cache()).with_max_delay(Duration::from_secs(1));
    let mut headers = HeaderMap::new();
    headers.insert("retry-after", "600".parse().unwrap());
    gate.acquire(&url).await.unwrap().report(429_u16, &headers);

    let pause = gate.acquire(&url).await.unwrap_err().excessive_delay().unwrap();
    assert!(pause > Duration::from_secs(500), "the pause is {pause:?}");
}
