//! How hard a live site is asked. Only lower bounds on time are tested, which no slow computer breaks.

use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Condvar, Mutex};
use std::time::{Duration, Instant};

use kapu_testkit::{Reply, Server};
use serde_json::json;

use super::site::{html, not_found, rules_and_urls, text};
use crate::support::{Folder, Ran};

/// A home page that links to `/page/0` and so on, which `answer` serves.
fn site_of(
    robots: &'static str,
    pages: usize,
    answer: impl Fn() -> Reply + Send + Sync + 'static,
) -> Server {
    let links: String = (0..pages).map(|number| format!("<a href=/page/{number}></a>")).collect();
    Server::start(move |request| match request.path.as_str() {
        "/robots.txt" => text(robots),
        "/" => html(&links),
        path if path.starts_with("/page/") => answer(),
        _ => not_found(),
    })
}

fn audit(server: &Server, flags: &str) -> Ran {
    Folder::with_robots("").kapu(&format!("audit {} --format json {flags}", server.url("/")))
}

/// Counts the requests that are under way.
#[derive(Default)]
struct Load {
    now_and_most: Mutex<(usize, usize)>,
    has_risen: Condvar,
}

impl Load {
    /// Holds a request until `company` have been under way at once, or `patience` is over.
    fn hold(&self, company: usize, patience: Duration) {
        let mut counts = self.now_and_most.lock().unwrap();
        counts.0 += 1;
        counts.1 = counts.1.max(counts.0);
        self.has_risen.notify_all();
        let woken =
            self.has_risen.wait_timeout_while(counts, patience, |(_, most)| *most < company);
        woken.unwrap().0.0 -= 1;
    }

    fn most(&self) -> usize {
        self.now_and_most.lock().unwrap().1
    }
}

#[test]
fn several_requests_are_made_at_once_and_no_more_than_asked() {
    let load = Arc::new(Load::default());
    let seen = Arc::clone(&load);
    let server = site_of("", 12, move || {
        seen.hold(3, Duration::from_secs(5));
        html("")
    });
    assert_eq!(audit(&server, "--concurrency 3").status, 0);
    assert_eq!(load.most(), 3);
}

#[test]
fn a_crawl_delay_prevails_over_concurrency() {
    let arrivals = Arc::new(Mutex::new(Vec::new()));
    let seen = Arc::clone(&arrivals);
    let server = site_of("User-agent: *\nCrawl-delay: 0.2\n", 3, move || {
        seen.lock().unwrap().push(Instant::now());
        html("")
    });
    audit(&server, "--concurrency 8");

    let arrivals = arrivals.lock().unwrap();
    assert_eq!(arrivals.len(), 3);
    assert!(arrivals.windows(2).all(|pair| pair[1] - pair[0] >= Duration::from_millis(200)));
}

#[test]
fn a_busy_server_is_given_its_pause_and_asked_again() {
    for status in [429, 503] {
        let has_refused = AtomicBool::new(false);
        let server = site_of("", 1, move || {
            if has_refused.swap(true, Ordering::SeqCst) {
                return html("");
            }
            Reply::new(status, "").with("Retry-After", "2")
        });
        let started = Instant::now();
        let report = audit(&server, "").json();

        assert!(started.elapsed() >= Duration::from_secs(2));
        assert_eq!(report["standings"], json!({"indexable": 2}));
        assert!(report["notes"].to_string().contains("kapu slowed down"));
    }
}

#[test]
fn a_site_whose_inner_pages_all_fail_does_not_pass() {
    for (status, rule) in [(403, "access-denied"), (500, "server-error")] {
        let server = site_of("", 5, move || Reply::new(status, ""));
        let ran = audit(&server, "--delay 0");
        assert_eq!(rules_and_urls(&ran), [format!("{rule} {}", server.url("/page/0"))]);
        assert_eq!(ran.status, 1);

        let without_the_rule = audit(&server, &format!("--delay 0 --ignore {rule}"));
        assert_eq!(without_the_rule.status, 3);
    }
}
