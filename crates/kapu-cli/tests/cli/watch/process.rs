//! The watcher that goes on: alone on its history, told of edits, and stopped by a signal.

use std::fs;

use kapu_testkit::Reply;
use rusqlite::Connection;

use super::site::{CLOSED, Site};
use super::watcher::{Watcher, kinds_of, wait_until};

#[test]
fn a_second_watcher_is_refused_until_the_first_has_ended() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    let running = watcher.start(&[]);
    running.wait_for("err", "Watching 1 site");
    watcher.kapu("run --once").refused("another watcher is running");
    assert_eq!(watcher.kapu("status").status, 0);
    drop(running);
    watcher.expect(&[]);
}

#[cfg(unix)]
#[test]
fn a_signal_ends_it_with_status_0_and_one_whole_file() {
    use nix::sys::signal::{Signal, kill};
    use nix::unistd::Pid;

    let site = Site::start();
    for signal in [Signal::SIGTERM, Signal::SIGINT] {
        let watcher = Watcher::with(&[&site], "");
        let mut running = watcher.start(&[]);
        running.wait_for("err", "Watching 1 site");
        kill(Pid::from_raw(running.process.id().try_into().unwrap()), signal).unwrap();
        assert_eq!(running.process.wait().unwrap().code(), Some(0));
        assert!(!watcher.folder.path("kapu.db-journal").exists());
    }
}

#[test]
fn sites_can_be_added_and_accepted_while_it_runs() {
    let (first, second) = (Site::start(), Site::start());
    let watcher = Watcher::of(&first);
    let running = watcher.start(&[]);
    running.wait_for("err", "Watching 1 site");
    assert_eq!(watcher.kapu(&format!("add {}", second.name())).status, 0);
    second.set("/robots.txt", Reply::ok(CLOSED));
    running.wait_for("out", "site-closed");

    watcher.accept(&second);
    let asked = second.requests_for("/robots.txt").len();
    wait_until(|| second.requests_for("/robots.txt").len() > asked + 4);
    assert_eq!(kinds_of(&watcher.history()), ["site-closed"]);
    assert_eq!(watcher.kapu("status").status, 0);
}

#[test]
fn a_mistake_in_an_edit_does_not_end_the_watching() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    let running = watcher.start(&[]);
    running.wait_for("err", "Watching 1 site");
    fs::write(watcher.folder.path("kapu.toml"), "[watch\n").unwrap();
    running.wait_for("err", "the earlier settings stay in use: kapu.toml:1");
    site.set("/robots.txt", Reply::ok(CLOSED));
    running.wait_for("out", "site-closed");
}

#[test]
fn unchanged_rounds_do_not_grow_the_history() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    // A few stray rows would fit into the file as it is, so their bytes are counted.
    let size = || {
        let database = Connection::open(watcher.folder.path("kapu.db")).unwrap();
        let query = "SELECT sum(payload) FROM dbstat";
        database.query_one(query, [], |row| row.get::<_, i64>(0)).unwrap()
    };
    let before = size();
    let running = watcher.start(&[]);
    wait_until(|| site.requests_for("/robots.txt").len() > 30);
    drop(running);
    assert_eq!(size(), before);
}
