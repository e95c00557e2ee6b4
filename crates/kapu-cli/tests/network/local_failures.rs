//! A failure on our side is exit 2, and never a verdict about the site.

use std::fs::{self, File};

use kapu_testkit::{Reply, Server, SocksProxy};
use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::{Served, kapu, kapu_with_open_files, run, stalling_after};

const SEEDS: u64 = 90;

/// Each exits with 0 on the [`sound_site`].
const COMMANDS: [&str; 13] = [
    "check SITE/ --format jsonl",
    "check SITE/ --agent YandexBot",
    "check / --robots SITE",
    "lint SITE",
    "diff SITE SITE",
    "test --robots SITE",
    "agents SITE",
    "fmt SITE",
    "audit SITE --delay 0",
    "audit SITE --delay 0 --format json",
    "page SITE/",
    "sitemap SITE",
    "sitemap SITE/sitemap.txt --format jsonl",
];

fn sound_site() -> Server {
    Server::start(|request| {
        let site = format!("http://{}", request.header("host").unwrap());
        match request.path.as_str() {
            "/robots.txt" => {
                let file =
                    format!("User-agent: *\nDisallow: /vault/\n\nSitemap: {site}/sitemap.txt\n");
                Reply::ok(file).with("Content-Type", "text/plain")
            }
            "/sitemap.txt" => Reply::ok(format!("{site}/\n")),
            "/" => Reply::ok("<!doctype html><p>Hello").with("Content-Type", "text/html"),
            _ => Reply::new(404, ""),
        }
    })
}

fn project() -> TempDir {
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("kapu.toml"), "[[expect]]\nallow = ['/']").unwrap();
    fs::write(folder.path().join("empty.pem"), "").unwrap();
    folder
}

