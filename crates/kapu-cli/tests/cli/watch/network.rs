//! One site that is silent, and all of them.

use std::sync::{Arc, Mutex};

use kapu_testkit::{Reply, Server};

use super::site::{CLOSED, Site};
use super::watcher::Watcher;

#[test]
fn when_every_site_is_silent_that_is_said_once() {
    let sites: Vec<Site> = (0..8).map(|_| Site::start()).collect();
    let watcher = Watcher::with(&sites.iter().collect::<Vec<_>>(), "").after_first_look();
    sites.iter().for_each(|site| site.drop_connections(usize::MAX));
    assert_eq!(watcher.expect_one("file-unreachable", "No site answers")["site"], "*");
    watcher.expect(&[]);
    let status = watcher.kapu("status");
    assert!(status.status == 1 && !status.out.contains("fine"), "{}", status.out);

    // The first one is really down.
    sites[1..].iter().for_each(Site::restore);
    let events = watcher.expect(&["recovered", "file-unreachable"]);
    assert_eq!((&events[0]["site"], &events[1]["site"]), (&"*".into(), &sites[0].name().into()));
}

#[test]
fn a_moment_in_which_every_site_is_silent_alerts_nobody() {
    let sites: Vec<Site> = (0..3).map(|_| Site::start()).collect();
    let watcher = Watcher::with(&sites.iter().collect::<Vec<_>>(), "").after_first_look();
    sites.iter().for_each(|site| site.drop_connections(1));
    watcher.expect(&[]);
}

#[test]
fn the_only_site_is_blamed_for_its_silence_but_not_for_a_dead_proxy() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    let (_guard, proxy) = Server::refusing();
    let variables = format!("HTTP_PROXY={proxy} NO_PROXY=none.invalid");
    let event = watcher.folder.kapu(&format!("{variables} watch run --once --format jsonl")).json();
    assert_eq!((&event["site"], &event["kind"]), (&"*".into(), &"file-unreachable".into()));
    watcher.expect(&["recovered"]);

    site.drop_connections(usize::MAX);
    assert_eq!(watcher.expect(&["file-unreachable"])[0]["site"], site.name());
}

#[test]
fn a_stalled_site_holds_up_no_other() {
    let (stalled, site) = (Site::start(), Site::start());
    let watcher = Watcher::with(&[&stalled, &site], "").after_first_look();
    let gate = Arc::new(Mutex::new(()));
    let _closed = gate.lock().unwrap();
    let waiting = Arc::clone(&gate);
    stalled.set(
        "/robots.txt",
        Reply::raw(move |_| {
            drop(waiting.lock());
            Ok(())
        }),
    );

    let running = watcher.start(&["--timeout", "86400"]);
    site.set("/robots.txt", Reply::ok(CLOSED));
    running.wait_for("out", "site-closed");
    site.restore();
    running.wait_for("out", "recovered");
    assert_eq!(stalled.requests_for("/robots.txt").len(), 2);
}

#[test]
fn a_site_that_is_known_to_be_down_is_no_witness_against_the_network() {
    let (dead, site) = (Site::start(), Site::start());
    let watcher = Watcher::with(&[&dead, &site], "").after_first_look();
    for silent in [&dead, &site] {
        silent.drop_connections(usize::MAX);
        assert_eq!(watcher.expect(&["file-unreachable"])[0]["site"], silent.name());
    }
}
