use std::time::Duration;

use http::HeaderMap;
use kapu_fetch::{Gate, Url};
use kapu_testkit::{Reply, Server};
use tokio::time::Instant;

use crate::support::{cache, site, url};

/// A gate that has fetched `reply` already, so that the clock can be paused.
async fn primed(gate: Gate, reply: Reply) -> (Gate, Url) {
    let server = Server::always(reply);
    let page = url(&server, "/a");
    gate.cache().site(&page).await;
    (gate, page)
}

/// The tenths of a second until each of three turns.
async fn turns(gate: &Gate, page: &Url) -> [u128; 3] {
    let start = Instant::now();
    let turn =
        async || gate.acquire(page).await.map(|_| start.elapsed().as_millis() / 100).unwrap();
    tokio::join!(turn(), turn(), turn()).into()
}

#[tokio::test]
async fn turns_are_as_far_apart_as_the_file_or_the_crawler_asks() {
    let (star, own) = ("User-agent: *\nCrawl-delay: 30\n", "User-agent: testbot\nCrawl-delay: 1\n");
    let mut cases = vec![
        (format!("{star}{own}"), 0, 10),
        (format!("{own}{star}"), 0, 10),
        ("User-agent: *\nCrawl-delay: 0.25".into(), 2, 20),
        ("User-agent: *\nCrawl-delay: 7200".into(), 0, 72_000),
        ("User-agent: *\nCrawl-delay: 1\nRequest-rate: 3/1m".into(), 0, 200),
        ("User-agent: *\nDisallow: /v\nUser-agent: slowbot\nCrawl-delay: 9".into(), 0, 0),
        ("User-agent: otherbot\nCrawl-delay: 9\nRequest-rate: 1/9".into(), 0, 0),
        ("User-agent: *\nRequest-rate: 1/20\n\nUser-agent: testbot\nAllow: /".into(), 0, 0),
    ];
    cases.extend(
        ["inf", "NaN", "-3", "slowly", "1e200", "²", "0"]
            .map(|bad| (format!("User-agent: *\nCrawl-delay: {bad}"), 0, 0)),
    );
    for (file, own_seconds, tenths) in cases {
        let (gate, page) = primed(
            Gate::new(cache()).with_min_delay(Duration::from_secs(own_seconds)),
            Reply::ok(&*file),
        )
        .await;
        tokio::time::pause();
        assert_eq!(turns(&gate, &page).await, [0, tenths, 2 * tenths], "{file}");
        tokio::time::resume();
    }
}

#[tokio::test]
async fn fetched_settings_are_reported_as_written() {
    let read = async |lines| {
        site(&Server::always(Reply::ok(format!("User-agent: *\n{lines}")))).await.policy().clone()
    };
    assert_eq!(read("Crawl-delay: 0").await.crawl_delay(), Some(Duration::ZERO));
    assert_eq!(read("Crawl-delay: 0.25").await.crawl_delay(), Some(Duration::from_millis(250)));
    assert_eq!(read("Allow: /").await.crawl_delay(), None);
    assert_eq!(read("Visit-time: 0130-0500").await.visit_time().unwrap().to_string(), "0130-0500");
    assert_eq!(read("Visit-time: 2790-0500").await.visit_time(), None);
    assert_eq!(
        read("Content-Signal: ai-train=no\n\nUser-agent: testbot")
            .await
            .content_signal("/")
            .ai_train(),
        None
    );
}

#[tokio::test]
async fn a_cap_on_the_delay_is_the_callers_and_is_visible() {
    for seconds in [7_200, u64::MAX / 2] {
        let gate = Gate::new(cache()).with_max_delay(Duration::from_mins(1));
        let (gate, page) =
            primed(gate, Reply::ok(format!("User-agent: *\nCrawl-delay: {seconds}"))).await;
        assert!(
            gate.acquire(&page).await.unwrap_err().excessive_delay()
                >= Some(Duration::from_secs(seconds))
        );
    }
}

#[tokio::test]
async fn retry_after_pauses_the_host() {
    let (gate, page) = primed(Gate::new(cache()), Reply::ok("")).await;
    let (limited, limited_page) =
        primed(Gate::new(cache()), Reply::new(429, "").with("Retry-After", "20")).await;
    tokio::time::pause();
    assert!((190..=200).contains(&turns(&limited, &limited_page).await[0]));

    let headers = HeaderMap::from_iter([(http::header::RETRY_AFTER, 120.into())]);
    for (status, headers, tenths) in
        [(200, &headers, 0), (429, &headers, 1_200), (503, &HeaderMap::new(), 300)]
    {
        gate.acquire(&page).await.unwrap().report(status, headers);
        assert_eq!(turns(&gate, &page).await, [tenths; 3]);
    }
}

#[tokio::test]
async fn a_slow_host_holds_up_neither_another_nor_its_own_refusals() {
    let (gate, slow) =
        primed(Gate::new(cache()), Reply::ok("User-agent: *\nCrawl-delay: 600\nDisallow: /v"))
            .await;
    let server = Server::always(Reply::ok(""));
    let fast = Url::parse(&server.url("/").replace("127.0.0.1", "localhost")).unwrap();
    gate.cache().site(&fast).await;
    tokio::time::pause();
    let start = Instant::now();
    let refusal = async {
        gate.acquire(&slow.join("/v").unwrap()).await.map_err(|_| start.elapsed()).unwrap_err()
    };
    let waits = tokio::join!(turns(&gate, &slow), turns(&gate, &fast), refusal);
    assert_eq!(waits, ([0, 6_000, 12_000], [0; 3], Duration::ZERO));
}
