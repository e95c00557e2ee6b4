//! A baseline tells new findings from known and mended ones.

use kapu_audit::{Baseline, Outcome, RuleChoice};
use kapu_author::lint::Severity;

use crate::test_site::{
    TestSite, assert_has_note, html, linking_to, noindex, status, text, with_canonical,
};

fn baseline_of(site: &TestSite) -> Baseline {
    Baseline::read(serde_json::to_string(&site.report()).unwrap().as_bytes()).unwrap()
}

/// The numbers of new, known, mended and unchecked findings.
fn changes(site: &TestSite, baseline: &Baseline) -> [usize; 4] {
    let changes = site.report_since(baseline).baseline.unwrap();
    [changes.new, changes.known, changes.mended.len(), changes.unchecked]
}

fn with_links(paths: &[&str]) -> TestSite {
    TestSite::new().with("/", linking_to(paths))
}

#[test]
fn only_a_new_finding_fails_the_site() {
    let baseline = baseline_of(&with_links(&["/a", "/b"]));
    let outcome = |paths| with_links(paths).report_since(&baseline).outcome(Severity::Warning);
    assert!(matches!(outcome(&["/b", "/a"]), Outcome::Passed));
    assert!(matches!(outcome(&["/b", "/c"]), Outcome::Failed));
    assert_eq!(changes(&with_links(&["/b", "/c"]), &baseline), [1, 1, 1, 0]);
}

#[test]
fn a_known_mistake_on_a_further_page_is_new() {
    let both = || TestSite::of([("/a", status(500)), ("/b", status(500)), ("/c", html(""))]);
    let one = both().with("/a", html(""));
    assert_eq!(changes(&both(), &baseline_of(&one)), [1, 0, 0, 0]);
    assert_eq!(changes(&one, &baseline_of(&both())), [0, 1, 0, 0]);
}

#[test]
fn a_line_of_robots_txt_is_known_by_its_text_and_not_by_its_number() {
    let with_rules = |rules| TestSite::new().with_robots(&format!("User-agent: *\n{rules}"));
    let baseline = baseline_of(&with_rules("Disallow: a"));
    assert_eq!(changes(&with_rules("# Moved down\nDisallow: a"), &baseline), [0, 1, 0, 0]);
    assert_eq!(changes(&with_rules("Disallow: b"), &baseline), [1, 0, 1, 0]);
}

#[test]
fn what_was_not_looked_at_again_is_not_mended() {
    let site = || TestSite::of([("/a", linking_to(&["/gone"]))]);
    let baseline = baseline_of(&site());
    assert_eq!(changes(&site().up_to(2), &baseline), [0, 0, 0, 1]);
    assert_eq!(changes(&site().with("/a", status(403)), &baseline), [1, 0, 0, 1]);
}

#[test]
fn links_on_a_start_page_that_has_gone_blank_are_not_mended() {
    let baseline = baseline_of(&with_links(&["/gone"]));
    let shell = html("<script src=/app.js></script>");
    for start_page in [text("<a href=/gone>Link</a>"), shell, html("")] {
        assert_eq!(changes(&TestSite::new().with("/", start_page), &baseline), [0, 0, 0, 1]);
    }
    assert_eq!(changes(&TestSite::new().with("/", html("Words")), &baseline), [0, 0, 1, 0]);
}

#[test]
fn links_on_an_inner_page_that_has_gone_blank_are_not_mended() {
    let site_with = |page| TestSite::of([("/a", page)]).with("/b", linking_to(&["/gone"]));
    let shell = html("<script>draw()</script>");
    // The broken link is on that page, or on one that only it leads to.
    for target in ["/gone", "/b"] {
        let baseline = baseline_of(&site_with(linking_to(&[target])));
        for page in [text("<a href=/gone>Link</a>"), shell.clone(), html("")] {
            assert_eq!(changes(&site_with(page), &baseline), [0, 0, 0, 1], "{target}");
        }
        assert_eq!(changes(&site_with(html("Words")), &baseline), [0, 0, 1, 0], "{target}");
    }
}

#[test]
fn a_page_that_never_had_links_or_now_redirects_hides_no_mend() {
    let shell = html("<script>draw()</script>");
    let site_with =
        |page| TestSite::of([("/a", page), ("/app", shell.clone()), ("/notes.txt", text("Words"))]);
    let baseline = baseline_of(&site_with(linking_to(&["/gone"])));
    let refresh = html("<meta http-equiv=refresh content='0; url=/'>");
    for page in [html("Words"), refresh] {
        assert_eq!(changes(&site_with(page), &baseline)[2..], [1, 0]);
    }
}

