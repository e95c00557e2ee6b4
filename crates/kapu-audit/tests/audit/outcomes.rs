//! An audit passes a site only if it has seen enough of it.

use kapu_audit::{Outcome, Verdict};
use kapu_author::lint::Severity;

use crate::test_site::{
    TestSite, assert_has_note, html, linking_to, noindex, redirect, status, text, untyped,
};

/// The reason why the audit neither passes nor fails the site, when only errors fail it.
#[track_caller]
fn doubt_about(site: &TestSite) -> String {
    let report = site.report();
    assert!(matches!(report.outcome(Severity::Error), Outcome::Undecided), "{:?}", site.found());
    assert!(matches!(report.verdict, Verdict::Undecided | Verdict::Closed));
    assert_eq!(report.notes.first(), report.doubt.as_ref());
    report.doubt.unwrap().to_string()
}

fn passes(site: &TestSite) -> bool {
    matches!(site.report().outcome(Severity::Error), Outcome::Passed)
}

#[test]
fn a_sound_site_passes_and_is_told_that_no_script_ran() {
    let report = TestSite::of([("/a", html(""))]).listing(&["/", "/a"]).report();
    assert_eq!(report.verdict, Verdict::Sound);
    assert!(matches!(report.outcome(Severity::Note), Outcome::Passed));
    assert_has_note(&report, "Scripts were not run");
}

#[test]
fn refusals_on_half_of_the_pages_leave_it_undecided() {
    let site = TestSite::of([("/a", status(403)), ("/b", status(403)), ("/c", html(""))]);
    assert!(doubt_about(&site).contains("could not judge 2 of 4 pages"));
    assert!(passes(&site.with("/b", html(""))));
}

#[test]
fn so_does_a_start_page_that_leads_away() {
    let site = TestSite::new().with("/", redirect("https://www.example.com/"));
    assert!(doubt_about(&site).contains("redirects to https://www.example.com/"));
}

#[test]
fn so_does_a_start_page_that_is_blocked_unless_that_is_meant() {
    let site = TestSite::new().with_robots("User-agent: *\nDisallow: /$");
    assert!(doubt_about(&site).contains("is blocked by line 2"));
    assert!(passes(&site.for_staging()));
}

#[test]
fn so_does_a_site_that_only_scripts_draw() {
    let shell =
        "<title>App</title><script src=/app.js></script><noscript>Turn on scripts</noscript>";
    assert!(doubt_about(&TestSite::new().with("/", html(shell))).contains("until its scripts run"));
    assert!(passes(&TestSite::new().with("/", html(&format!("{shell}<p>Hats")))));
}

#[test]
fn the_script_may_stand_in_the_page_but_data_is_none() {
    let site_with = |script: &str| TestSite::new().with("/", html(&format!("<div></div>{script}")));
    assert!(doubt_about(&site_with("<script>draw()</script>")).contains("until its scripts run"));
    assert!(!passes(&site_with("<script type=Text/JavaScript>draw()</script>")));
    for kind in ["application/ld+json", "text/plain", "speculationrules"] {
        assert!(passes(&site_with(&format!("<script type={kind}>[]</script>"))), "{kind}");
    }
}

#[test]
fn a_start_page_that_is_not_sent_as_html_shows_nothing_of_the_site() {
    for start_page in [text("<a href=/a>A</a>"), untyped(r#"{"status": "ok"}"#)] {
        let site = || TestSite::new().with("/", start_page.clone()).with("/a", noindex());
        assert!(doubt_about(&site()).contains("not sent as HTML"));
        assert!(passes(&site().only_page("/")));
    }
}

#[test]
fn it_passes_only_in_part_if_other_pages_have_links() {
    let site = TestSite::new().with("/", text("Words")).with("/a", linking_to(&["/"]));
    let report = site.listing(&["/", "/a"]).report();
    assert!(report.headline.to_string().contains("in the part of this site that it read"));
    assert_has_note(&report, "No tags or links were read on https://example.com/.");
}

#[test]
fn a_staging_site_needs_no_html_to_be_closed() {
    let start_page = text("{}").with_header("x-robots-tag", "noindex");
    assert!(passes(&TestSite::new().with("/", start_page).for_staging()));
}

#[test]
fn a_staging_site_behind_a_password_passes() {
    assert!(passes(&TestSite::new().with("/", status(401)).for_staging()));
    assert!(!passes(&TestSite::new().with("/", status(401))));
}

#[test]
fn a_closed_site_comes_before_any_number_of_errors() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /\nDisallow: a")
        .with("/", noindex())
        .fetching_blocked_pages();
    let report = site.report();
    assert_eq!(report.verdict, Verdict::Closed);
    assert_eq!(report.findings[0].severity, Severity::Error);
    assert_eq!(report.groups()[0].rule, "blocks-everything");
}

#[test]
fn an_empty_start_page_or_one_that_is_only_loading_is_not_passed() {
    let white_screen = || TestSite::new().with("/", html(""));
    assert!(doubt_about(&white_screen()).contains("the server sends nothing"));
    assert!(doubt_about(&white_screen().only_page("/")).contains("the server sends nothing"));

    let with_other_page = white_screen().with("/a", html("Words")).listing(&["/", "/a"]);
    assert!(doubt_about(&with_other_page).contains("the server sends nothing"));

    let loading = html("<title>App</title><div>Loading...</div><script src=/app.js></script>");
    assert!(doubt_about(&TestSite::new().with("/", loading)).contains("until its scripts run"));
}

#[test]
fn reading_blocked_pages_does_not_pass_a_blocked_start() {
    let site = TestSite::new().with_robots("User-agent: *\nDisallow: /").with("/", html("Words"));
    assert!(doubt_about(&site.fetching_blocked_pages()).contains("is blocked by line 2"));
}

#[test]
fn a_blocked_page_fails_wherever_it_redirects_to() {
    let site = TestSite::new().with_robots("User-agent: *\nDisallow: /old");
    let site = site.with("/old", redirect("/")).only_page("/old").fetching_blocked_pages();
    assert!(matches!(site.report().outcome(Severity::Error), Outcome::Failed));
}

#[test]
fn a_single_page_that_is_missing_is_not_called_sound() {
    assert_eq!(TestSite::new().only_page("/gone").report().verdict, Verdict::Closed);
}
