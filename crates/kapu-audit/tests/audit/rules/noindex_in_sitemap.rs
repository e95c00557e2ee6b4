//! The rule `noindex-in-sitemap`.

use crate::test_site::{NO_FINDINGS, TestSite, html, redirect, text};

#[test]
fn a_page_with_a_noindex_is_found() {
    let site = TestSite::new()
        .with("/sitemap.xml", text("https://example.com/\nhttps://example.com/thanks"))
        .with("/thanks", html("<meta name=robots content=noindex>"));
    assert_eq!(
        site.findings(),
        ["warning[noindex-in-sitemap] https://example.com/thanks: \
          a sitemap asks to index this page, but it has <meta name=\"robots\" \
          content=\"noindex\">"]
    );
}

#[test]
fn a_redirect_to_such_a_page_is_found() {
    let site = TestSite::new()
        .with("/sitemap.xml", text("https://example.com/\nhttps://example.com/old"))
        .with("/old", redirect("/thanks"))
        .with("/thanks", html("<meta name=robots content=noindex>"));
    assert_eq!(
        site.findings(),
        ["warning[noindex-in-sitemap] https://example.com/old: \
          a sitemap lists this page, but it redirects to https://example.com/thanks, which \
          has a noindex"]
    );
}

#[test]
fn a_noindex_outside_the_sitemap_is_fine() {
    let site = TestSite::new()
        .with("/sitemap.xml", text("https://example.com/"))
        .with("/", html("<a href=/thanks></a>"))
        .with("/thanks", html("<meta name=robots content=noindex>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}
