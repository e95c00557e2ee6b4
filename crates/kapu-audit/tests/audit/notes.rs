//! What an audit has skipped, it says.

use crate::test_site::{
    TestSite, assert_has_note, html, linking_to, noindex, redirect, status, text,
};

#[test]
fn a_sitemap_whose_server_fails_is_not_said_to_be_absent() {
    let report = TestSite::of([("/a", html("Words"))]).with("/sitemap.xml", status(500)).report();
    assert_has_note(&report, "whether https://example.com/sitemap.xml is a sitemap: HTTP 500");
    assert!(report.headline.to_string().contains("in the part of this site that it read"));
}

#[test]
fn a_site_that_is_mostly_blocked_is_sound_only_in_part() {
    let site = TestSite::of([("/a/1", html("")), ("/a/2", html(""))]);
    let report = site.with_robots("User-agent: *\nDisallow: /a/").report();
    assert!(report.headline.to_string().contains("in the part of this site that it read"));
}

#[test]
fn links_to_the_twin_of_a_site() {
    let site = TestSite::new().with("/", linking_to(&["http://example.com/gone"]));
    assert_has_note(&site.report(), "with another scheme or `www.`");
}

#[test]
fn links_to_the_folder_of_cloudflare() {
    let site = TestSite::new().with("/", linking_to(&["/cdn-cgi/l/email-protection"]));
    assert_has_note(&site.report(), "Links under /cdn-cgi/ were not checked");
}

#[test]
fn files_on_a_host_whose_robots_txt_was_not_read() {
    let site_with = |markup: &str| TestSite::new().with("/", html(&format!("{markup}<p>Words")));
    let has_note = |site: TestSite| {
        let notes = site.report().notes;
        notes.iter().any(|note| note.to_string().contains("load files from another host"))
    };
    let script_elsewhere = "<script src=https://cdn.test/app.js></script>";
    assert!(has_note(site_with(script_elsewhere)));

    assert!(!has_note(site_with(script_elsewhere).only_page("/")));
    assert!(!has_note(site_with("<script src=/app.js></script>")));
    assert!(!has_note(site_with("<script src=https://static.example.com/app.js></script>")));
    assert!(!has_note(site_with("<meta property=og:image content=https://cdn.test/a.png>")));
}

#[test]
fn a_stylesheet_that_was_not_searched() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /fonts/")
        .with("/", html("<link rel=stylesheet href=/a.css>"))
        .with("/a.css", redirect("/b.css"));
    assert_has_note(&site.report(), "not searched for blocked files: https://example.com/a.css");
}

#[test]
fn missing_pages_that_cannot_be_told_from_hidden_ones() {
    let site = TestSite::new().with("/", linking_to(&["/gone"])).otherwise(|_| noindex());
    assert_has_note(&site.report(), "a broken link looks like a link to such a page");
}

#[test]
fn pages_on_which_nothing_was_seen() {
    let site = TestSite::of([
        ("/a", html("\n")),
        ("/b", html("<script src=/app.js></script>")),
        ("/c", html("<title>C</title>")),
    ]);
    assert_has_note(&site.report(), "on https://example.com/c. Search engines may leave");
    assert_has_note(&site.report(), "on https://example.com/a. The server sends nothing");
    assert_has_note(&site.report(), "on https://example.com/b. Scripts may add some.");
}

#[test]
fn a_link_that_is_too_long_to_follow() {
    let report_for = |start: &str| {
        let link = format!("{start}{}", "a".repeat(5_000));
        TestSite::new().with("/", linking_to(&[&link])).report()
    };
    let report = report_for("/");
    assert_has_note(&report, "Links of more than 4,096 bytes were not followed.");
    assert!(report.headline.to_string().contains("in the part of this site that it read"));
    assert_eq!(report_for("data:,").notes.len(), report.notes.len() - 1);
}

#[test]
fn a_page_whose_links_would_fill_the_memory() {
    let page = format!("<base href='/{}/'>{}", "a".repeat(4_000), "<a href=b>".repeat(5_000));
    let report = TestSite::new().with("/", html(&page)).report();
    assert_has_note(&report, "A page names too many URLs");
}

#[test]
fn a_stylesheet_whose_files_would_fill_the_memory() {
    let path = format!("/{}.css", "a".repeat(4_000));
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /fonts/")
        .with("/", html(&format!("<link rel=stylesheet href='{path}'>")))
        .with(&path, text(&"@import '?b';".repeat(5_000)));
    assert_has_note(&site.report(), "they were not searched for blocked files");
}

#[test]
fn the_entries_of_a_sitemap_for_another_site() {
    let site = TestSite::new()
        .with_robots("Sitemap: https://live.example.org/sitemap.txt")
        .with("https://live.example.org/sitemap.txt", text("https://live.example.org/a"));
    assert_has_note(&site.report(), "1 entry of the sitemaps is not on this site");
}
