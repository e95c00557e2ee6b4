//! The life of an incident of robots.txt: it opens once, may get worse, and ends or is accepted.

use std::sync::atomic::{AtomicUsize, Ordering};

use kapu_testkit::Reply;

use super::site::{CLOSED, NOINDEX, RULES, Site, html, page};
use super::watcher::{Watcher, text};

#[test]
fn a_further_block_is_a_new_event_and_a_partial_repair_is_none() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set_rules(&format!("{RULES}Disallow: /blog/\n"));
    let first = watcher.expect_one("verdicts-changed", "/blog/ is now blocked (line 4");
    assert_eq!(first["severity"], "error");

    site.set_rules(&format!("# Still blocked\n{RULES}Disallow: /blog/\n"));
    watcher.expect(&[]);
    site.set_rules(&format!("{RULES}Disallow: /blog/\nDisallow: /news/\n"));
    let worse = watcher.expect_one("verdicts-changed", "part of the incident");
    assert_eq!(worse["incident"], first["id"]);
    assert_ne!(worse["id"], first["id"]);

    site.set_rules(&format!("{RULES}Disallow: /news/\n"));
    watcher.expect(&[]);
    site.set_rules(&format!("# Mended\n{RULES}"));
    assert_eq!(watcher.expect(&["recovered"])[0]["incident"], first["id"]);
}

#[test]
fn losing_an_exception_is_worse_though_the_example_stays_the_same() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set_rules(&format!("{RULES}Disallow: /a\nAllow: /a/b\n"));
    watcher.expect(&["verdicts-changed"]);
    site.set_rules(&format!("{RULES}Disallow: /a\n"));
    watcher.expect(&["verdicts-changed"]);
}

#[test]
fn a_site_that_opens_only_in_part_is_not_called_well() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set("/robots.txt", Reply::ok(CLOSED));
    watcher.expect_one("site-closed", "Sitemap");

    site.set_rules(&format!("{RULES}Disallow: /p/\n"));
    let events = watcher.expect(&["recovered", "verdicts-changed"]);
    assert!(text(&events[0], "message").contains("Another incident"), "{events:#?}");
    assert!(site.sample().iter().any(|path| events[1]["url"] == site.url(path)), "{events:#?}");
}

#[test]
fn a_site_closed_to_bing_is_still_watched_for_google() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    let bing = "User-agent: Bingbot\nDisallow: /\n";
    site.set_rules(&format!("{bing}{RULES}"));
    watcher.expect_one("site-closed", "Google Search is not affected");
    site.set_rules(&format!("{bing}{RULES}Disallow: /blog/\n"));
    watcher.expect_one("site-closed", "blocks more URLs for Google Search");
}

#[test]
fn closing_all_but_the_home_page_closes_the_site_and_shutting_out_one_bot_does_not() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set_rules(&format!("User-agent: GPTBot\nDisallow: /\n{RULES}"));
    let event = watcher.expect_one("verdicts-changed", "shuts out GPTBot");
    assert_eq!((&event["severity"], &event["agents"][0]), (&"warning".into(), &"GPTBot".into()));
    site.set_rules("User-agent: *\nAllow: /$\nDisallow: /\n");
    watcher.expect_one("site-closed", "Most of the site");
}

#[test]
fn a_file_that_differs_at_every_request_is_judged_by_its_rules() {
    let site = Site::start();
    let with_counter = |rules: String| {
        let served = AtomicUsize::new(0);
        Reply::raw(move |out| {
            let number = served.fetch_add(1, Ordering::SeqCst);
            write!(out, "HTTP/1.0 200 OK\r\n\r\n# Request {number}\n{rules}")
        })
    };
    site.set("/robots.txt", with_counter(site.robots(RULES)));
    let watcher = Watcher::of(&site);
    watcher.expect(&[]);
    site.set("/robots.txt", with_counter(CLOSED.to_owned()));
    watcher.expect(&["site-closed"]);
    watcher.expect(&[]);
}

#[test]
fn an_accepted_change_is_the_new_normal() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set_rules(&format!("{RULES}Disallow: /beta/\nCrawl-delay: 5\n"));
    watcher.expect(&["verdicts-changed", "settings-changed"]);
    watcher.accept(&site);
    assert_eq!(watcher.kapu("status").status, 0);
    watcher.expect(&[]);

    site.restore();
    watcher.expect(&["verdicts-changed", "settings-changed"]);
}

#[test]
fn accepting_does_not_swallow_what_nobody_was_told() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set_rules(&format!("{RULES}Disallow: /beta/\n"));
    watcher.expect(&["verdicts-changed"]);
    site.set("/robots.txt", Reply::ok(CLOSED));
    watcher.accept(&site);
    watcher.expect(&["site-closed"]);
}

#[test]
fn an_accepted_outage_is_no_all_clear() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set("/robots.txt", Reply::new(503, ""));
    watcher.expect(&["file-unreachable"]);
    watcher.accept(&site);
    assert_eq!(watcher.kapu("status").status, 3);
    let ran = watcher.kapu("run --once");
    assert_eq!((ran.status, ran.out.as_str()), (3, ""));

    site.restore();
    watcher.expect(&[]);
    site.set("/robots.txt", Reply::new(503, ""));
    watcher.expect(&["file-unreachable"]);
}

#[test]
fn an_outage_neither_ends_nor_repeats_the_other_incidents() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set("/", page(NOINDEX));
    watcher.expect(&["page-changed"]);
    site.set("/robots.txt", Reply::new(500, ""));
    watcher.expect(&["file-unreachable"]);
    site.set_rules(RULES);
    watcher.expect_one("recovered", "robots.txt answers again");
    assert_eq!(watcher.kapu("status").status, 1);
}

