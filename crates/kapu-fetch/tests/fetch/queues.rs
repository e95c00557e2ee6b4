//! What a crawler with a real queue needs of the gate.

use std::num::NonZeroUsize;
use std::time::Duration;

use http::HeaderMap;
use kapu::Agent;
use kapu_fetch::{Attempt, Gate, Url};
use tokio::time::{Instant, sleep, timeout};

use crate::stub::{Stub, page};

const SECOND: Duration = Duration::from_secs(1);
const EVERY_TEN_SECONDS: &str = "User-agent: *\nCrawl-delay: 10\nDisallow: /vault";

fn gate(file: &str) -> Gate {
    Gate::new(Stub::serving(file).cache())
}

/// At which second each of four requests starts, if each takes `seconds`.
async fn starts(gate: &Gate, seconds: u32) -> [u64; 4] {
    let start = Instant::now();
    let visit = async || {
        let _slot = gate.acquire(&page("/")).await.unwrap();
        let second = start.elapsed().as_secs();
        sleep(seconds * SECOND).await;
        second
    };
    tokio::join!(visit(), visit(), visit(), visit()).into()
}

#[tokio::test(start_paused = true)]
async fn only_so_many_requests_are_in_flight() {
    let two = NonZeroUsize::new(2).unwrap();
    assert_eq!(starts(&gate(""), 7).await, [0, 0, 0, 0]);
    assert_eq!(starts(&gate("").with_max_in_flight(two), 7).await, [0, 0, 7, 7]);
    let with_delay = gate(EVERY_TEN_SECONDS).with_max_in_flight(two);
    assert_eq!(starts(&with_delay, 25).await, [0, 10, 25, 35]);
}

#[tokio::test(start_paused = true)]
async fn the_delay_can_run_from_the_end_of_the_response() {
    assert_eq!(starts(&gate(EVERY_TEN_SECONDS), 15).await, [0, 10, 20, 30]);
    let after_response = gate(EVERY_TEN_SECONDS).with_delay_after_response(true);
    assert_eq!(starts(&after_response, 15).await, [0, 25, 50, 75]);
}

#[tokio::test(start_paused = true)]
async fn a_caller_that_gives_up_costs_no_turn() {
    let gate = gate(EVERY_TEN_SECONDS).with_max_in_flight(NonZeroUsize::MIN);
    let start = Instant::now();
    drop(gate.acquire(&page("/")).await.unwrap());
    timeout(3 * SECOND, gate.acquire(&page("/"))).await.unwrap_err();
    drop(gate.reserve(&page("/")).await.unwrap());
    gate.acquire(&page("/")).await.unwrap();
    assert_eq!(start.elapsed().as_secs(), 10);
    assert_eq!(gate.counts().turns, 2);
}

#[tokio::test(start_paused = true)]
async fn a_turn_that_is_begun_late_puts_off_the_next() {
    let gate = gate(EVERY_TEN_SECONDS);
    let start = Instant::now();
    let reservation = gate.reserve(&page("/")).await.unwrap();
    let begin_late = async {
        sleep(25 * SECOND).await;
        reservation.begin()
    };
    let url = page("/");
    let (_, next) = tokio::join!(begin_late, gate.acquire(&url));
    next.unwrap();
    assert_eq!(start.elapsed().as_secs(), 35);
}

#[tokio::test(start_paused = true)]
async fn a_queue_can_ask_when_to_come_back() {
    let gate = gate(EVERY_TEN_SECONDS);
    let url = page("/");
    assert!(matches!(gate.try_acquire(&url).await, Ok(Attempt::Now(_))));

    let due = Instant::now() + 10 * SECOND;
    assert!(matches!(gate.try_acquire(&url).await, Ok(Attempt::Later(at)) if at == due));
    assert_eq!(gate.ready_at(&url), due);
    gate.try_acquire(&page("/vault")).await.unwrap_err();
    assert_eq!(gate.ready_at(&Url::parse("https://other.test").unwrap()), Instant::now());

    sleep(10 * SECOND).await;
    assert!(matches!(gate.try_acquire(&url).await, Ok(Attempt::Now(_))));
}

