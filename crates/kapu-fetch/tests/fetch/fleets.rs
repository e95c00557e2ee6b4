//! Workers that share a real Redis. Each has a connection of its own, as a process would.
//!
//! `python/tests/test_fleet.py` does the same with processes, and kills them.

use std::num::NonZeroUsize;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use http::HeaderMap;
use http::header::{IF_NONE_MATCH, RETRY_AFTER};
use kapu::{Agent, Guidance, Reason};
use kapu_fetch::{Attempt, Cache, ErrorKind, Gate, Reach, Store, StoreEvent};
use kapu_testkit::RedisServer;
use tokio::time::{Instant, sleep, timeout};

use crate::stub::{Stub, page};
use crate::support::{BLOCKS_VAULT, fetcher};

const SECOND: Duration = Duration::from_secs(1);
const SITE_KEY: &str = "kapu:site:testbot:https://shop.test";
const HOST_KEY: &str = "kapu:host:shop.test";

fn worker(redis: &RedisServer, site: &Stub) -> Gate {
    Gate::new(site.cache().with_store(Store::open(&redis.url()).unwrap()))
}

async fn time_until_turn(gate: &Gate) -> Duration {
    match gate.try_acquire(&page("/")).await.unwrap() {
        Attempt::Now(_) => Duration::ZERO,
        Attempt::Later(instant) => instant - Instant::now(),
    }
}

#[tokio::test]
async fn workers_share_one_download_and_keep_one_delay() {
    let Some(redis) = RedisServer::start() else { return };
    let site = Stub::serving("User-agent: *\nCrawl-delay: 0.1");
    site.answer_with(200, HeaderMap::new(), SECOND / 5);
    let starts = Mutex::new(Vec::new());
    let work = async || {
        let gate = worker(&redis, &site);
        for _ in 0..4 {
            let reservation = gate.reserve(&page("/")).await.unwrap();
            starts.lock().unwrap().push(Instant::now());
            reservation.begin();
        }
    };
    tokio::join!(work(), work(), work());

    assert_eq!(site.requests().len(), 1);
    for pair in starts.lock().unwrap().windows(2) {
        assert!(pair[1] - pair[0] >= SECOND / 10, "{pair:?}");
    }
}

#[tokio::test]
async fn a_cached_verdict_makes_no_trip() {
    let Some(redis) = RedisServer::start() else { return };
    let gate = worker(&redis, &Stub::serving(BLOCKS_VAULT));
    gate.cache().site(&page("/")).await;
    // The claim is given back by a task.
    while redis.command(&["KEYS", "kapu:claim:*"]).contains("claim") {
        sleep(SECOND / 100).await;
    }

    let trips = gate.counts().store_trips;
    assert!(gate.cache().is_allowed(&page("/")).await);
    gate.acquire(&page("/vault")).await.unwrap_err();
    assert_eq!(gate.counts().store_trips, trips);
}

#[tokio::test]
async fn crawlers_of_other_names_share_turns_but_not_files() {
    let Some(redis) = RedisServer::start() else { return };
    let site = Stub::serving("User-agent: testbot\nCrawl-delay: 60");
    let gate = worker(&redis, &site);
    gate.acquire(&page("/")).await.unwrap();
    gate.flush().await;

    let store = Store::open(&redis.url()).unwrap();
    let other = Gate::new(site.cache().with_agent(Agent::new("otherbot")).with_store(store));
    assert!(time_until_turn(&other).await > 30 * SECOND);
    assert_eq!(site.requests().len(), 2);
}

#[tokio::test]
async fn a_worker_that_refuses_private_addresses_goes_by_no_other_workers_answer() {
    let Some(redis) = RedisServer::start() else { return };
    let site = Stub::serving("");
    let url = page("http://127.0.0.1/");
    let mut verdicts = Vec::new();
    for reach in [Reach::PublicOnly, Reach::AsNamed, Reach::PublicOnly] {
        let fetcher = fetcher().transport(site.clone()).reach(reach).build().unwrap();
        let cache = Cache::new(fetcher).with_store(Store::open(&redis.url()).unwrap());
        verdicts.push(cache.is_allowed(&url).await);
    }
    assert_eq!(verdicts, [false, true, false]);
}

#[tokio::test]
async fn a_pause_that_one_worker_is_told_of_holds_for_all() {
    let Some(redis) = RedisServer::start() else { return };
    let site = Stub::serving("");
    let told = worker(&redis, &site);
    let headers = HeaderMap::from_iter([(RETRY_AFTER, 120.into())]);
    told.acquire(&page("/")).await.unwrap().report(429, &headers);
    told.flush().await;

    assert!(time_until_turn(&worker(&redis, &site)).await > 90 * SECOND);
    let impatient = worker(&redis, &site).with_max_delay(60 * SECOND);
    assert!(impatient.acquire(&page("/")).await.unwrap_err().excessive_delay().is_some());
}

