//! The rule `redirect-chain`.

use crate::test_site::{NO_FINDINGS, TestSite, html, linking_to, redirect, status};

/// `/1` redirects to `/2`, and so on, up to a page.
fn site_with_hops(hops: usize) -> TestSite {
    let mut site = TestSite::of([("/1", html(""))]).with(&format!("/{}", hops + 1), html(""));
    for hop in 1..=hops {
        site = site.with(&format!("/{hop}"), redirect(&format!("/{}", hop + 1)));
    }
    site
}

#[test]
fn one_hop_passes() {
    assert_eq!(site_with_hops(1).found(), NO_FINDINGS);
}

#[test]
fn a_chain_is_reported_once_at_its_start() {
    assert_eq!(
        site_with_hops(3).findings(),
        [
            "note[redirect-chain] https://example.com/1: it takes 3 redirects to reach https://example.com/4"
        ]
    );
}

#[test]
fn the_eleventh_hop_is_an_error() {
    assert_eq!(site_with_hops(10).found(), ["note[redirect-chain] /1"]);
    assert_eq!(site_with_hops(11).found(), ["error[redirect-chain] /1"]);
}

#[test]
fn a_refresh_and_a_step_to_another_site_are_hops() {
    let refresh = html("<meta http-equiv=Refresh content='0; URL=https://other.test/'>");
    assert_eq!(site_with_hops(1).with("/2", refresh).found(), ["note[redirect-chain] /1"]);
}

#[test]
fn a_loop_is_one_error() {
    let site = site_with_hops(1).with("/2", redirect("/1"));
    assert_eq!(site.found(), ["error[redirect-chain] /1"]);
    assert_eq!(site.standings(), ["/ indexable", "/1 error", "/2 error"]);
}

#[test]
fn redirects_to_ever_new_urls_do_not_use_up_the_audit() {
    let site = TestSite::new().with("/", linking_to(&["/x"])).otherwise(|path| {
        if path.starts_with("/x") { redirect(&format!("{path}x")) } else { status(404) }
    });
    assert_eq!(site.found(), ["error[redirect-chain] /x"]);
    assert!(site.report().complete);
}

#[test]
fn one_hop_into_a_blocked_page_is_reported() {
    let site = site_with_hops(1).with_robots("User-agent: *\nDisallow: /2");
    assert_eq!(site.found(), ["note[redirect-chain] /1"]);
}

#[test]
fn a_redirect_that_only_respells_an_escape_is_no_loop() {
    let site = TestSite::of([("/%C3%A9", redirect("/%c3%a9"))]).with("/%c3%a9", html(""));
    assert_eq!(site.standings(), ["/ indexable", "/%C3%A9 indexable"]);
}
