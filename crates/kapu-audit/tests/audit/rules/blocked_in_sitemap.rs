//! The rule `blocked-in-sitemap`.

use crate::test_site::{NO_FINDINGS, TestSite, redirect, text};

#[test]
fn a_blocked_page_is_found() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/sitemap.xml", text("https://example.com/\nhttps://example.com/private"));
    assert_eq!(
        site.findings(),
        ["warning[blocked-in-sitemap] https://example.com/private: \
          https://example.com/sitemap.xml asks crawlers to fetch this page, but it is \
          blocked by line 2 of robots.txt (Disallow: /private)"]
    );
}

#[test]
fn a_redirect_to_a_blocked_page_is_found() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/sitemap.xml", text("https://example.com/\nhttps://example.com/old"))
        .with("/old", redirect("/private"));
    assert_eq!(
        site.findings(),
        ["warning[blocked-in-sitemap] https://example.com/old: \
          a sitemap lists this page, but it redirects to https://example.com/private, which \
          is blocked by line 2 of robots.txt (Disallow: /private)"]
    );
}

#[test]
fn an_allowed_page_is_fine() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/sitemap.xml", text("https://example.com/"));
    assert_eq!(site.findings(), NO_FINDINGS);
}