#[tokio::test]
async fn a_turn_in_flight_counts_for_all_however_long_it_lasts() {
    let Some(redis) = RedisServer::start() else { return };
    let site = Stub::serving("");
    let [busy, other] =
        [(); 2].map(|()| worker(&redis, &site).with_max_in_flight(NonZeroUsize::MIN));
    let slot = busy.acquire(&page("/")).await.unwrap();
    // That is longer than a lease.
    timeout(12 * SECOND, other.acquire(&page("/"))).await.unwrap_err();

    drop(slot);
    busy.flush().await;
    assert_eq!(time_until_turn(&other).await, Duration::ZERO);
}

#[tokio::test]
async fn a_turn_that_one_worker_gives_back_goes_to_another() {
    let Some(redis) = RedisServer::start() else { return };
    let site = Stub::serving("User-agent: *\nCrawl-delay: 7200");
    let [first, second] = [(); 2].map(|()| worker(&redis, &site));
    let url = page("/");
    let reservation = first.reserve(&url).await.unwrap();
    let give_back = async {
        sleep(SECOND / 2).await;
        drop(reservation);
    };
    let ((), turn) = tokio::join!(give_back, timeout(60 * SECOND, second.acquire(&url)));
    turn.unwrap().unwrap();
}

#[tokio::test]
async fn a_caller_that_is_cancelled_at_any_point_leaves_nothing_behind() {
    let Some(redis) = RedisServer::start() else { return };
    let gate = worker(&redis, &Stub::serving("")).with_max_in_flight(NonZeroUsize::MIN);
    let url = page("/");
    gate.cache().site(&url).await;
    for polls in 0..200 {
        let give_up = async {
            for _ in 0..polls {
                tokio::task::yield_now().await;
            }
        };
        tokio::select! {
            _ = gate.reserve(&url) => {}
            () = give_up => {}
        }
        gate.flush().await;
        assert!(redis.command(&["EXISTS", HOST_KEY]).starts_with(":0"), "after {polls} polls");
    }
}

#[tokio::test]
async fn while_redis_is_away_nothing_is_fetched_and_then_all_goes_on() {
    let Some(mut redis) = RedisServer::start() else { return };
    let site = Stub::serving(BLOCKS_VAULT);
    let events = Arc::new(Mutex::new(Vec::new()));
    let heard = Arc::clone(&events);
    let store = Store::open(&redis.url()).unwrap();
    let store = store.with_listener(move |event| heard.lock().unwrap().push(event.clone()));
    let gate = Gate::new(site.cache().with_store(store));
    gate.acquire(&page("/")).await.unwrap();

    redis.kill();
    assert!(gate.cache().is_allowed(&page("/")).await);
    assert!(gate.acquire(&page("/vault")).await.unwrap_err().store_failure().is_none());
    let new_site = page("https://new.test/");
    assert!(gate.cache().site(&new_site).await.download().local_failure().is_some());
    for url in [page("/"), new_site.clone()] {
        timeout(SECOND, gate.acquire(&url)).await.unwrap_err();
    }
    assert_eq!(site.requests().len(), 1);

    redis.restart();
    gate.acquire(&page("/")).await.unwrap();
    let events = events.lock().unwrap().clone();
    let expected =
        matches!(events[..], [StoreEvent::Away(_), StoreEvent::Back, StoreEvent::Restarted]);
    assert!(expected, "{events:?}");
    assert_eq!(gate.counts().store_outages, 1);

    // The file was given back, so a worker that joins now does not ask for it.
    assert!(!worker(&redis, &site).cache().is_allowed(&page("/vault")).await);
    assert_eq!(site.requests().len(), 1);
    gate.acquire(&new_site).await.unwrap();
}

#[tokio::test]
async fn a_turn_that_redis_has_lost_still_holds_back_a_new_worker() {
    let losses: [fn(&mut RedisServer); 2] =
        [RedisServer::restart, |redis| drop(redis.command(&["FLUSHALL"]))];
    for lose_data in losses {
        let Some(mut redis) = RedisServer::start() else { return };
        let site = Stub::serving("User-agent: *\nCrawl-delay: 60");
        let idle_worker = worker(&redis, &site);
        idle_worker.cache().site(&page("/")).await;
        // A restart then brings back all keys but the turn's.
        redis.command(&["SAVE"]);
        idle_worker.acquire(&page("/")).await.unwrap();
        idle_worker.flush().await;

        lose_data(&mut redis);
        timeout(5 * SECOND, worker(&redis, &site).acquire(&page("/"))).await.unwrap_err();
    }
}

/// Version 1 of a site, in an outage that began early in 1970. It has expired.
const SITE_IN_VERSION_1: &str = concat!(
    r#"{"version":1,"value":{"state":{"ending":{"status":503},"asked_at":2000000000,"#,
    r#""fresh_until":62000000000,"failing_since":1000000000,"paused_until":null,"#,
    r#""good_copy":{"status":200,"freshness":{"max_age":{"secs":600,"nanos":0},"expires":null,"#,
    r#""age":{"secs":0,"nanos":0}}}},"url":"https://shop.test/robots.txt","redirects":[],"#,
    r#""result":{"response":{"status":503,"peer":"203.0.113.7"}},"#,
    r#""conditions":{"url":"https://shop.test/robots.txt","if_none_match":"\"1\"","#,
    r#""if_modified_since":null}}}"#,
    "\nUser-agent: *\nDisallow: /old\n"
);

