//! The rule `missing-comma`.

use crate::test_site::{NO_FINDINGS, TestSite, html};

fn linking_to_thanks() -> TestSite {
    TestSite::new().with("/", html("<a href=/thanks></a>"))
}

#[test]
fn a_space_between_directives_is_found() {
    let site =
        linking_to_thanks().with("/thanks", html("<meta name=robots content='noindex nofollow'>"));
    assert_eq!(
        site.findings(),
        ["warning[missing-comma] https://example.com/thanks: \
          only a space stands before `nofollow`, which crawlers may not understand"]
    );
}

#[test]
fn a_comma_between_directives_is_fine() {
    let site =
        linking_to_thanks().with("/thanks", html("<meta name=robots content='noindex, nofollow'>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}
