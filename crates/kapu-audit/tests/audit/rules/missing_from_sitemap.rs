//! The rule `missing-from-sitemap`.

use crate::test_site::{NO_FINDINGS, TestSite, html, noindex, untyped};

#[test]
fn a_linked_indexable_page_belongs_in_the_sitemap() {
    let site = TestSite::of([("/a", html("")), ("/b", html(""))]).listing(&["/", "/a"]);
    assert_eq!(site.found(), ["note[missing-from-sitemap] /b"]);
    assert_eq!(site.sources(), ["/"]);
}

#[test]
fn what_is_no_page_to_index_does_not() {
    let download = untyped("").with_header("Content-Type", "application/zip");
    let site = TestSite::of([
        ("/thanks", noindex()),
        ("/a.zip", download),
        ("/a/", html("A")),
        ("/a/index.html", html("A")),
    ])
    .listing(&["/", "/a/"]);
    assert_eq!(site.found(), NO_FINDINGS);
}

#[test]
fn a_site_needs_no_sitemap() {
    assert_eq!(TestSite::of([("/a", html(""))]).found(), NO_FINDINGS);
}

#[test]
fn it_could_be_in_a_sitemap_that_was_not_read() {
    let robots = "Sitemap: https://example.com/sitemap.xml\nSitemap: https://example.com/gone.xml";
    let site = TestSite::of([("/a", html(""))]).with_robots(robots).listing(&["/"]);
    assert_eq!(site.found(), ["error[broken-sitemap] /gone.xml"]);
}
