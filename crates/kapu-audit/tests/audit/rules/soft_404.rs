//! The rule `soft-404`.

use kapu_audit::Resource;

use crate::test_site::{
    NO_FINDINGS, TestSite, assert_has_note, html, linking_to, noindex, redirect, status,
};

const MADE_UP: &str = "warning[soft-404] /kapu-no-such-page-4f1c9e";

fn not_found_page(path: &str) -> Resource {
    if path == "/robots.txt" {
        return status(404);
    }
    html(&format!("<title>Sorry</title><p>We have no page at {path}. Try the search."))
}

#[test]
fn a_page_like_the_made_up_one_is_missing_though_it_repeats_its_own_url() {
    let site = TestSite::of([("/a", html("<p>We have hats."))])
        .with("/", linking_to(&["/a", "/gone"]))
        .otherwise(not_found_page);
    assert_eq!(site.found(), [MADE_UP, "warning[soft-404] /gone"]);
    assert_eq!(site.standings(), ["/ indexable", "/a indexable", "/gone soft-404"]);
}

#[test]
fn a_site_that_gives_its_home_page_for_any_url_keeps_its_home_page() {
    let site = TestSite::new()
        .with("/", linking_to(&["/gone"]))
        .with_robots("")
        .otherwise(|_| linking_to(&["/gone"]));
    assert_eq!(site.standings(), ["/ indexable", "/gone soft-404"]);
}

#[test]
fn a_redirect_to_the_home_page_is_no_404_either() {
    let site = TestSite::new().with_robots("").otherwise(|_| redirect("/"));
    assert_eq!(site.found(), [MADE_UP]);
}

#[test]
fn a_404_after_a_redirect_passes_and_so_does_a_noindex() {
    let adds_slash =
        |path: &str| if path.ends_with('/') { status(404) } else { redirect(&format!("{path}/")) };
    assert_eq!(TestSite::new().with_robots("").otherwise(adds_slash).found(), NO_FINDINGS);
    assert_eq!(TestSite::new().with_robots("").otherwise(|_| noindex()).found(), NO_FINDINGS);
}

#[test]
fn a_single_page_is_only_blamed_for_itself() {
    let site = || TestSite::new().with("/a", html("<p>We have hats.")).otherwise(not_found_page);
    assert_eq!(site().only_page("/a").found(), NO_FINDINGS);
    assert_eq!(site().only_page("/gone").found(), ["warning[soft-404] /gone"]);
}

#[test]
fn a_blocked_made_up_url_is_not_asked_for() {
    let site = TestSite::new().with_robots("User-agent: *\nDisallow: /k").otherwise(not_found_page);
    assert_eq!(site.found(), NO_FINDINGS);
    assert_has_note(&site.report(), "cannot tell whether missing pages give a 404");
}
