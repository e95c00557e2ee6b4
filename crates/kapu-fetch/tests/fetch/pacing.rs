//! Turns on a host are as far apart as the site and the crawler ask.

use std::time::Duration;

use http::HeaderMap;
use http::header::RETRY_AFTER;
use kapu::Policy;
use kapu_fetch::{Gate, Url};
use kapu_testkit::{Reply, Server};
use tokio::time::Instant;

use crate::support::{cache, fetch_site, url};

const SECOND: Duration = Duration::from_secs(1);

/// Has `gate` fetch `reply` ahead, so that the clock can be paused. Returns a page of that site.
async fn prefetch(gate: &Gate, reply: Reply) -> Url {
    let server = Server::always(reply);
    let page = url(&server, "/lobby");
    gate.cache().site(&page).await;
    page
}

/// How long each of three callers waits for its turn, rounded down to a tenth of a second.
async fn three_waits(gate: &Gate, page: &Url) -> [Duration; 3] {
    let start = Instant::now();
    let wait_for_turn = async || {
        gate.acquire(page).await.unwrap();
        let tenths = start.elapsed().as_millis() as u64 / 100;
        Duration::from_millis(100 * tenths)
    };
    tokio::join!(wait_for_turn(), wait_for_turn(), wait_for_turn()).into()
}

async fn assert_delay(gate: Gate, file: &str, delay: Duration) {
    let page = prefetch(&gate, Reply::ok(file)).await;
    tokio::time::pause();
    assert_eq!(three_waits(&gate, &page).await, [Duration::ZERO, delay, 2 * delay], "{file}");
    tokio::time::resume();
}

#[tokio::test]
async fn turns_are_as_far_apart_as_the_crawlers_own_group_asks() {
    let cases = [
        ("User-agent: *\nCrawl-delay: 30\nUser-agent: testbot\nCrawl-delay: 1\n", 1),
        ("User-agent: testbot\nCrawl-delay: 1\nUser-agent: *\nCrawl-delay: 30\n", 1),
        ("User-agent: *\nCrawl-delay: 7200", 7_200),
        ("User-agent: *\nCrawl-delay: 1\nRequest-rate: 3/1m", 20),
        ("User-agent: *\nDisallow: /vault\nUser-agent: slowbot\nCrawl-delay: 9", 0),
        ("User-agent: otherbot\nCrawl-delay: 9\nRequest-rate: 1/9", 0),
        ("User-agent: *\nRequest-rate: 1/20\n\nUser-agent: testbot\nAllow: /", 0),
    ];
    for (file, seconds) in cases {
        assert_delay(Gate::new(cache()), file, seconds * SECOND).await;
    }
}

#[tokio::test]
async fn the_crawlers_minimum_prevails_over_a_shorter_delay() {
    let gate = Gate::new(cache()).with_min_delay(2 * SECOND);
    assert_delay(gate, "User-agent: *\nCrawl-delay: 0.25", 2 * SECOND).await;
}

#[tokio::test]
async fn a_delay_that_is_no_positive_number_causes_no_wait() {
    for value in ["inf", "NaN", "-3", "slowly", "1e200", "²", "0"] {
        let file = format!("User-agent: *\nCrawl-delay: {value}");
        assert_delay(Gate::new(cache()), &file, Duration::ZERO).await;
    }
}

async fn fetch_policy(file: &str) -> Policy {
    fetch_site(&Server::always(Reply::ok(file))).await.policy().clone()
}

#[tokio::test]
async fn fetched_settings_are_reported_as_written() {
    let delays = [
        ("User-agent: *\nCrawl-delay: 0", Some(Duration::ZERO)),
        ("User-agent: *\nCrawl-delay: 0.25", Some(Duration::from_millis(250))),
        ("User-agent: *\nAllow: /", None),
    ];
    for (file, delay) in delays {
        assert_eq!(fetch_policy(file).await.crawl_delay(), delay, "{file}");
    }

    let policy = fetch_policy("User-agent: *\nVisit-time: 0130-0500").await;
    assert_eq!(policy.visit_time().unwrap().to_string(), "0130-0500");

    let policy = fetch_policy("User-agent: *\nVisit-time: 2790-0500").await;
    assert_eq!(policy.visit_time(), None);

    let file = "User-agent: *\nContent-Signal: ai-train=no\n\nUser-agent: testbot";
    assert_eq!(fetch_policy(file).await.content_signal("/").ai_train(), None);
}

#[tokio::test]
async fn a_delay_past_the_crawlers_maximum_is_refused_and_reported() {
    for seconds in [7_200, u64::MAX / 2] {
        let gate = Gate::new(cache()).with_max_delay(Duration::from_mins(1));
        let file = format!("User-agent: *\nCrawl-delay: {seconds}");
        let page = prefetch(&gate, Reply::ok(file)).await;
        let refusal = gate.acquire(&page).await.unwrap_err();
        assert!(refusal.excessive_delay().unwrap() >= Duration::from_secs(seconds));
    }
}

#[tokio::test]
async fn retry_after_on_the_file_itself_pauses_the_host() {
    let gate = Gate::new(cache());
    let page = prefetch(&gate, Reply::new(429, "").with("Retry-After", "20")).await;
    tokio::time::pause();
    let [first_wait, ..] = three_waits(&gate, &page).await;
    assert!((19 * SECOND..=20 * SECOND).contains(&first_wait), "{first_wait:?}");
}

#[tokio::test]
async fn a_reported_429_or_503_pauses_the_host() {
    let gate = Gate::new(cache());
    let page = prefetch(&gate, Reply::ok("")).await;
    tokio::time::pause();

    let two_minutes = HeaderMap::from_iter([(RETRY_AFTER, 120.into())]);
    let no_headers = HeaderMap::new();
    let cases = [(200, &two_minutes, 0), (429, &two_minutes, 120), (503, &no_headers, 30)];
    for (status, headers, seconds) in cases {
        gate.acquire(&page).await.unwrap().report(status, headers);
        assert_eq!(three_waits(&gate, &page).await, [seconds * SECOND; 3], "{status}");
    }
}

#[tokio::test]
async fn a_slow_host_holds_up_neither_another_nor_its_own_refusals() {
    let gate = Gate::new(cache());
    let slow_file = "User-agent: *\nCrawl-delay: 600\nDisallow: /vault";
    let slow_page = prefetch(&gate, Reply::ok(slow_file)).await;

    // Hosts are told apart by name, so this server goes by its other one.
    let fast_server = Server::always(Reply::ok(""));
    let fast_page = Url::parse(&fast_server.url("/").replace("127.0.0.1", "localhost")).unwrap();
    gate.cache().site(&fast_page).await;

    tokio::time::pause();
    let start = Instant::now();
    let wait_for_refusal = async {
        gate.acquire(&slow_page.join("/vault").unwrap()).await.unwrap_err();
        start.elapsed()
    };
    let (slow_waits, fast_waits, refusal_wait) = tokio::join!(
        three_waits(&gate, &slow_page),
        three_waits(&gate, &fast_page),
        wait_for_refusal
    );
    assert_eq!(slow_waits, [Duration::ZERO, 600 * SECOND, 1_200 * SECOND]);
    assert_eq!(fast_waits, [Duration::ZERO; 3]);
    assert_eq!(refusal_wait, Duration::ZERO);
}