#[tokio::test(start_paused = true)]
async fn every_spelling_of_a_host_has_one_pace() {
    let gate = gate(EVERY_TEN_SECONDS);
    gate.acquire(&page("/")).await.unwrap();
    for spelling in ["http://SHOP.test:8080/", "https://shop.test./"] {
        let ready_at = gate.ready_at(&Url::parse(spelling).unwrap());
        assert_eq!(ready_at, Instant::now() + 10 * SECOND, "{spelling}");
    }
}

#[tokio::test(start_paused = true)]
async fn a_caller_can_judge_a_url_itself() {
    let gate = gate(EVERY_TEN_SECONDS).with_max_delay(60 * SECOND);
    let slot = gate.reserve_unchecked(&page("/vault"), 20 * SECOND).await.unwrap().begin();
    assert_eq!(slot.delay(), 20 * SECOND);
    let refusal = gate.reserve_unchecked(&page("/"), 61 * SECOND).await.unwrap_err();
    assert_eq!(refusal.excessive_delay(), Some(61 * SECOND));
}

#[tokio::test(start_paused = true)]
async fn the_first_of_a_crawlers_names_that_a_file_has_decides() {
    let agent = Agent::new("Acme-News").with_fallbacks(&["Acme"]);
    let files = [
        ("User-agent: Acme\nDisallow: /", false),
        ("User-agent: Acme\nDisallow: /\nUser-agent: Acme-News\nAllow: /", true),
        ("User-agent: *\nDisallow: /\nUser-agent: Acme\nAllow: /", true),
    ];
    for (file, is_allowed) in files {
        let cache = Stub::serving(file).cache().with_agent(agent);
        assert_eq!(cache.is_allowed(&page("/")).await, is_allowed, "{file}");
    }
}

#[tokio::test(start_paused = true)]
async fn what_the_gate_does_is_counted() {
    let site = Stub::serving(EVERY_TEN_SECONDS);
    let gate = Gate::new(site.cache());
    gate.acquire(&page("/")).await.unwrap().report(200, &HeaderMap::new());
    gate.acquire(&page("/")).await.unwrap().report(429, &HeaderMap::new());
    gate.acquire(&page("/vault")).await.unwrap_err();

    let counts = gate.counts();
    assert_eq!((counts.turns, counts.pauses, counts.refusals), (2, 1, 1));
    assert_eq!((counts.downloads, counts.failed_downloads, counts.store_trips), (1, 0, 0));
    assert_eq!(site.requests().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn callers_that_give_up_do_not_restart_a_slow_download() {
    let site = Stub::serving("");
    site.answer_with(200, HeaderMap::new(), 10 * SECOND);
    let gate = Gate::new(site.cache());
    for _ in 0..3 {
        timeout(3 * SECOND, gate.acquire(&page("/"))).await.unwrap_err();
    }
    timeout(3 * SECOND, gate.acquire(&page("/"))).await.unwrap().unwrap();
    assert_eq!(site.requests().len(), 1);
}

#[tokio::test(start_paused = true)]
async fn a_site_that_the_cache_drops_is_not_fetched_again_during_a_wait() {
    let site = Stub::serving(EVERY_TEN_SECONDS);
    let gate = Gate::new(site.cache().with_capacity(1));
    for _ in 0..3 {
        gate.acquire(&page("/")).await.unwrap();
    }
    assert_eq!(site.requests().len(), 3);
}

#[tokio::test(start_paused = true)]
async fn a_long_pause_is_a_refusal_that_will_pass() {
    let gate = gate("").with_max_delay(10 * SECOND);
    let reservation = gate.reserve(&page("/")).await.unwrap();
    assert!(!reservation.is_overtaken());
    gate.acquire(&page("/")).await.unwrap().report(503, &HeaderMap::new());
    assert!(reservation.is_overtaken());

    let refusal = gate.acquire(&page("/")).await.unwrap_err();
    assert_eq!(refusal.retry_at(), Some(Instant::now() + 30 * SECOND));
    assert_eq!(refusal.excessive_delay(), Some(30 * SECOND));
}
