//! `--render`, in the Chromium that `KAPU_CHROMIUM` names.

use kapu_testkit::{Reply, Server, setting};
use serde_json::{Value, json};

use super::site::{Site, html, rules_and_urls};
use crate::support::{Folder, Ran};

const ADD_NOINDEX: &str = "<script>
    const tag = Object.assign(document.createElement('meta'), {name: 'robots', content: 'noindex'});
    setTimeout(() => document.head.append(tag), 1000);
    </script>";

const DRAW_TEXT: &str = "document.body.append('All the words of this page come from a script.');";

fn has_chromium() -> bool {
    setting("KAPU_CHROMIUM").is_some()
}

fn script(code: &str) -> Reply {
    Reply::ok(code).with("Content-Type", "text/javascript")
}

fn render_page(site: &Site) -> Ran {
    site.kapu("page {origin}/a --render --format json")
}

fn was_asked_for(site: &Site, path: &str) -> bool {
    site.server.requests().iter().any(|request| request.path == path)
}

fn says(report: &Value, words: &str) -> bool {
    report["notes"].to_string().contains(words)
}

#[test]
fn a_noindex_that_a_script_adds_is_seen_only_with_the_flag() {
    if !has_chromium() {
        return;
    }
    let site = Site::with([("/a", html(ADD_NOINDEX))]);
    let unrendered = site.kapu("page {origin}/a --format json");
    assert_eq!(unrendered.status, 0);
    assert!(says(&unrendered.json(), "Scripts were not run"));

    let rendered = render_page(&site);
    assert_eq!(rendered.status, 1);
    assert_eq!(rules_and_urls(&rendered), ["rendered-differently /a"]);
    assert_eq!(rendered.json()["pages"][0]["standing"], "noindex");
    assert!(!says(&rendered.json(), "Scripts were not run"));
}

#[test]
fn a_noindex_that_a_script_removes_still_counts() {
    if !has_chromium() {
        return;
    }
    let page = "<meta name=robots content=noindex>
        <script>document.querySelector('meta').remove()</script>";
    let report = render_page(&Site::with([("/a", html(page))])).json();
    assert_eq!(report["findings"][0]["key"], "noindex-removed");
    assert_eq!(report["pages"][0]["standing"], "noindex");
}

#[test]
fn a_canonical_that_a_script_changes_is_found() {
    if !has_chromium() {
        return;
    }
    let page = "<link rel=canonical href=/a>
        <script>document.querySelector('link').href = '/'</script>";
    let report = render_page(&Site::with([("/a", html(page))])).json();
    assert_eq!(report["findings"][0]["key"], "canonical-changed");
    assert_eq!(report["pages"][0]["standing"], "canonicalised");
}

#[test]
fn a_page_that_is_blank_without_its_blocked_script_is_an_error() {
    if !has_chromium() {
        return;
    }
    let site = Site::with([
        ("/a", html("<body><script src=/private/app.js></script>")),
        ("/private/app.js", script(DRAW_TEXT)),
    ]);
    let ran = render_page(&site);
    assert_eq!(rules_and_urls(&ran), ["rendered-differently /a", "blocked-asset /private/app.js"]);
    let finding = &ran.json()["findings"][0];
    assert_eq!(finding["severity"], "error");
    assert!(finding["message"].as_str().unwrap().contains("100%"));
    assert_eq!(ran.json()["headline"], "Googlebot can index /a, but misses 100% of its text.");

    let report = site.kapu("page {origin}/a --render --format html").out;
    let pictures: Vec<&str> = report.split("data:image/jpeg;base64,").skip(1).collect();
    let [visitor, crawler] = pictures[..] else { panic!("{} pictures", pictures.len()) };
    assert_ne!(visitor.split('"').next(), crawler.split('"').next());
}

#[test]
fn the_same_page_is_sound_if_its_script_is_allowed() {
    if !has_chromium() {
        return;
    }
    let site = Site::with([
        ("/a", html("<body><script src=/app.js></script>")),
        ("/app.js", script(DRAW_TEXT)),
    ]);
    let ran = render_page(&site);
    assert_eq!(ran.json()["findings"], json!([]));
    assert_eq!(ran.status, 0);
}

#[test]
fn blocked_data_that_only_a_script_names_is_found() {
    if !has_chromium() {
        return;
    }
    let page = "<body><script>
        fetch('/private/words').then((got) => got.text()).then((text) => document.body.append(text))
        </script>";
    let site = Site::with([("/a", html(page)), ("/private/words", Reply::ok("Many words"))]);
    assert_eq!(
        rules_and_urls(&render_page(&site)),
        ["rendered-differently /a", "blocked-asset /private/words"]
    );
}

#[test]
fn an_audit_follows_the_links_and_redirects_of_scripts() {
    if !has_chromium() {
        return;
    }
    let draw_links = "<body><script>
        document.body.innerHTML = '<a href=/gone>One</a><a href=/moved>Two</a>'
        </script>";
    let site = Site::with([
        ("/a", html(draw_links)),
        ("/moved", html("<script>location.replace('/a')</script>")),
    ]);
    let ran = site.kapu("audit {origin} --delay 0 --render --format json");
    assert_eq!(rules_and_urls(&ran), ["broken-link /gone"]);

    let report = ran.json();
    let moved = report["pages"].as_array().unwrap().iter().find(|page| page["url"] == "/moved");
    assert_eq!(moved.unwrap()["standing"], "redirect");
}

