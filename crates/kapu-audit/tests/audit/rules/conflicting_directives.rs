//! The rule `conflicting-directives`.

use crate::test_site::{NO_FINDINGS, TestSite, html};

#[test]
fn a_tag_that_contradicts_a_header_is_found() {
    let page = html("<meta name=robots content=index>").with_header("X-Robots-Tag", "noindex");
    let site = TestSite::new().with("/", page);
    assert_eq!(
        site.findings(),
        ["warning[conflicting-directives] https://example.com/: \
          <meta name=\"robots\" content=\"index\"> contradicts X-Robots-Tag: noindex: Google \
          obeys the stricter one, but Yandex obeys a meta tag that permits"]
    );
}

#[test]
fn a_stricter_tag_for_one_crawler_is_fine() {
    let site = TestSite::new()
        .with("/", html("<meta name=robots content=index><meta name=googlebot content=noindex>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}
