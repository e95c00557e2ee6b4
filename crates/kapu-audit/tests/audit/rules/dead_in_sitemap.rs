//! The rule `dead-in-sitemap`.

use kapu_audit::Resource;

use crate::test_site::{TestSite, html, redirect, text};

#[test]
fn a_page_that_is_gone_is_found() {
    let site = TestSite::new()
        .with("/sitemap.xml", text("https://example.com/\nhttps://example.com/old"))
        .with("/old", Resource::with_status(410));
    assert_eq!(
        site.findings(),
        ["note[dead-in-sitemap] https://example.com/old: \
          a sitemap lists this page, but it answers HTTP 410"]
    );
}

#[test]
fn a_redirect_to_a_missing_page_is_found() {
    let site = TestSite::new()
        .with("/sitemap.xml", text("https://example.com/\nhttps://example.com/old"))
        .with("/old", redirect("/new"));
    assert_eq!(
        site.findings(),
        [
            "warning[broken-link] https://example.com/new: \
          https://example.com/old redirects to this URL, but it answers HTTP 404",
            "note[dead-in-sitemap] https://example.com/old: \
          a sitemap lists this page, but it redirects to https://example.com/new, which \
          answers HTTP 404"
        ]
    );
}

#[test]
fn a_dead_page_outside_the_sitemap_is_only_a_broken_link() {
    let site = TestSite::new()
        .with("/sitemap.xml", text("https://example.com/"))
        .with("/", html("<a href=/missing></a>"));
    assert_eq!(
        site.findings(),
        ["warning[broken-link] https://example.com/missing: \
          the site links to this URL, but it answers HTTP 404"]
    );
}

#[test]
fn a_sitemap_that_is_mostly_dead_is_a_warning() {
    let found = TestSite::new().listing(&["/", "/1", "/2", "/3", "/4", "/5"]).found();
    assert_eq!(found.len(), 5);
    assert_eq!(found[0], "warning[dead-in-sitemap] /1");
}