#[test]
fn a_script_can_change_nothing_on_the_site_and_the_report_says_what_it_lacked() {
    if !has_chromium() {
        return;
    }
    let page = "Words<script>alert('Hello'); fetch('/order', {method: 'POST'})</script>";
    let site = Site::with([("/a", html(page))]);
    assert!(says(&render_page(&site).json(), "kapu sends no POST requests"));
    assert!(!was_asked_for(&site, "/order"));
}

#[test]
fn a_folder_is_rendered_from_its_files() {
    if !has_chromium() {
        return;
    }
    let folder = Folder::with_robots("")
        .and("index.html", "Words <script type=module src=/tags.js></script>")
        .and("tags.js", "document.head.innerHTML += '<meta name=robots content=noindex>'");
    let ran = folder.kapu("audit . --base-url https://example.com --render --format json");
    assert_eq!(ran.json()["verdict"], "closed");
}

#[test]
fn without_a_browser_it_says_what_to_do() {
    let site = Site::sound();
    site.kapu("KAPU_CHROMIUM=no/such/browser page {origin} --render")
        .refused("cannot start no/such/browser");
    #[cfg(target_os = "linux")]
    site.kapu("KAPU_CHROMIUM= PATH= page {origin} --render")
        .refused("found no Chromium, Chrome or Edge");
    assert!(site.server.requests().is_empty());
}

#[test]
fn a_site_that_stays_blank_does_not_pass() {
    if !has_chromium() {
        return;
    }
    for page in [
        "<script src=/gone.js></script>",
        "<div></div><script>throw 1</script>",
        "<p>Words</p><script>document.querySelector('p').remove()</script>",
    ] {
        let folder = Folder::with_robots("").and("index.html", page).and("about.html", "Words");
        let ran = folder.kapu("audit . --render");
        assert_eq!(ran.status, 3);
        assert!(ran.out.contains("even after its scripts have run"), "{}", ran.out);
    }
}

#[test]
fn every_route_of_an_application_is_followed_though_all_have_the_same_html() {
    if !has_chromium() {
        return;
    }
    let application = "<body><script>
        const step = Number(location.search.slice(1));
        const next = step < 4 ? `/?${step + 1}` : '/gone';
        document.body.innerHTML = `<a href='${next}'>Step ${step}</a>`;
        </script>";
    let folder = Folder::with_robots("").and("index.html", application);
    let ran = folder.kapu("audit . --render --format json");
    assert_eq!(rules_and_urls(&ran), ["broken-link http://localhost/gone"]);
}

#[test]
fn what_stands_in_noscript_is_not_taken_for_a_scripts_work() {
    if !has_chromium() {
        return;
    }
    let page = "<head><noscript><meta name=robots content=noindex></noscript></head>Words";
    assert_eq!(render_page(&Site::with([("/a", html(page))])).json()["findings"], json!([]));
}

/// Chromium writes its port into the log in its profile.
#[cfg(unix)]
#[test]
fn the_browser_ends_when_kapu_is_killed() {
    use std::net::TcpStream;
    use std::process::Command;
    use std::time::{Duration, Instant};
    use std::{fs, thread};

    if !has_chromium() {
        return;
    }

    let site = Site::with([("/a", super::site::no_answer())]);
    let temporary = tempfile::tempdir().unwrap();
    let mut kapu = Command::new(env!("CARGO_BIN_EXE_kapu"))
        .args(["page", &site.server.url("/a"), "--render"])
        .env("TMPDIR", temporary.path())
        .spawn()
        .unwrap();
    while !was_asked_for(&site, "/a") {
        thread::sleep(Duration::from_millis(10));
    }
    let mut folders = fs::read_dir(&temporary).unwrap().flatten();
    let log = folders.find_map(|folder| fs::read_to_string(folder.path().join("kapu.log")).ok());
    let log = log.unwrap();
    let address = log.split("ws://").nth(1).unwrap().split('/').next().unwrap();
    assert!(TcpStream::connect(address).is_ok());

    kapu.kill().unwrap();
    kapu.wait().unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while TcpStream::connect(address).is_ok() {
        assert!(Instant::now() < deadline, "the browser still listens");
        thread::sleep(Duration::from_millis(50));
    }
}

#[test]
fn a_script_reaches_no_server_past_kapu() {
    if !has_chromium() {
        return;
    }
    let other = Server::always(Reply::ok(""));
    let address = other.address();
    let page = format!(
        "Words<script>
        new WebSocket('ws://{address}/socket');
        navigator.sendBeacon('http://{address}/beacon');
        open('http://{address}/window');
        </script>"
    );
    assert_eq!(render_page(&Site::with([("/a", html(&page))])).status, 0);
    assert!(other.requests().is_empty(), "{:?}", other.requests());
}
