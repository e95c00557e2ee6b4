//! The rule `wrong-content-type`.

use crate::test_site::{NO_FINDINGS, TestSite, html, untyped};

#[test]
fn another_type_is_found() {
    let site = TestSite::new().with("/robots.txt", html("User-agent: *\nDisallow:"));
    assert_eq!(
        site.findings(),
        ["warning[wrong-content-type] https://example.com/robots.txt: \
          robots.txt is served as text/html, and some crawlers read only plain text"]
    );
}

#[test]
fn a_missing_type_is_found() {
    let site = TestSite::new().with("/robots.txt", untyped("User-agent: *\nDisallow:"));
    assert_eq!(
        site.findings(),
        ["warning[wrong-content-type] https://example.com/robots.txt: \
          robots.txt is served without a Content-Type, and some crawlers read only plain text"]
    );
}

#[test]
fn plain_text_is_fine_in_any_letter_case() {
    let file = untyped("User-agent: *\nDisallow:")
        .with_header("Content-Type", "Text/Plain; charset=utf-8");
    let site = TestSite::new().with("/robots.txt", file);
    assert_eq!(site.findings(), NO_FINDINGS);
}

#[test]
fn a_web_page_in_place_of_the_file_is_one_finding() {
    let site = TestSite::new().with("/robots.txt", html("<!doctype html><html><body>Welcome"));
    let rules: Vec<_> = site.report().findings.iter().map(|finding| finding.rule).collect();
    assert_eq!(rules, ["not-robots-txt"]);
}
