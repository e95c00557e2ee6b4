//! What an audit prints, and how it ends.

use insta::assert_snapshot;
use kapu_testkit::Reply;
use serde_json::{Value, json};

use super::site::{Site, html, text};

/// `/a` has a noindex, a nosnippet and a blocked script.
fn site_with_faulty_page() -> Site {
    let page = html(
        "<meta name=robots content=nosnippet>
         <script src=/private/app.js></script>
         <img src=/logo.png>",
    );
    Site::with([("/a", page.with("X-Robots-Tag", "googlebot: noindex"))])
}

#[test]
fn a_sound_site_gets_no_finding_and_no_blocked_page_is_fetched() {
    let site = Site::sound();
    let ran = site.kapu("audit {origin} --delay 0 --format json");
    let report = ran.json();
    assert_eq!(ran.status, 0);
    assert_eq!(report["findings"], json!([]));
    assert_eq!(report["complete"], true);

    let pages = report["pages"].as_array().unwrap();
    let column = |field: &str| -> Value { pages.iter().map(|page| page[field].clone()).collect() };
    assert_eq!(column("url"), json!(["/", "/a", "/old", "/private/cart", "/thanks"]));
    assert_eq!(column("status"), json!([200, 200, 301, null, 200]));
    assert_eq!(column("allowed"), json!([true, true, true, false, true]));
    assert_eq!(column("indexable"), json!([true, true, null, null, false]));
    assert!(site.server.requests().iter().all(|request| !request.path.starts_with("/private")));
}

#[test]
fn people_read_what_to_do_and_what_was_not_seen() {
    let ran = site_with_faulty_page().kapu("audit {origin} --delay 0 --max-pages 4");
    assert_snapshot!("site", ran.out);
}

#[test]
fn page_follows_redirects_and_fails_if_the_last_page_cannot_be_indexed() {
    let site = site_with_faulty_page();
    let ran = site.kapu("page {origin}/old");
    assert_eq!(ran.status, 1);
    assert_snapshot!("page", ran.out);
    assert_eq!(site.kapu("page {origin}/").status, 0);
}

#[test]
fn an_audit_that_reads_nothing_does_not_pass() {
    let forbidden = Site::with([("/robots.txt", text("")), ("/", Reply::new(403, ""))]);
    forbidden.kapu("audit {origin} --delay 0").refused("/ answers HTTP 403");

    let looping = Site::with([("/robots.txt", text("")), ("/", Reply::redirect("/"))]);
    looping.kapu("audit {origin} --delay 0").refused("do not end");
}

#[test]
fn a_sites_text_stays_text_in_the_html_report() {
    let robots = text("User-agent: *\nDisallow: <img/src=x>\x1B\nSitemap: javascript:alert(1)");
    let site = Site::with([("/robots.txt", robots)]);
    let report = site.kapu("audit {origin} --delay 0 --format html").out;

    assert!(report.contains("&lt;img/src=x&gt;"));
    assert!(!report.contains("<img"));
    assert!(!report.contains('\x1B'));
    assert!(report.contains("javascript:alert"));
    assert!(!report.contains("href=\"javascript"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_audit_reports_what_it_has() {
    use std::process::{Command, Stdio};
    use std::thread;
    use std::time::Duration;

    let site = Site::with([("/thanks", super::site::no_answer())]);
    let audit = Command::new(env!("CARGO_BIN_EXE_kapu"))
        .args(["audit", &site.server.url("/"), "--format", "json"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();

    while !site.server.requests().iter().any(|request| request.path == "/thanks") {
        thread::sleep(Duration::from_millis(10));
    }
    let press_ctrl_c = format!("kill -INT {}", audit.id());
    Command::new("sh").args(["-c", &press_ctrl_c]).status().unwrap();

    let output = audit.wait_with_output().unwrap();
    let report: Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(report["complete"], false);
    assert_eq!(report["pages"][0]["status"], 200);
}
