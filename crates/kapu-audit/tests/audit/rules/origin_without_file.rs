//! The rule `origin-without-file`.

use crate::test_site::{NO_FINDINGS, TestSite, html, text};

#[test]
fn a_subdomain_without_a_file_is_found() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<a href=https://shop.example.com/></a>"));
    assert_eq!(
        site.findings(),
        ["warning[origin-without-file] https://shop.example.com/robots.txt: \
          the site refers to https://shop.example.com, which has no robots.txt, \
          so your rules do not apply there"]
    );
}

#[test]
fn a_subdomain_with_a_file_is_fine() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<a href=https://shop.example.com/></a>"))
        .with("https://shop.example.com/robots.txt", text(""));
    assert_eq!(site.findings(), NO_FINDINGS);
}

#[test]
fn a_site_without_rules_has_none_to_lose() {
    let site = TestSite::new().with("/", html("<a href=https://shop.example.com/></a>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}

#[test]
fn another_site_is_not_asked() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<a href=https://notexample.com/></a>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}