#[test]
fn the_report_of_the_first_release_serves_and_may_be_of_a_preview() {
    let json = r#"{
        "findings": [{
            "rule": "missing-comma", "severity": "warning", "url": "https://preview.test/a",
            "message": "…", "help": "…"
        }],
        "pages": [{"url": "https://preview.test/"}], "complete": true, "notes": []
    }"#;
    let as_powershell_saves_it: Vec<u8> =
        format!("\u{FEFF}{json}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let baseline = Baseline::read(&*as_powershell_saves_it).unwrap();
    let site = TestSite::of([("/a", html("<meta name=robots content='nosnippet noarchive'>"))]);
    assert_eq!(changes(&site, &baseline), [0, 1, 0, 0]);
    assert_has_note(&site.report_since(&baseline), "The baseline is of https://preview.test");
}

#[test]
fn anything_else_is_refused() {
    for file in
        ["", "{}", "[]", r#"{"findings": []}"#, r#"{"findings": [], "pages": ["#, "rule,severity"]
    {
        assert!(Baseline::read(file.as_bytes()).is_err(), "{file}");
    }
}

#[test]
fn blocking_the_pages_with_a_mistake_does_not_mend_it() {
    let site = || TestSite::of([("/blog", linking_to(&["/gone"]))]);
    let blocked = site().with_robots("User-agent: *\nDisallow: /blog");
    assert_eq!(changes(&blocked, &baseline_of(&site()))[2..], [0, 1]);
}

#[test]
fn nor_does_a_sitemap_that_cannot_be_read() {
    let site = || TestSite::of([("/a", noindex())]).listing(&["/", "/a"]);
    let baseline = baseline_of(&site());
    assert_eq!(changes(&site().with("/sitemap.xml", status(500)), &baseline), [0, 0, 0, 1]);
    assert_eq!(changes(&site().listing(&["/"]), &baseline), [0, 0, 1, 0]);
}

#[test]
fn nor_does_the_view_of_another_crawler() {
    let site = || TestSite::new().with("/", html("<meta name=bingbot content=noindex>"));
    let mut for_bing = site();
    for_bing.options.agent = kapu::Agent::new("Bingbot");
    let baseline = baseline_of(&for_bing);
    assert_eq!(changes(&site(), &baseline), [0, 0, 0, 1]);
    assert_has_note(&site().report_since(&baseline), "The baseline is for another crawler");
}

#[test]
fn nor_does_leaving_out_the_scripts() {
    let json = serde_json::to_string(&with_links(&["/gone"]).report()).unwrap();
    let rendered = json.replace(r#""rendered":false"#, r#""rendered":true"#);
    let baseline = Baseline::read(rendered.as_bytes()).unwrap();
    assert_eq!(changes(&with_links(&[]), &baseline), [0, 0, 0, 1]);
}

#[test]
fn a_canonical_is_not_mended_while_its_target_is_unknown_or_its_page_is_blocked() {
    let site = || TestSite::of([("/a", with_canonical("/gone"))]);
    let baseline = baseline_of(&site());
    let blocked = site().with_robots("User-agent: *\nDisallow: /a").fetching_blocked_pages();
    for again in [site().up_to(2), site().with("/gone", status(403)), blocked] {
        assert_eq!(changes(&again, &baseline)[2..], [0, 1]);
    }
}

#[test]
fn nor_is_a_soft_404_while_the_made_up_url_is_refused() {
    let baseline = baseline_of(
        &TestSite::new()
            .otherwise(|path| if path.contains("kapu") { html("Not found") } else { status(404) }),
    );
    assert_eq!(changes(&TestSite::new().otherwise(|_| status(403)), &baseline), [0, 0, 0, 1]);
    assert_eq!(changes(&TestSite::new(), &baseline), [0, 0, 1, 0]);
}

#[test]
fn a_draft_mends_the_text_of_robots_txt_but_not_its_server() {
    let site = || TestSite::new().with("/robots.txt", html("User-agent: *\nDisallow: a"));
    let mut with_draft = site();
    with_draft.options.draft = Some(b"User-agent: *\nDisallow: /a");
    let changes = with_draft.report_since(&baseline_of(&site())).baseline.unwrap();
    assert_eq!(changes.mended.len(), 1);
    assert_eq!((changes.mended[0].rule.as_str(), changes.unchecked), ("missing-slash", 1));
}

#[test]
fn a_lint_rule_that_is_no_longer_chosen_is_not_mended() {
    let site = || TestSite::new().with_robots("User-agent: *\nDisallow: /a");
    let mut with_the_rule = site();
    let choice = RuleChoice { select: Some(vec!["no-sitemap".into()]), ..RuleChoice::default() };
    with_the_rule.options.selection = choice.settle(None).unwrap().selection;
    assert_eq!(changes(&site(), &baseline_of(&with_the_rule)), [0, 0, 0, 1]);
}
