//! The rule `foreign-canonical`.

use crate::test_site::{NO_FINDINGS, TestSite, assert_has_note, with_canonical};

fn site_that_names(origin: &str) -> TestSite {
    let page = |path| (path, with_canonical(&format!("{origin}{path}")));
    TestSite::of([page("/a"), page("/b")]).listing(&["/", "/a", "/b"])
}

#[test]
fn another_host_or_scheme_on_most_pages_is_the_only_finding() {
    for origin in ["https://staging.example.net", "http://example.com", "http://localhost:1313"] {
        assert_eq!(site_that_names(origin).found(), ["warning[foreign-canonical] /a /b"]);
    }
}

#[test]
fn one_page_may_be_a_copy_from_elsewhere() {
    let site = TestSite::of([("/a", with_canonical("https://author.test/post"))]);
    assert_eq!(site.found(), NO_FINDINGS);
    assert_has_note(&site.report(), "/a names a canonical on another site, which was not fetched.");
}
