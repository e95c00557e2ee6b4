//! Commands that fetch, against servers on loopback.

use std::sync::{Arc, Barrier};

use kapu_testkit::{Reply, Server};
use serde_json::{Value, json};

use crate::support::Folder;

const CLOSED: &str = "User-agent: *\nDisallow: /v\n";

fn column(rows: &[Value], field: &str) -> Value {
    rows.iter().map(|row| row[field].clone()).collect()
}

#[test]
fn each_origin_is_asked_once_and_at_the_same_time() {
    // None answers until all three have been asked.
    let together = Arc::new(Barrier::new(3));
    let servers = [Reply::ok(CLOSED), Reply::new(404, ""), Reply::new(503, "")].map(|reply| {
        let together = together.clone();
        Server::start(move |_| {
            together.wait();
            reply.clone()
        })
    });
    let mut urls = Vec::new();
    for path in ["/v", "/a"] {
        urls.extend(servers.iter().map(|server| server.url(path)));
    }

    let ran = Folder::with_robots("").piping(urls.join("\n"), "check --urls - --format jsonl");

    let rows = ran.rows();
    assert_eq!(ran.status, 1);
    assert_eq!(column(&rows, "url"), json!(urls));
    let reasons = json!(["rule", "unavailable", "unreachable", "no-matching-rule"]);
    assert_eq!(column(&rows[..4], "reason"), reasons);
    assert_eq!(column(&rows[..3], "status"), json!([200, 404, 503]));
    for server in &servers {
        assert_eq!(server.requests().len(), 1);
    }
}

#[test]
fn text_tells_no_file_from_unreachable_and_shows_redirects() {
    let gone = Server::always(Reply::new(404, ""));
    let down = Server::always(Reply::new(503, ""));
    let moved = Server::always(Reply::redirect(&gone.url("/r.txt")));
    let ran = Folder::with_robots("").kapu(&format!(
        "check {} {} --agent AdsBot-Google --agent Yandex",
        moved.url("/"),
        down.url("/")
    ));
    let shown = (ran.out + &ran.err)
        .replace(&gone.url("/"), "GONE/")
        .replace(&down.url("/"), "DOWN/")
        .replace(&moved.url("/"), "MOVED/");
    insta::assert_snapshot!(shown);
}

#[test]
fn a_fetched_file_has_no_say_about_another_origin() {
    let server = Server::always(Reply::ok(CLOSED));
    let arguments = format!(
        "check /v {} https://example.com/v --robots {} --format jsonl",
        server.url("/a"),
        server.url("")
    );
    let ran = Folder::with_robots("").kapu(&arguments);
    assert_eq!(ran.status, 2);
    assert_eq!(column(&ran.rows(), "allowed"), json!([false, true, null]));
    assert_eq!(ran.rows()[2]["reason"], "other-origin");
}

#[test]
fn every_source_may_be_a_url_and_an_error_page_is_never_judged() {
    let folder = Folder::with_robots(CLOSED).and("kapu.toml", "[[expect]]\nblock = ['/v']");
    let good = Server::always(Reply::ok(CLOSED));
    let bad = Server::always(Reply::new(404, "<html>"));
    for command in
        ["lint", "diff robots.txt", "agents", "test --robots", "fmt", "edit --block GPTBot"]
    {
        assert_eq!(folder.kapu(&format!("{command} {}", good.url(""))).status, 0, "{command}");
        let ran = folder.kapu(&format!("{command} {}", bad.url("/")));
        ran.refused("could not fetch");
        assert_eq!(ran.out, "");
    }
    assert!(good.requests().iter().all(|request| request.path == "/robots.txt"));
}

