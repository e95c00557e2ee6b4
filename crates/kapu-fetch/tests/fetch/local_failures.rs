//! A failure on this side is never taken, or kept, for a site's outage.

use std::collections::VecDeque;
use std::io;
use std::sync::{Arc, Mutex};
use std::time::Duration;

use kapu::{Agent, Guidance};
use kapu_fetch::{Cache, Error, ErrorKind, Gate, Request, Response, Sending, Transport, Url};
use reqwest::dns::{Name, Resolve, Resolving};

use crate::support::{BLOCKS_VAULT, advance_clock, fetcher};

/// Gives each answer once. It connects nowhere.
struct Answers(Mutex<VecDeque<Result<Response, Error>>>);

impl Transport for Answers {
    fn send(&self, _: Request) -> Sending<'_> {
        let answer = self.0.lock().unwrap().pop_front().expect("one request too many");
        Box::pin(async { answer })
    }
}

fn cache_with(answers: impl Into<VecDeque<Result<Response, Error>>>) -> Cache {
    Cache::new(fetcher().transport(Answers(Mutex::new(answers.into()))).build().unwrap())
}

fn local_failure() -> Result<Response, Error> {
    Err(Error::new(ErrorKind::Local, "the proxy is down"))
}

fn file() -> Result<Response, Error> {
    Ok(Response::new(200, BLOCKS_VAULT))
}

fn page(path: &str) -> Url {
    Url::parse("https://shop.test/").unwrap().join(path).unwrap()
}

#[tokio::test]
async fn the_gate_says_whose_fault_it_is_and_asks_again_at_once() {
    let gate = Gate::new(cache_with([local_failure(), file()]));

    let refusal = gate.acquire(&page("/lobby")).await.unwrap_err();
    assert!(refusal.site().download().local_failure().is_some());
    assert_eq!(
        refusal.to_string(),
        "not known, because https://shop.test/robots.txt could not be asked for: the proxy is down"
    );
    assert!(gate.acquire(&page("/lobby")).await.is_ok());
}

#[tokio::test]
async fn it_never_starts_the_outage_after_which_google_crawls_everything() {
    let cache = cache_with([local_failure(), local_failure(), Ok(Response::new(503, ""))]);
    let cache = cache.with_agent(Agent::new("Googlebot"));
    for _ in 0..3 {
        assert_eq!(cache.site(&page("/")).await.guidance(), Guidance::DisallowAll);
        advance_clock(Duration::from_hours(13)).await;
    }
}

#[tokio::test]
async fn the_last_file_holds_meanwhile() {
    let cache = cache_with([file(), local_failure(), local_failure()]);
    let cache = cache.with_agent(Agent::new("Googlebot"));
    cache.site(&page("/")).await;
    advance_clock(Duration::from_hours(25)).await;
    assert!(cache.is_allowed(&page("/lobby")).await);
    assert!(!cache.is_allowed(&page("/vault")).await);
}

#[tokio::test]
async fn a_callers_transport_is_held_to_the_deadline() {
    struct Silent;
    impl Transport for Silent {
        fn send(&self, _: Request) -> Sending<'_> {
            Box::pin(std::future::pending())
        }
    }
    let fetcher = fetcher().transport(Silent).timeout(Duration::from_millis(10)).build().unwrap();
    let download = fetcher.download(&page("/")).await;
    assert_eq!(download.response().unwrap_err().kind(), ErrorKind::Timeout);
}

/// Fails each look-up, so nothing is connected to.
struct FailingResolver(fn() -> io::Error);

impl Resolve for FailingResolver {
    fn resolve(&self, _: Name) -> Resolving {
        let error = (self.0)();
        Box::pin(async { Err(error.into()) })
    }
}

async fn kind_after(failure: fn() -> io::Error) -> ErrorKind {
    // Building a fetcher installs the TLS provider, without which reqwest makes no client.
    fetcher().build().unwrap();
    let resolver = Arc::new(FailingResolver(failure));
    let client = reqwest::Client::builder().no_proxy().dns_resolver(resolver).build().unwrap();
    let download = fetcher().client(client).build().unwrap().download(&page("/")).await;
    download.response().unwrap_err().kind()
}

#[tokio::test(start_paused = true)]
async fn only_a_name_that_does_not_exist_is_the_sites_fault() {
    let no_such_name = || io::Error::other("Name or service not known");
    let no_name_server = || io::Error::other("Temporary failure in name resolution");
    let too_many_open_files = || io::Error::from_raw_os_error(24);
    assert_eq!(kind_after(no_such_name).await, ErrorKind::Network);
    assert_eq!(kind_after(no_name_server).await, ErrorKind::Local);
    assert_eq!(kind_after(too_many_open_files).await, ErrorKind::Local);
}

#[tokio::test(start_paused = true)]
async fn a_caller_is_not_told_to_ask_again_at_once() {
    let gate = Gate::new(cache_with([local_failure()]));
    let refusal = gate.acquire(&Url::parse("https://shop.test/").unwrap()).await.unwrap_err();
    assert_eq!(refusal.retry_at(), Some(tokio::time::Instant::now() + Duration::from_secs(5)));
}
