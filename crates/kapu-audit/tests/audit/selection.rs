//! Findings can be selected and ignored, also in `kapu.toml`.

use kapu_api::config::Config;
use kapu_audit::{RuleChoice, Settings, UnknownName};
use kapu_author::lint::Severity;

use crate::test_site::{TestSite, assert_has_note, linking_to, noindex};

const BROKEN_LINK: &str = "warning[broken-link] /gone";
const MISSING_SLASH: &str = "error[missing-slash] /robots.txt";

fn settle(select: Option<&[&str]>, ignore: &[&str], config: &str) -> Result<Settings, UnknownName> {
    let owned = |names: &[&str]| names.iter().map(ToString::to_string).collect();
    let choice = RuleChoice { select: select.map(owned), ignore: owned(ignore), fail_on: None };
    let config = Config::parse("kapu.toml", config.as_bytes()).unwrap();
    choice.settle(Some(&config))
}

fn site_with(select: Option<&[&str]>, ignore: &[&str], config: &str) -> TestSite {
    let mut site =
        TestSite::new().with_robots("User-agent: *\nDisallow: a").with("/", linking_to(&["/gone"]));
    site.options.selection = settle(select, ignore, config).unwrap().selection;
    site
}

#[test]
fn audit_rules_and_lint_rules_are_chosen_alike() {
    assert_eq!(site_with(None, &[], "").found(), [MISSING_SLASH, BROKEN_LINK]);
    assert_eq!(site_with(Some(&["Broken-Link"]), &[], "").found(), [BROKEN_LINK]);
    assert_eq!(site_with(None, &["missing-slash"], "").found(), [BROKEN_LINK]);
}

#[test]
fn the_report_says_what_is_off() {
    assert_has_note(&site_with(None, &["broken-link"], "").report(), "turned off: broken-link.");
    assert!(site_with(None, &["all"], "").report().doubt.is_some());
}

#[test]
fn the_caller_prevails_over_the_file() {
    let config = "[audit]\nignore = ['broken-link']\nfail-on = 'error'";
    assert_eq!(site_with(None, &[], config).found(), [MISSING_SLASH]);
    assert_eq!(site_with(Some(&["broken-link"]), &[], config).found(), [BROKEN_LINK]);
    assert_eq!(settle(None, &[], config).unwrap().fail_on, Severity::Error);
}

#[test]
fn a_misspelt_name_is_refused_with_its_place() {
    let error = settle(None, &[], "[audit]\nignore = ['broken-links']").err().unwrap().to_string();
    assert!(error.starts_with("kapu.toml:2:11: ") && error.contains("`broken-link`"), "{error}");
}

#[test]
fn a_rule_that_is_off_hides_no_other_finding() {
    let mut site = TestSite::new().with("/", noindex()).listing(&["/"]);
    site.options.selection = settle(None, &["site-noindex"], "").unwrap().selection;
    assert_eq!(site.found(), ["warning[noindex-in-sitemap] /"]);
}

#[test]
fn a_blocked_sitemap_is_found_by_whichever_rule_is_chosen() {
    let robots = "User-agent: *\nDisallow: /maps/\nSitemap: https://example.com/maps/a.xml";
    let mut site = TestSite::new().with_robots(robots);
    site.options.selection = settle(Some(&["blocked-sitemap"]), &[], "").unwrap().selection;
    assert_eq!(site.report().findings[0].rule, "blocked-sitemap");
}
