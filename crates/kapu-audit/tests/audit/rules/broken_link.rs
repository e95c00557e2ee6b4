//! The rule `broken-link`.

use crate::test_site::{NO_FINDINGS, TestSite, html, linking_to, redirect, status};

#[test]
fn a_missing_target_is_one_finding_that_names_the_pages_to_mend() {
    let site =
        TestSite::of([("/a", linking_to(&["/gone", "/gone#top"])), ("/b", linking_to(&["gone"]))]);
    assert_eq!(site.found(), ["warning[broken-link] /gone"]);
    assert_eq!(site.sources(), ["/a", "/b"]);
}

#[test]
fn a_redirect_to_a_missing_page_names_the_redirect_and_the_link() {
    let site = TestSite::of([("/old", redirect("/gone"))]).with("/gone", status(410));
    assert_eq!(site.found(), ["warning[broken-link] /gone"]);
    assert_eq!(site.sources(), ["/old", "/"]);
}

#[test]
fn a_link_in_a_template_names_some_pages_and_counts_all() {
    let paths: Vec<String> = (0..30).map(|number| format!("/{number}")).collect();
    let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
    let site = TestSite::new().with("/", linking_to(&paths));
    let site = paths.iter().fold(site, |site, path| site.with(path, linking_to(&["/gone"])));
    let finding = &site.report().findings[0];
    assert_eq!((finding.from.len(), finding.from_count), (20, 30));
}

#[test]
fn what_no_crawler_follows_within_the_site_is_not_broken() {
    let page = html(
        "<a href=https://other.test/gone></a> <a href=mailto:a@example.com></a>
         <a href=/cdn-cgi/l/email-protection></a> <!-- <a href=/gone></a> -->
         <template><a href=/gone></a></template> <script>'<a href=/gone></a>'</script>",
    );
    assert_eq!(TestSite::new().with("/", page).found(), NO_FINDINGS);
}
