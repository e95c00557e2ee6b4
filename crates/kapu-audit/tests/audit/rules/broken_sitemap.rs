//! The rule `broken-sitemap`.

use crate::test_site::{NO_FINDINGS, TestSite, text, untyped};

#[test]
fn a_named_sitemap_that_is_missing_is_an_error() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow:\n\nSitemap: https://example.com/map.xml");
    assert_eq!(
        site.findings(),
        ["error[broken-sitemap] https://example.com/map.xml: \
          could not fetch it: HTTP 404"]
    );
}

#[test]
fn a_blocked_sitemap_is_an_error() {
    let robots = "User-agent: *\nDisallow: /private\n\nSitemap: https://example.com/private.xml";
    let site = TestSite::new().with_robots(robots);
    assert_eq!(
        site.findings(),
        ["error[broken-sitemap] https://example.com/private.xml: \
          crawlers cannot read it, since it is blocked by line 2 of robots.txt (Disallow: \
          /private)"]
    );
}

#[test]
fn each_bad_entry_is_a_warning_of_its_own() {
    let site = TestSite::new().with("/sitemap.xml", text("https://example.com/\n/a\n/b"));
    assert_eq!(
        site.findings(),
        [
            "warning[broken-sitemap] https://example.com/sitemap.xml: \
             skipped `/a`, which is not a full URL",
            "warning[broken-sitemap] https://example.com/sitemap.xml: \
             skipped `/b`, which is not a full URL"
        ]
    );
}

#[test]
fn a_web_page_where_a_sitemap_was_only_guessed_is_fine() {
    let site = TestSite::new().with("/sitemap.xml", untyped("<!doctype html><html>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}

#[test]
fn a_blocked_sitemap_is_broken_even_where_the_owner_lets_kapu_read_it() {
    let robots = "User-agent: *\nDisallow: /sitemap\nSitemap: https://example.com/sitemap.xml";
    let site = TestSite::new().with_robots(robots).listing(&["/"]).fetching_blocked_pages();
    assert_eq!(site.found(), ["error[broken-sitemap] /sitemap.xml"]);
}

#[test]
fn a_web_page_in_the_place_of_the_sitemap_is_an_error() {
    let page = crate::test_site::untyped("<!doctype html><html><p>Sitemap");
    let named =
        TestSite::new().with_robots("Sitemap: https://example.com/map").with("/map", page.clone());
    assert_eq!(named.found(), ["error[broken-sitemap] /map"]);

    let served_as_xml =
        TestSite::new().with("/sitemap.xml", page.with_header("Content-Type", "text/xml"));
    assert_eq!(served_as_xml.found(), ["error[broken-sitemap] /sitemap.xml"]);
}
