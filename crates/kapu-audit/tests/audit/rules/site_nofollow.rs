//! The rule `site-nofollow`.

use kapu_audit::Resource;

use crate::test_site::{NO_FINDINGS, TestSite, html, linking_to};

fn with_directives(directives: &str) -> Resource {
    html(&format!("<meta name=robots content='{directives}'><a href=/a>A</a><a href=/b>B</a>"))
}

fn site_of(start_page: Resource, inner_page: Resource) -> TestSite {
    TestSite::new().with("/", start_page).with("/a", inner_page.clone()).with("/b", inner_page)
}

#[test]
fn most_pages_are_one_finding_by_tag_or_header() {
    let by_header = linking_to(&["/a", "/b"]).with_header("x-robots-tag", "nofollow");
    for page in [with_directives("index, nofollow"), by_header] {
        let report = site_of(page.clone(), page).report();
        let [finding] = report.findings.as_slice() else { panic!("one finding was expected") };
        assert_eq!(finding.rule, "site-nofollow");
        assert!(finding.message.to_string().starts_with("3 of 3 indexable pages"));
        assert_eq!(finding.also.len(), 2);
    }
}

#[test]
fn the_start_page_alone_is_enough_without_a_sitemap() {
    let site = || site_of(with_directives("nofollow"), html("Words"));
    assert_eq!(site().found(), ["warning[site-nofollow] /"]);

    let found = site().listing(&["/", "/a", "/b"]).found();
    assert_eq!(found, ["note[orphan-page] /a", "note[orphan-page] /b"]);
}

#[test]
fn a_sitemap_helps_only_the_pages_that_it_lists() {
    let found = site_of(with_directives("nofollow"), html("Words")).listing(&["/"]).found();
    assert_eq!(found[0], "warning[site-nofollow] /");
}

#[test]
fn the_way_on_may_lead_through_pages_that_are_not_indexable() {
    let hub = html("<meta name=robots content=noindex><a href=/c>C</a>");
    let site = site_of(with_directives("nofollow"), hub).with("/c", html("Words"));
    assert_eq!(site.found(), ["warning[site-nofollow] /"]);

    let start_page = with_directives("nofollow").with_header("link", "</b>; rel=canonical");
    assert_eq!(site_of(start_page, html("Words")).found(), ["warning[site-nofollow] /"]);
}

#[test]
fn it_does_no_harm_on_pages_that_only_link_to_other_sites() {
    let leaf = || html("<meta name=robots content=nofollow><a href=https://shop.test/>Shop</a>");
    assert_eq!(TestSite::of([("/a", leaf()), ("/b", leaf()), ("/c", leaf())]).found(), NO_FINDINGS);
}

#[test]
fn a_few_inner_pages_may_have_one() {
    assert_eq!(
        site_of(linking_to(&["/a", "/b"]), with_directives("nofollow")).found(),
        NO_FINDINGS
    );
}

#[test]
fn one_for_another_crawler_does_not_count() {
    let page = html("<meta name=bingbot content=nofollow><a href=/a>A</a><a href=/b>B</a>");
    assert_eq!(site_of(page.clone(), page).found(), NO_FINDINGS);
}

#[test]
fn beside_a_noindex_it_is_no_second_finding() {
    let page = with_directives("noindex, nofollow");
    assert_eq!(site_of(page.clone(), page).found(), ["error[site-noindex] / /a /b"]);
}

#[test]
fn a_staging_site_is_told_only_that_it_is_open() {
    let page = with_directives("nofollow");
    assert_eq!(site_of(page.clone(), page).for_staging().found(), ["error[staging-open] /"]);
}
