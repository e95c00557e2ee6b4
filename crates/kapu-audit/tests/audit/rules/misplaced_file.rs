//! The rule `misplaced-file`.

use crate::test_site::{NO_FINDINGS, TestSite, text};

#[test]
fn a_file_in_a_folder_is_found() {
    let site = TestSite::new().with("/blog/robots.txt", text("User-agent: *\nDisallow: /drafts"));
    assert_eq!(
        site.findings(),
        ["error[misplaced-file] https://example.com/blog/robots.txt: \
          no crawler looks here, and the site has no /robots.txt, so these rules do nothing"]
    );
}

#[test]
fn a_stray_copy_beside_the_real_file_is_fine() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/blog/robots.txt", text("User-agent: *\nDisallow: /drafts"));
    assert_eq!(site.findings(), NO_FINDINGS);
}
