//! What `status` says of Google while robots.txt fails, and which failures count for that.

use std::time::Duration;

use kapu_testkit::{Reply, Server};
use rusqlite::Connection;

use super::site::{RULES, Site};
use super::watcher::Watcher;

const STOPPED: &str = "has stopped crawling";
const LAST_COPY: &str = "goes by its last good copy";
const NO_FILE: &str = "as if there were no robots.txt";

fn database_of(watcher: &Watcher) -> Connection {
    Connection::open(watcher.folder.path("kapu.db")).unwrap()
}

/// Moves the start of every outage into the past.
fn age_outages(watcher: &Watcher, hours: u64) {
    let nanoseconds = Duration::from_hours(hours).as_nanos();
    let path = "'$.file_state.failing_since'";
    let update = format!(
        "UPDATE sites SET record = json_replace(record, {path}, (record ->> {path}) - {nanoseconds})"
    );
    database_of(watcher).execute_batch(&update).unwrap();
}

fn stored_state(watcher: &Watcher, site: &Site) -> String {
    let query = "SELECT record -> 'file_state' FROM sites WHERE site = ?";
    database_of(watcher).query_one(query, [site.name()], |row| row.get(0)).unwrap()
}

#[track_caller]
fn assert_stage(watcher: &Watcher, words: &str) {
    let status = watcher.kapu("status --format jsonl").out;
    assert!(status.contains(words), "{status}");
}

#[test]
fn an_outage_goes_through_googles_stages_without_further_events() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set("/robots.txt", Reply::new(503, ""));
    watcher.expect(&["file-unreachable"]);
    assert_stage(&watcher, STOPPED);

    for (hours, words) in [(12, LAST_COPY), (30 * 24, NO_FILE)] {
        age_outages(&watcher, hours);
        watcher.expect(&[]);
        assert_stage(&watcher, words);
        assert_eq!(watcher.kapu("status").status, 1);
    }

    site.restore();
    watcher.expect(&["recovered"]);
    assert!(!watcher.kapu("status").out.contains("Google"));
}

#[test]
fn a_304_is_a_good_copy_even_to_a_history_that_has_no_state_yet() {
    let site = Site::start();
    site.set("/robots.txt", Reply::ok(site.robots(RULES)).with("ETag", "\"1\""));
    let watcher = Watcher::of(&site);
    let forget = "UPDATE sites SET record = json_remove(record, '$.file_state')";
    database_of(&watcher).execute_batch(forget).unwrap();
    site.set("/robots.txt", Reply::new(304, ""));
    watcher.expect(&[]);

    site.drop_connections(usize::MAX);
    watcher.expect(&["file-unreachable"]);
    age_outages(&watcher, 12);
    watcher.expect(&[]);
    assert_stage(&watcher, LAST_COPY);
}

#[test]
fn a_dead_proxy_does_not_lengthen_an_outage() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set("/robots.txt", Reply::new(503, ""));
    watcher.expect(&["file-unreachable"]);

    let before = stored_state(&watcher, &site);
    let (_guard, proxy) = Server::refusing();
    let command = format!("HTTP_PROXY={proxy} NO_PROXY=none.invalid watch run --once");
    assert_eq!(watcher.folder.kapu(&command).status, 1);
    assert_eq!(stored_state(&watcher, &site), before);
}

#[test]
fn a_network_that_is_down_neither_starts_nor_lengthens_an_outage() {
    let sites = [Site::start(), Site::start(), Site::start()];
    let [failing, sound, _] = &sites;
    let watcher = Watcher::with(&sites.each_ref(), "").after_first_look();
    failing.set("/robots.txt", Reply::new(503, ""));
    watcher.expect(&["file-unreachable"]);

    let sound_before = stored_state(&watcher, sound);
    sites.iter().for_each(|site| site.drop_connections(usize::MAX));
    watcher.expect_one("file-unreachable", "No site answers");
    let failing_before = stored_state(&watcher, failing);
    watcher.expect(&[]);
    assert_eq!(stored_state(&watcher, sound), sound_before);
    assert_eq!(stored_state(&watcher, failing), failing_before);
}
