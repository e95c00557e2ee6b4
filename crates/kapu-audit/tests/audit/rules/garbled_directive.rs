//! The rule `garbled-directive`.

use crate::test_site::{NO_FINDINGS, TestSite, html};

#[test]
fn a_misspelt_directive_is_found() {
    let site = TestSite::new().with("/", html("<meta name=robots content='no index'>"));
    assert_eq!(
        site.findings(),
        ["warning[garbled-directive] https://example.com/: \
          `no index` is not a word that crawlers know, so it does nothing"]
    );
}

#[test]
fn a_date_that_cannot_be_read_is_found() {
    let site =
        TestSite::new().with("/", html("").with_header("X-Robots-Tag", "unavailable_after: soon"));
    assert_eq!(
        site.findings(),
        ["warning[garbled-directive] https://example.com/: \
          `unavailable_after: soon` is not a word that crawlers know, so it does nothing"]
    );
}

#[test]
fn other_tags_and_unknown_directives_are_fine() {
    let site = TestSite::new()
        .with("/", html("<meta name=title content='no index'><meta name=robots content=noai>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}