/// Version 1 of a host, with a turn whose lease ends in the year 2200.
const HOST_IN_VERSION_1: &str = concat!(
    r#"{"version":1,"value":{"next_turn":0,"open":[{"id":7,"#,
    r#""pending_delay":{"secs":600,"nanos":0},"lease_end":7258118400000000000}]}}"#,
    "\n"
);

#[tokio::test]
async fn values_of_version_1_are_read_whole() {
    let Some(redis) = RedisServer::start() else { return };
    redis.command(&["MSET", SITE_KEY, SITE_IN_VERSION_1, HOST_KEY, HOST_IN_VERSION_1]);
    let site = Stub::serving("");
    site.answer_with(304, HeaderMap::new(), Duration::ZERO);

    let gate = worker(&redis, &site);
    let known = gate.cache().site(&page("/")).await;
    assert_eq!(site.requests()[0].headers[IF_NONE_MATCH], "\"1\"");
    assert!(!known.policy().is_allowed("/old"));
    assert!(known.fresh_until() <= Instant::now() + 600 * SECOND);
    assert!(time_until_turn(&gate).await > 500 * SECOND);
}

#[tokio::test]
async fn an_outage_is_as_old_for_a_new_worker_as_for_the_fleet() {
    let Some(redis) = RedisServer::start() else { return };
    let site = Stub::serving("");
    site.answer_with(503, HeaderMap::new(), Duration::ZERO);
    redis.command(&["SET", "kapu:site:googlebot:https://shop.test", SITE_IN_VERSION_1]);

    // Google stops for the first twelve hours of an outage, and drops its copy after thirty days.
    for _worker in 0..2 {
        let store = Store::open(&redis.url()).unwrap();
        let cache = site.cache().with_agent(Agent::new("Googlebot")).with_store(store);
        assert_eq!(cache.site(&page("/")).await.guidance(), Guidance::AllowAll);
    }
    assert_eq!(site.requests().len(), 1);
}

#[tokio::test]
async fn a_failed_download_is_shared_like_a_file() {
    let Some(redis) = RedisServer::start() else { return };
    let site = Stub::serving("");
    site.answer_with(500, HeaderMap::new(), Duration::ZERO);
    for _worker in 0..2 {
        let refusal = worker(&redis, &site).acquire(&page("/")).await.unwrap_err();
        assert_eq!(refusal.verdict().reason(), Reason::Unreachable);
        assert!(refusal.to_string().ends_with("HTTP 500"), "{refusal}");
    }
    assert_eq!(site.requests().len(), 1);
}

#[tokio::test]
async fn a_value_that_cannot_be_read_stops_the_worker_and_stays() {
    let Some(redis) = RedisServer::start() else { return };
    let values = [(r#"{"version":2,"value":[]}"#, "has format 2"), ("hello", "is damaged")];
    for key in [SITE_KEY, HOST_KEY] {
        for (value, complaint) in values {
            redis.command(&["DEL", SITE_KEY, HOST_KEY]);
            redis.command(&["SET", key, value]);
            let refusal = worker(&redis, &Stub::serving("")).acquire(&page("/")).await.unwrap_err();
            let message = refusal.store_failure().unwrap().to_string();
            assert!(message.contains(key) && message.contains(complaint), "{message}");
            assert!(redis.command(&["GET", key]).contains(value));
        }
    }
}

#[tokio::test]
async fn a_wrong_password_is_an_error_that_does_not_show_it() {
    let Some(redis) = RedisServer::start() else { return };
    redis.command(&["CONFIG", "SET", "requirepass", "right"]);
    let site = Stub::serving("");
    let gate_with = |credentials: &str| {
        let url = redis.url().replace("//", &format!("//{credentials}"));
        Gate::new(site.cache().with_store(Store::open(&url).unwrap()))
    };
    for credentials in ["", ":secret@"] {
        let gate = gate_with(credentials);
        let refusal = gate.acquire(&page("/")).await.unwrap_err();
        assert_eq!(refusal.store_failure().unwrap().kind(), ErrorKind::Setup);
        assert!(!format!("{refusal} {refusal:?} {gate:?}").contains("secret"));
    }
    assert!(site.requests().is_empty());
    gate_with(":right@").acquire(&page("/")).await.unwrap();
}

#[test]
fn a_url_that_names_no_store_is_refused() {
    for url in ["", "localhost:6379", "http://:secret@localhost", "redis://localhost/first"] {
        let message = Store::open(url).unwrap_err().to_string();
        assert!(message.contains("redis://127.0.0.1") && !message.contains("secret"), "{message}");
    }
}
