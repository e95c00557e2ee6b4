//! Sitemaps that break or shrink, and the conditional requests that spare a site.

use kapu_testkit::Reply;

use super::site::{CLOSED, RULES, Site, html};
use super::watcher::Watcher;

const LAST_YEAR: &str = "Wed, 01 Jan 2025 00:00:00 GMT";
const YEAR_BEFORE: &str = "Mon, 01 Jan 2024 00:00:00 GMT";

/// An index of so many files, with 20 pages in each.
fn site_with_index(files: usize) -> Site {
    let site = Site::start();
    site.set("/sitemap.xml", site.index((0..files).map(|number| format!("/s/{number}"))));
    for number in 0..files {
        site.set(&format!("/s/{number}"), site.sitemap(20 * number..20 * (number + 1)));
    }
    site
}

#[test]
fn a_broken_sitemap_is_not_also_a_shrunken_one() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    let faults = [Reply::new(404, ""), html("<html>Oops</html>"), Reply::ok("<urlset><url><loc>")];
    for fault in faults {
        site.set("/sitemap.xml", fault);
        watcher.expect_one("sitemap-broken", "/sitemap.xml is broken");
        site.restore();
        watcher.expect(&["recovered"]);
    }
}

#[test]
fn small_losses_add_up_and_another_halving_is_a_new_event() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    for (pages, kinds) in [(30, 0), (22, 0), (18, 1), (15, 0), (0, 1)] {
        site.set("/sitemap.xml", site.sitemap(0..pages));
        watcher.expect(&vec!["sitemap-shrank"; kinds]);
    }
    watcher.accept(&site);
    watcher.expect(&[]);
}

#[test]
fn pages_may_move_between_the_files_of_an_index_but_none_may_be_emptied() {
    let site = site_with_index(8);
    let watcher = Watcher::of(&site);
    site.set("/sitemap.xml", site.index(["/s/0", "/s/1", "/s/new"].map(String::from)));
    site.set("/s/new", site.sitemap(40..160));
    site.set("/s/1", site.sitemap(20..21));
    watcher.expect(&[]);
    site.set("/s/1", site.sitemap([]));
    watcher.expect_one("sitemap-shrank", "/s/1 lists no pages");
    site.set("/s/0", Reply::new(500, ""));
    watcher.expect_one("sitemap-broken", "/s/0");
}

#[test]
fn the_files_of_a_large_index_take_turns_and_kapu_says_so() {
    let site = site_with_index(70);
    let watcher = Watcher::with(&[&site], "");
    let first = watcher.kapu("run --once");
    assert_eq!((first.status, site.requests_for("/s/").len()), (3, 49));
    assert!(first.err.contains("21 sitemaps have not been read yet"), "{}", first.err);

    let watcher = watcher.after_first_look();
    assert!(watcher.kapu("status").out.contains("The 71 sitemaps take turns"));
    site.set("/s/69", Reply::new(404, ""));
    let events = [watcher.round(), watcher.round(), watcher.round()].concat();
    assert_eq!(events.len(), 1, "{events:#?}");
    assert_eq!(events[0]["url"], site.url("/s/69"));
}

#[test]
fn a_sitemap_that_robots_txt_does_not_name_is_found_or_can_be_listed() {
    let site = Site::start();
    site.set("/robots.txt", Reply::ok(RULES));
    site.set("/other.xml", site.sitemap(0..40));
    let found = Watcher::of(&site);
    let listed = Watcher::with(&[&site], "sitemaps = ['/other.xml']").after_first_look();
    site.set("/sitemap.xml", site.sitemap([]));
    site.set("/other.xml", Reply::new(404, ""));
    found.expect(&["sitemap-shrank"]);
    listed.expect(&["sitemap-broken"]);
}

#[test]
fn removing_the_line_does_not_mend_a_broken_sitemap() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set("/sitemap.xml", Reply::new(404, ""));
    watcher.expect(&["sitemap-broken"]);
    site.set("/robots.txt", Reply::ok(RULES));
    watcher.expect(&["settings-changed"]);
}

#[test]
fn unchanged_files_are_asked_for_conditionally() {
    let site = Site::start();
    site.set("/robots.txt", Reply::ok(site.robots(RULES)).with("ETag", "\"v1\""));
    site.set("/sitemap.xml", site.sitemap(0..40).with("Last-Modified", LAST_YEAR));
    let watcher = Watcher::of(&site);
    watcher.expect(&[]);
    let (robots, sitemap) = (site.requests_for("/robots"), site.requests_for("/sitemap"));
    assert_eq!((robots.len(), robots[1].header("if-none-match")), (2, Some("\"v1\"")));
    assert_eq!((sitemap.len(), sitemap[1].header("if-modified-since")), (2, Some(LAST_YEAR)));
    assert_eq!(watcher.kapu("status --format jsonl").json()["sitemap_pages"], 40);

    site.set("/robots.txt", Reply::ok(CLOSED).with("ETag", "\"v2\""));
    watcher.expect(&["site-closed"]);
}