#[test]
fn a_site_that_is_down_at_first_gets_its_accepted_state_later() {
    let site = Site::start();
    site.set("/robots.txt", Reply::new(503, ""));
    let watcher = Watcher::with(&[&site], "");
    watcher.expect(&["file-unreachable"]);
    site.restore();
    watcher.expect(&["recovered"]);
    site.set("/robots.txt", Reply::ok(CLOSED));
    watcher.expect(&["site-closed"]);
}

#[test]
fn a_web_page_in_place_of_the_file_is_a_file_that_is_gone() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set("/robots.txt", html("<!doctype html><html><body>Welcome</body></html>"));
    watcher.expect_one("file-gone", "is a web page");
}

#[test]
fn a_site_that_is_closed_or_noindex_from_the_start_is_said_to_be_so() {
    let (closed, noindex) = (Site::start(), Site::start());
    closed.set("/robots.txt", Reply::ok(CLOSED));
    noindex.set("/", page(NOINDEX));
    let watcher = Watcher::with(&[], "");

    let added = watcher.kapu(&format!("add {} {}", closed.name(), noindex.name()));
    let round = watcher.kapu("run --once --format jsonl");
    let status = watcher.kapu("status");
    assert_eq!((added.status, round.status, status.status), (0, 0, 0));
    for said in [added.err, round.err, status.out] {
        assert!(said.contains("The whole site is closed") && said.contains("noindex"), "{said}");
        assert!(!said.contains("fine"), "{said}");
    }

    // They may be staging sites, which must stay out of search.
    closed.restore();
    watcher.expect(&["verdicts-changed", "settings-changed"]);
    noindex.restore();
    watcher.expect_one("page-changed", "can be indexed");
}

#[test]
fn expectations_hold_for_all_sites_or_for_their_own() {
    let (first, second) = (Site::start(), Site::start());
    let own = "[[watch.site.expect]]\nagents = ['GPTBot']\nblock-all = ['/']\n";
    let shared = "[[expect]]\nblock-all = ['/cart/']\n";
    let watcher = Watcher::with(&[&first, &second], &format!("{own}{shared}"));
    let event = watcher.expect_one("expectation-failed", "should be blocked for GPTBot");
    assert_eq!(event["site"], second.name());
    watcher.accept(&second);
    watcher.expect(&[]);

    first.set_rules("User-agent: *\nDisallow: /search\n");
    let events = watcher.expect(&["verdicts-changed", "expectation-failed"]);
    assert_eq!(events[1]["url"], first.url("/cart/"));
}

#[test]
fn a_closed_file_on_one_of_two_servers_is_a_doubt_and_then_an_incident() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    let files = [CLOSED.to_owned(), site.robots(RULES)];
    let served = AtomicUsize::new(0);
    site.set(
        "/robots.txt",
        Reply::raw(move |out| {
            write!(
                out,
                "HTTP/1.0 200 OK\r\n\r\n{}",
                files[served.fetch_add(1, Ordering::SeqCst) % 2]
            )
        }),
    );
    let first = watcher.kapu("run --once");
    assert!(first.status == 3 && first.err.contains("several servers"), "{}", first.err);
    watcher.expect_one("site-closed", "keeps coming back");

    // A few answers in a row from the good server are no repair.
    site.restore();
    for _ in 0..3 {
        watcher.expect(&[]);
    }
    assert_eq!(watcher.kapu("status").status, 1);
}

#[test]
fn a_failure_that_keeps_coming_back_stays_open_until_the_site_is_steady() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    let fail = || site.set("/robots.txt", Reply::new(502, ""));
    for _ in 0..3 {
        fail();
        watcher.expect(&["file-unreachable"]);
        site.restore();
        watcher.expect(&["recovered"]);
    }
    fail();
    watcher.expect_one("file-unreachable", "keeps coming back");
    site.restore();
    watcher.expect(&[]);
    fail();
    watcher.expect(&[]);
    site.restore();
    for _ in 0..11 {
        watcher.expect(&[]);
    }
    watcher.expect(&["recovered"]);
}

#[test]
fn closing_again_after_a_launch_that_nobody_accepted_is_no_recovery() {
    let (closed, noindex) = (Site::start(), Site::start());
    closed.set("/robots.txt", Reply::ok(CLOSED));
    let watcher = Watcher::of(&closed);
    closed.restore();
    watcher.expect(&["verdicts-changed", "settings-changed"]);
    closed.set("/robots.txt", Reply::ok(CLOSED));
    watcher.expect(&["site-closed"]);
    watcher.expect(&[]);
    closed.restore();
    watcher.expect(&["recovered"; 3]);

    noindex.set("/", page(NOINDEX));
    let watcher = Watcher::of(&noindex);
    noindex.restore();
    watcher.expect(&["page-changed"]);
    noindex.set("/", page(NOINDEX));
    assert_eq!(watcher.expect(&["page-changed"])[0]["severity"], "error");
    watcher.expect(&[]);
}

#[test]
fn accepting_a_failure_that_is_over_only_closes_its_incident() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    for _ in 0..4 {
        site.set("/robots.txt", Reply::new(404, ""));
        watcher.expect(&["file-gone"]);
        site.restore();
        watcher.round();
    }
    watcher.accept(&site);
    watcher.expect(&[]);
    site.set("/robots.txt", Reply::new(404, ""));
    watcher.expect(&["file-gone"]);
}
