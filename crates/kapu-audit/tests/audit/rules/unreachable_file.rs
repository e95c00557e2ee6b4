//! The rule `unreachable-file`.

use kapu_audit::Resource;

use crate::test_site::{NO_FINDINGS, TestSite};

#[test]
fn a_server_error_is_found() {
    let site = TestSite::new().with("/robots.txt", Resource::with_status(500));
    assert_eq!(
        site.findings(),
        ["error[unreachable-file] https://example.com/robots.txt: \
          robots.txt cannot be fetched (HTTP 500), \
          and Google stops crawling a site while that lasts"]
    );
}

#[test]
fn a_missing_file_is_fine() {
    let site = TestSite::new().with("/robots.txt", Resource::with_status(404));
    assert_eq!(site.findings(), NO_FINDINGS);
}
