//! What CI needs to adopt the audit on an old site: a baseline, a choice of rules, and tables.

use super::site::rules_and_urls;
use crate::support::Folder;

const AUDIT: &str = "audit site --base-url https://example.com";

/// Each of `targets` is a broken link.
fn linking_to(folder: Folder, targets: &[&str]) -> Folder {
    let links: String = targets.iter().map(|path| format!("<a href={path}></a>")).collect();
    folder.and("site/index.html", links)
}

fn old_site() -> Folder {
    linking_to(Folder::with_robots(""), &["/old", "/older"])
}

fn old_site_with_baseline() -> Folder {
    let folder = old_site();
    let report = folder.kapu(&format!("{AUDIT} --format json")).out;
    folder.and("old.json", report)
}

#[test]
fn with_a_baseline_only_what_is_new_fails() {
    let folder = old_site_with_baseline();
    assert_eq!(folder.kapu(AUDIT).status, 1);
    assert_eq!(folder.kapu(&format!("{AUDIT} --baseline old.json")).status, 0);

    let folder = linking_to(folder, &["/old", "/new"]);
    let ran = folder.kapu(&format!("{AUDIT} --baseline old.json"));
    assert_eq!(ran.status, 1);
    assert!(ran.out.contains("mended[broken-link]\n  https://example.com/older\n"), "{}", ran.out);
    assert!(ran.out.ends_with("Since the baseline: 1 new, 1 mended, and 1 still there.\n"));

    let table = folder.kapu(&format!("{AUDIT} --baseline old.json --format csv")).out;
    let last_cells: Vec<_> = table.lines().filter_map(|row| row.rsplit(',').next()).collect();
    assert_eq!(last_cells.join(" ").replace('"', ""), "baseline known new mended");
}

#[test]
fn a_baseline_that_is_no_report_is_refused() {
    let folder = old_site().and("old.json", "{}");
    folder.kapu(&format!("{AUDIT} --baseline old.json")).refused("cannot use old.json");
    folder.kapu(&format!("{AUDIT} --baseline lost.json")).refused("cannot use lost.json");
}

#[test]
fn the_nearest_kapu_toml_chooses_the_rules_unless_flags_do() {
    let folder = old_site().and("kapu.toml", "[audit]\nignore = [\"broken-link\"]\n");
    let ran = folder.kapu(AUDIT);
    assert_eq!(ran.status, 0);
    assert!(ran.out.contains("These checks are turned off: broken-link."), "{}", ran.out);

    let chosen = folder.kapu(&format!("{AUDIT} --select broken-link --format json"));
    assert_eq!(rules_and_urls(&chosen).len(), 2);
    folder.kapu(&format!("{AUDIT} --ignore broken-links")).refused("`broken-link`");
}

#[test]
fn csv_holds_the_pages_if_asked() {
    let ran = old_site().kapu(&format!("{AUDIT} --format csv --table pages"));
    let rows: Vec<String> = ran.out.lines().map(|row| row.replace('"', "")).collect();
    assert!(rows[0].contains("url,standing,cause,status,"));
    assert!(rows[1].starts_with("https://example.com/,indexable,"));
    assert!(rows[2].starts_with("https://example.com/old,error,answers HTTP 404,404,"));
    assert!(ran.err.contains("Scripts were not run"));

    old_site().kapu(&format!("{AUDIT} --table pages")).refused("add --format csv");
}

#[test]
fn every_format_says_that_an_audit_is_partial() {
    let folder = old_site();
    for format in ["text", "json", "csv", "html"] {
        let ran = folder.kapu(&format!("{AUDIT} --max-pages 1 --format {format}"));
        assert!(ran.out.contains("The audit stopped at 1 page; there are more."), "{format}");
    }
}

#[test]
fn a_link_past_the_part_of_a_page_that_is_read_is_not_mended() {
    let grown = format!("{}<a href=/old></a>", "word ".repeat(1_100_000));
    let folder = old_site_with_baseline().and("site/index.html", grown);
    let report = folder.kapu(&format!("{AUDIT} --baseline old.json --format json")).json();
    assert_eq!(report["baseline"]["mended"], serde_json::json!([]));
    assert_eq!(report["baseline"]["unchecked"], 2);
}
