//! Sitemaps and links share the limit on pages.

use kapu_audit::Resource;

use crate::test_site::{
    NO_FINDINGS, TestSite, assert_has_note, html, linking_to, noindex, redirect, status,
    with_canonical,
};

/// Its sitemap lists `/` and `number` pages, which `answer` gives.
fn with_listed_pages(number: usize, answer: fn(&str) -> Resource) -> TestSite {
    let mut paths: Vec<String> = (0..number).map(|page| format!("/page/{page}")).collect();
    paths.insert(0, "/".to_owned());
    let paths: Vec<&str> = paths.iter().map(String::as_str).collect();
    TestSite::new().listing(&paths).otherwise(answer)
}

fn page_or_404(path: &str, page: Resource) -> Resource {
    if path.starts_with("/page/") { page } else { status(404) }
}

#[test]
fn a_large_sitemap_leaves_room_for_links_and_canonicals() {
    let site = with_listed_pages(30, |path| page_or_404(path, linking_to(&["/gone"])));
    assert_eq!(site.up_to(10).found(), ["warning[broken-link] /gone"]);

    let site = with_listed_pages(30, |path| page_or_404(path, with_canonical("/gone")));
    assert!(site.up_to(10).found()[0].starts_with("error[bad-canonical] /page/0 "));
}

#[test]
fn and_for_the_page_that_the_start_redirects_to() {
    let site = with_listed_pages(30, |path| page_or_404(path, html("Words")));
    let site = site.with("/", redirect("/en/")).with("/en/", noindex()).up_to(10);
    assert_eq!(site.found()[0], "error[site-noindex] /en/");
}

#[test]
fn the_sitemap_gets_what_the_links_leave() {
    let site = || with_listed_pages(8, |path| page_or_404(path, html("Words")));
    let whole = site().up_to(9).report();
    assert!(whole.complete);
    assert_eq!(whole.pages.iter().filter(|page| page.in_sitemap).count(), 9);

    let partial = site().up_to(8).report();
    assert_eq!(partial.pages.len(), 8);
    assert_has_note(&partial, "Links and canonicals that lead to those were not checked.");
}

#[test]
fn a_page_that_a_link_finds_first_is_known_to_be_listed() {
    let site = with_listed_pages(30, |path| page_or_404(path, html("Words")));
    let site = site.with("/", linking_to(&["/page/29"])).up_to(10);
    assert_eq!(site.found(), NO_FINDINGS);
    assert_eq!(site.with("/page/29", noindex()).found(), ["warning[noindex-in-sitemap] /page/29"]);
}

#[test]
fn a_single_pages_canonical_comes_before_its_many_languages() {
    let entries: String = (0..150)
        .map(|number| format!("<link rel=alternate hreflang=de href=https://example.com/{number}>"))
        .collect();
    let page = html(&format!("{entries}<link rel=canonical href=/gone>"));
    let site = TestSite::new().with("/", page).only_page("/");
    assert_eq!(site.found(), ["error[bad-canonical] /"]);
    assert_has_note(&site.report(), "Only 100 of the URLs that this page names were read.");
}

#[test]
fn a_sitemap_that_fits_is_read_whole_however_many_links_there_are() {
    let site = with_listed_pages(8, |path| page_or_404(path, html("Words")));
    let site = site.with("/", linking_to(&["/1", "/2", "/3", "/4", "/5", "/6"]));
    let found = site.with("/page/7", noindex()).up_to(10).found();
    assert!(found.contains(&"warning[noindex-in-sitemap] /page/7".to_owned()), "{found:?}");
}