#[test]
fn a_file_with_an_older_date_is_not_taken_for_the_same() {
    let site = Site::start();
    site.set("/robots.txt", Reply::ok(site.robots(RULES)).with("Last-Modified", LAST_YEAR));
    site.set("/sitemap.xml", site.sitemap(0..40).with("Last-Modified", LAST_YEAR));
    let watcher = Watcher::of(&site);
    site.set("/sitemap.xml", site.sitemap([]).with("Last-Modified", YEAR_BEFORE));
    watcher.expect(&["sitemap-shrank"]);
    site.set("/robots.txt", Reply::ok(CLOSED).with("Last-Modified", YEAR_BEFORE));
    watcher.expect(&["site-closed"]);
}

#[test]
fn a_section_that_leaves_the_index_is_an_incident_with_its_pages() {
    let site = site_with_index(3);
    let watcher = Watcher::of(&site);
    site.set("/sitemap.xml", site.index(["/s/0", "/s/1"].map(String::from)));
    (40..60).for_each(|number| site.set(&format!("/p/{number}"), Reply::new(404, "")));
    watcher.expect(&["page-changed", "sitemap-shrank"]);
}

#[test]
fn a_new_file_of_an_index_that_fails_is_broken_and_no_loss() {
    let site = site_with_index(2);
    let watcher = Watcher::of(&site);
    site.set("/sitemap.xml", site.index(["/s/0", "/s/renamed"].map(String::from)));
    watcher.expect(&["sitemap-broken"]);
}

#[test]
fn a_sitemap_that_lists_the_staging_host_has_lost_its_pages() {
    let (site, staging) = (Site::start(), Site::start());
    let watcher = Watcher::of(&site);
    site.set("/sitemap.xml", staging.sitemap(0..40));
    watcher.expect_one("sitemap-shrank", "pages of another site");
    assert_eq!(staging.requests_for("/").len(), 0);
}

#[test]
fn a_renamed_sitemap_must_hold_what_the_old_one_did_and_an_empty_one_is_a_flaw() {
    let site = Site::start();
    let watcher = Watcher::of(&site);
    site.set("/robots.txt", Reply::ok(format!("{RULES}Sitemap: {}", site.url("/new.xml"))));
    site.set("/new.xml", site.sitemap([]));
    watcher.expect(&["sitemap-shrank", "settings-changed"]);
    watcher.accept(&site);
    watcher.expect(&[]);
    assert!(watcher.kapu("status").out.contains("lists no page of this site"));
}

#[test]
fn a_sitemap_of_many_megabytes_is_read_whole() {
    let site = Site::start();
    let page = |number| site.url(&format!("/p/{number}/{}\n", "a".repeat(150)));
    site.set("/sitemap.xml", Reply::ok((0..45_000).map(page).collect::<String>()));
    assert_eq!(Watcher::of(&site).kapu("status --format jsonl").json()["sitemap_pages"], 45_000);
}

#[test]
fn a_slow_slide_is_told_again_and_so_is_a_move_to_the_staging_host() {
    let (site, staging) = (Site::start(), Site::start());
    site.set("/sitemap.xml", site.sitemap(0..100));
    let watcher = Watcher::of(&site);
    for (pages, events) in [(70, 1), (45, 0), (30, 1)] {
        site.set("/sitemap.xml", site.sitemap(0..pages));
        watcher.expect(&vec!["sitemap-shrank"; events]);
    }
    site.set("/sitemap.xml", staging.sitemap(0..30));
    watcher.expect_one("sitemap-shrank", "another site");
}

#[test]
fn accepting_an_emptied_file_also_accepts_its_smaller_index() {
    let site = site_with_index(2);
    let watcher = Watcher::of(&site);
    site.set("/s/1", site.sitemap([]));
    watcher.expect_one("sitemap-shrank", "/s/1 lists no pages");
    watcher.accept(&site);
    watcher.expect(&[]);
}

#[test]
fn a_broken_file_does_not_hide_that_its_index_shrinks() {
    let site = site_with_index(3);
    let watcher = Watcher::of(&site);
    site.set("/s/0", Reply::new(404, ""));
    watcher.expect(&["sitemap-broken"]);
    site.set("/sitemap.xml", site.index(["/s/0".to_owned()]));
    watcher.expect(&["sitemap-shrank"]);
}
