//! The rule `conflicting-directives`.

use crate::test_site::{NO_FINDINGS, TestSite, html};

fn linking_to_thanks() -> TestSite {
    TestSite::new().with("/", html("<a href=/thanks></a>"))
}

#[test]
fn a_tag_that_contradicts_a_header_is_found() {
    let page = html("<meta name=robots content=index>").with_header("X-Robots-Tag", "noindex");
    let site = linking_to_thanks().with("/thanks", page);
    assert_eq!(
        site.findings(),
        ["warning[conflicting-directives] https://example.com/thanks: \
          <meta name=\"robots\" content=\"index\"> contradicts X-Robots-Tag: noindex: Google \
          obeys the stricter one, but Yandex obeys a meta tag that permits"]
    );
}

#[test]
fn a_stricter_tag_for_one_crawler_is_fine() {
    let site = linking_to_thanks().with(
        "/thanks",
        html("<meta name=robots content=index><meta name=googlebot content=noindex>"),
    );
    assert_eq!(site.findings(), NO_FINDINGS);
}
