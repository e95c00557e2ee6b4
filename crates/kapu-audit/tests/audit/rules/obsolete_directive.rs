//! The rule `obsolete-directive`.

use crate::test_site::{NO_FINDINGS, TestSite, html};

#[test]
fn a_retired_directive_is_found() {
    let site = TestSite::new().with("/", html("<meta name=robots content=noodp>"));
    assert_eq!(
        site.findings(),
        ["note[obsolete-directive] https://example.com/: \
          <meta name=\"robots\" content=\"noodp\"> no longer does anything"]
    );
}

#[test]
fn a_current_directive_is_fine() {
    let site = TestSite::new().with("/", html("<meta name=robots content=nosnippet>"));
    assert_eq!(site.findings(), NO_FINDINGS);
}