#[test]
fn mistakes_are_named() {
    let folder = Folder::with_robots("");
    let page = Server::always(Reply::ok("<!doctype html>"));
    folder
        .kapu(&format!("lint {}", page.url("/about")))
        .refused(&format!("robots.txt, give {}", page.url("")));
    folder.kapu(&format!("fmt {} --write", page.url(""))).refused("cannot be rewritten");
    folder.kapu("check /cart").refused("does not say which site");
    folder.kapu("check 'https://[oops/a'").refused("not a valid URL");
    folder.kapu("lint robots.txt --timeout inf").refused("number of seconds");
}

#[test]
fn an_audit_refuses_a_password_with_or_without_a_name() {
    let server = Server::always(Reply::ok(""));
    for login in ["owner:secret", ":secret"] {
        let url = server.url("/").replace("://", &format!("://{login}@"));
        Folder::with_robots("").kapu(&format!("page {url}")).refused("they have no password");
    }
    assert!(server.requests().is_empty());
}

#[test]
fn the_deadline_and_the_user_agent_are_the_users() {
    let server = Server::always(Reply::raw(|_| {
        loop {
            std::thread::park()
        }
    }));
    let ran = Folder::with_robots("")
        .kapu(&format!("lint {} --timeout 1 --user-agent 'Zebra/1 (x)'", server.url("")));
    ran.refused("no complete answer within 1 s");
    assert_eq!(server.requests()[0].header("user-agent"), Some("Zebra/1 (x)"));
}

#[test]
fn proxy_variables_are_honoured_and_international_names_work() {
    let proxy = Server::always(Reply::ok(CLOSED));
    let ran = Folder::with_robots("")
        .kapu(&format!("HTTP_PROXY={} NO_PROXY= check http://bücher.example/v", proxy.url("")));
    assert_eq!(ran.status, 1);
    assert_eq!(proxy.requests()[0].path, "http://xn--bcher-kva.example/robots.txt");
}

#[cfg(target_os = "linux")]
#[test]
fn the_systems_certificates_are_trusted() {
    let (server, certificate) = Server::https(|_| Reply::ok(CLOSED));
    let folder = Folder::with_robots("").and("roots.pem", certificate);
    folder.kapu(&format!("lint {}", server.url(""))).refused("certificate");
    assert_eq!(folder.kapu(&format!("SSL_CERT_FILE=roots.pem lint {}", server.url(""))).status, 0);
}

#[test]
fn a_packed_body_is_never_read_as_an_open_site() {
    let text = b"User-agent: *\nDisallow: /";
    let length = text.len() as u8;
    // Deflate can store a block as it is, after its length and that length's complement.
    let stored_block_header = [1, length, 0, !length, !0];
    let deflate = [&stored_block_header[..], text].concat();
    let gzip_header = [0x1F, 0x8B, 8, 0, 0, 0, 0, 0, 0, 3];
    let checksum = 0xCE70_CDF0_u32.to_le_bytes();
    let gzip = [&gzip_header[..], &deflate, &checksum, &[length, 0, 0, 0]].concat();
    let cases = [
        ("GZIP", &gzip[..], "rule"),
        ("x-gzip", &gzip, "rule"),
        ("deflate", &deflate, "rule"),
        ("UTF-8", text, "rule"),
        ("x-gzip", &gzip[..20], "unreachable"),
        ("zstd", &gzip, "unreachable"),
    ];
    for (coding, body, reason) in cases {
        let server = Server::always(Reply::ok(body).with("Content-Encoding", coding));
        let ran =
            Folder::with_robots("").kapu(&format!("check {} --format jsonl", server.url("/a")));
        assert_eq!(ran.json()["reason"], reason, "{coding}");
    }
}

#[test]
fn an_outage_is_no_file_to_amazonbot() {
    let down = Server::always(Reply::new(503, ""));
    let arguments =
        format!("check {} --agent Amazonbot --agent GPTBot --format jsonl", down.url("/"));
    let rows = Folder::with_robots("").kapu(&arguments).rows();
    assert_eq!(column(&rows, "reason"), json!(["unavailable", "unreachable"]));
}
