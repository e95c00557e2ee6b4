//! `kapu rule`, for the findings of an audit.

use insta::assert_snapshot;

use crate::support::{Folder, Ran};

fn kapu(arguments: &str) -> Ran {
    Folder::with_robots("").kapu(arguments)
}

#[test]
fn the_list_has_lint_rules_and_then_audit_findings() {
    let list = kapu("rule").out;
    let (lint_rules, audit_findings) = list.split_once("\nAudit findings\n").unwrap();
    assert!(lint_rules.contains("\nmissing-slash "));
    assert!(audit_findings.contains("\nblocked-asset "));
}

#[test]
fn an_audit_finding_is_explained_in_any_letter_case() {
    assert_snapshot!(kapu("rule Hidden-Noindex").out, @r"
    hidden-noindex (error; found by an audit)

    A crawler does not fetch a page that robots.txt blocks, so it never reads the
    noindex on that page. The URL can then still appear in search results. To keep
    the page out of search, allow it in robots.txt and leave the noindex in place.
    An audit finds this only if it is told to read blocked pages too.

    https://developers.google.com/search/docs/crawling-indexing/block-indexing
    ");
}

#[test]
fn a_misspelt_name_gets_the_nearest_of_either_kind() {
    kapu("rule missing-slsh").refused("the nearest is `missing-slash`, and `kapu rule` lists all");
    kapu("rule missing-coma").refused("the nearest is `missing-comma`, and `kapu rule` lists all");
}