#[test]
fn a_broken_proxy_or_trust_store_gives_no_verdict() {
    let site = sound_site();
    let folder = project();
    let (_port_guard, refusing) = Server::refusing();
    let asks_for_password = Server::always(Reply::new(407, ""));
    let denies = Server::always(Reply::new(403, "").with("X-Squid-Error", "ERR_ACCESS_DENIED 0"));
    let is_lost = Server::always(Reply::new(502, "").with("Proxy-Status", "p; error=dns_timeout"));
    let hangs_up = Server::always(Reply::raw(|_| Ok(())));
    let is_silent = Server::always(stalling_after(""));
    let faults = [
        ("HTTP_PROXY", refusing.clone()),
        ("ALL_PROXY", refusing.replace("http", "socks5")),
        ("ALL_PROXY", refusing.replace("http", "socks5h")),
        ("HTTP_PROXY", asks_for_password.url("")),
        ("HTTP_PROXY", denies.url("")),
        ("HTTP_PROXY", is_lost.url("")),
        ("HTTP_PROXY", hangs_up.url("")),
        ("HTTP_PROXY", is_silent.url("")),
        ("ALL_PROXY", is_silent.url("").replace("http", "socks5")),
        ("ALL_PROXY", SocksProxy::failing_with(2).url("socks5")),
        ("http_proxy", refusing.replace("http", "gopher")),
        ("ALL_PROXY", "not a proxy".to_owned()),
        ("SSL_CERT_FILE", "empty.pem".to_owned()),
    ];
    for seed in 0..SEEDS {
        let mut random = fastrand::Rng::with_seed(seed);
        let (variable, value) = &faults[seed as usize % faults.len()];
        let arguments = random.choice(COMMANDS).unwrap().replace("SITE", &site.url(""));
        let mut command = kapu(&format!("{arguments} --timeout 0.2"));

        let ran = run(command.current_dir(&folder).env_remove("SSL_CERT_DIR").env(variable, value));

        let case = format!("seed {seed}: {variable}={value} {arguments}\n{}{}", ran.out, ran.err);
        assert_eq!(ran.status, Some(2), "{case}");
        assert!(ran.err.contains("on this side") || ran.err.contains("certificates"), "{case}");
        let has_no_verdict = ran.out.is_empty()
            || ran.out.starts_with("unknown")
            || ran.out.contains(r#""allowed":null,"reason":"local-failure""#);
        assert!(has_no_verdict, "{case}");
    }
    assert!(site.requests().is_empty(), "a broken proxy was bypassed");
}

#[test]
fn with_too_few_open_files_the_answer_is_the_same_or_exit_2() {
    let site = sound_site();
    let folder = project();
    let mut statuses = Vec::new();
    for seed in 0..SEEDS / 3 {
        let mut random = fastrand::Rng::with_seed(seed);
        let arguments = random.choice(COMMANDS).unwrap().replace("SITE", &site.url(""));
        let limit = random.usize(5..=10);
        let usual = run(kapu(&arguments).current_dir(&folder));
        usual.ended(0, "");

        let ran = run(kapu_with_open_files(limit, &arguments).current_dir(&folder));

        let is_same = ran.status == usual.status && ran.out == usual.out;
        let has_failed = ran.status == Some(2) && !ran.out.contains("unreachable");
        assert!(is_same || has_failed, "seed {seed}: {limit}, {arguments}\n{}{}", ran.out, ran.err);
        statuses.push(ran.status);
    }
    assert!(statuses.contains(&Some(0)) && statuses.contains(&Some(2)), "{statuses:?}");
}

#[test]
fn a_full_disk_is_exit_2() {
    let site = sound_site();
    let folder = project();
    for arguments in COMMANDS {
        let mut command = kapu(&arguments.replace("SITE", &site.url("")));
        if run(command.current_dir(&folder)).out.is_empty() {
            continue;
        }
        let ran = run(command.stdout(File::create("/dev/full").unwrap()));
        assert_eq!(ran.status, Some(2), "{arguments}");
    }
}

#[test]
fn the_other_sites_of_a_list_still_get_their_verdicts() {
    let site = sound_site();
    let (_port_guard, refusing) = Server::refusing();
    let arguments = format!("check http://shop.test/a {} --format jsonl", site.url("/vault/"));

    let ran = run(kapu(&arguments).env("HTTP_PROXY", refusing).env("NO_PROXY", "127.0.0.1"));

    ran.ended(2, "the proxy failed");
    let allowed: Value = ran.rows().iter().map(|row| row["allowed"].clone()).collect();
    assert_eq!(allowed, json!([null, false]));
}

#[test]
fn a_sitemap_that_cannot_be_asked_for_is_not_called_broken() {
    let site = Server::start(|request| match request.path.as_str() {
        "/robots.txt" => Reply::ok("User-agent: *\nDisallow:\nSitemap: http://maps.test/s.xml\n")
            .with("Content-Type", "text/plain"),
        _ => Reply::ok("<p>Hello").with("Content-Type", "text/html"),
    });
    let (_port_guard, refusing) = Server::refusing();
    let run_behind_proxy = |arguments: String| {
        run(kapu(&arguments).env("HTTP_PROXY", &refusing).env("NO_PROXY", "127.0.0.1"))
    };
    run_behind_proxy(format!("sitemap {}", site.url(""))).ended(2, "on this side");

    let ran = run_behind_proxy(format!("audit {} --delay 0 --format json", site.url("")));
    ran.ended(2, "on this side");
    let report = &ran.rows()[0];
    assert_eq!(report["complete"], false);
    assert!(report["notes"].to_string().contains("maps.test"), "{report}");
    assert!(!ran.out.contains("broken-sitemap"), "{report}");
}

#[test]
fn the_server_says_that_the_fault_is_its_own() {
    let (_port_guard, refusing) = Server::refusing();
    let server = Served::start(kapu("serve --port 0").env("HTTP_PROXY", refusing));
    let response = server.post("fetch", &json!({"url": "http://shop.test"}));
    assert!(response.starts_with("HTTP/1.1 503") && response.contains("proxy"), "{response}");
}
