//! The rule `site-noindex`.

use crate::test_site::{NO_FINDINGS, TestSite, html, linking_to, noindex, redirect, status};

#[test]
fn a_noindex_on_the_start_page_is_an_error() {
    let site = TestSite::of([("/a", html("")), ("/b", html(""))])
        .with("/", linking_to(&["/a", "/b"]).with_header("X-Robots-Tag", "noindex"));
    assert_eq!(
        site.findings(),
        [
            "error[site-noindex] https://example.com/: the start page has X-Robots-Tag: noindex, so it stays out of search"
        ]
    );
}

#[test]
fn the_start_page_is_where_its_redirects_end() {
    let site = TestSite::new().with("/", redirect("/en/")).with("/en/", noindex());
    assert_eq!(site.found(), ["error[site-noindex] /en/"]);

    let alias =
        html("<meta name=robots content=noindex><meta http-equiv=refresh content='0;url=/en/'>");
    assert_eq!(TestSite::new().with("/", alias).with("/en/", html("")).found(), NO_FINDINGS);
}

#[test]
fn most_pages_are_one_finding_and_the_sitemap_is_not_blamed() {
    let site = TestSite::of([("/a", noindex()), ("/b", noindex()), ("/c", noindex())])
        .listing(&["/", "/a", "/b", "/c"]);
    assert_eq!(site.found(), ["error[site-noindex] /a /b /c"]);
}

#[test]
fn pages_that_the_sitemap_leaves_out_may_be_meant() {
    let site =
        TestSite::of([("/a", noindex()), ("/b", noindex()), ("/c", noindex())]).listing(&["/"]);
    assert_eq!(site.found(), ["warning[site-noindex] /a /b /c"]);
}

#[test]
fn a_small_site_may_hide_two_pages() {
    assert_eq!(TestSite::of([("/thanks", noindex()), ("/login", noindex())]).found(), NO_FINDINGS);
}

#[test]
fn half_is_not_most() {
    let site = TestSite::of([
        ("/a", noindex()),
        ("/b", noindex()),
        ("/c", noindex()),
        ("/d", html("")),
        ("/e", html("")),
    ]);
    assert_eq!(site.found(), NO_FINDINGS);
}

#[test]
fn a_staging_site_is_meant_to_have_it() {
    assert_eq!(TestSite::new().with("/", noindex()).for_staging().found(), NO_FINDINGS);
}

#[test]
fn the_reply_links_of_comments_are_not_most_pages() {
    let replies = ["/a?replytocom=1", "/a?replytocom=2", "/a?replytocom=3", "/a?replytocom=4"];
    let site = TestSite::new().with("/", linking_to(&["/a", "/b"])).with("/b", html("B"));
    let site = replies.iter().fold(site, |site, path| site.with(path, noindex()));
    assert_eq!(site.with("/a", linking_to(&replies)).found(), NO_FINDINGS);

    let posts = TestSite::of(["/?p=1", "/?p=2", "/?p=3"].map(|path| (path, noindex())));
    assert_eq!(posts.found(), ["error[site-noindex] /?p=1 /?p=2 /?p=3"]);
}

#[test]
fn a_site_may_hide_its_next_version_if_it_lists_the_current_one() {
    let site_with = |listed: usize| {
        let current: Vec<String> = (0..listed).map(|page| format!("/current/{page}")).collect();
        let next: Vec<String> = (0..20).map(|page| format!("/next/{page}")).collect();
        let mut paths: Vec<&str> = vec!["/"];
        paths.extend(current.iter().chain(&next).map(String::as_str));
        let answer = |path: &str| match path.split('/').nth(1) {
            Some("current") => html(path),
            Some("next") => noindex(),
            _ => status(404),
        };
        TestSite::new().with("/", linking_to(&paths)).listing(&paths[..=listed]).otherwise(answer)
    };
    assert!(site_with(12).found()[0].starts_with("note[site-noindex] /next/0 "));
    assert!(site_with(3).found()[0].starts_with("warning[site-noindex] /next/0 "));
}
