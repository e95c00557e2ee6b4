use std::collections::HashMap;
use std::process::{Command, Stdio};

use insta::assert_snapshot;
use kapu_testkit::{Reply, Server};
use serde_json::json;

use crate::support::{Folder, Ran};

fn html(body: &str) -> Reply {
    Reply::ok(body).with("Content-Type", "text/html")
}

fn text(body: &str) -> Reply {
    Reply::ok(body).with("Content-Type", "text/plain")
}

fn urlset(paths: &[&str]) -> Reply {
    Reply::ok(format!(
        "<urlset>{}</urlset>",
        String::from_iter(paths.iter().map(|path| format!("<url><loc>SITE{path}</loc></url>")))
    ))
}

/// A sound site, with `changes`. `SITE` in a body stands for its origin.
fn site(changes: &[(&'static str, Reply)]) -> Server {
    let sound = [
        ("/robots.txt", text("User-agent: *\nDisallow: /private\n\nsitemap: SITE/Map.php?part=1")),
        ("/Map.php?part=1", urlset(&["/", "/a"])),
        (
            "/",
            html(
                "<link rel=stylesheet href=main.css><a href=a#top></a><a href=/old></a><a href=/private/cart rel=nofollow></a><a href=mailto:x></a>",
            ),
        ),
        ("/a", html("<meta name=robots content='index, follow'><a href=/thanks></a>")),
        ("/old", Reply::redirect("/a")),
        ("/thanks", html("<meta name=robots content=noindex>")),
    ];
    let files: HashMap<_, _> = sound.into_iter().chain(changes.iter().cloned()).collect();
    Server::start(move |request| {
        match files.get(request.path.as_str()).cloned().unwrap_or(Reply::new(404, "<html>")) {
            Reply::Http(status, headers, body) => {
                let origin = format!("http://{}", request.header("host").unwrap());
                Reply::Http(
                    status,
                    headers,
                    String::from_utf8(body).unwrap().replace("SITE", &origin).into(),
                )
            }
            raw => raw,
        }
    })
}

fn run(server: &Server, arguments: &str) -> Ran {
    let origin = server.url("");
    let ran = Folder::with_robots("User-agent: *\nDisallow: /a\n")
        .kapu(&arguments.replace("SITE", &origin));
    Ran { out: ran.out.replace(&origin, ""), err: ran.err.replace(&origin, ""), ..ran }
}

fn findings(ran: &Ran) -> String {
    let each = ran.json()["findings"].as_array().unwrap().clone().into_iter();
    Vec::from_iter(
        each.map(|f| format!("{} {}", f["rule"].as_str().unwrap(), f["url"].as_str().unwrap())),
    )
    .join(", ")
}

#[test]
fn a_sound_site_gets_no_finding_and_no_blocked_page_is_fetched() {
    let server = site(&[]);
    let ran = run(&server, "audit SITE --delay 0 --format json");
    assert_eq!(
        (ran.status, findings(&ran).as_str(), &ran.json()["complete"]),
        (0, "", &json!(true))
    );
    let pages = Vec::from_iter(
        ran.json()["pages"]
            .as_array()
            .unwrap()
            .iter()
            .map(|p| json!([p["url"], p["status"], p["allowed"], p["indexable"]])),
    );
    let expected = json!([
        ["/", 200, true, true],
        ["/a", 200, true, true],
        ["/old", 301, true, null],
        ["/private/cart", null, false, null],
        ["/thanks", 200, true, false]
    ]);
    assert_eq!(json!(pages), expected);
    assert!(server.requests().iter().all(|request| !request.path.starts_with("/private")));
}

#[test]
fn each_finding_has_a_site_that_shows_it() {
    let (bare, gone) = (Server::always(Reply::new(404, "")), Reply::new(404, ""));
    let rules = text("User-agent: *\nDisallow: /x");
    let cases = [
        (
            vec![("/private/cart", html("").with("X-Robots-Tag", "noindex"))],
            " --fetch-blocked",
            "hidden-noindex /private/cart",
        ),
        (vec![("/Map.php?part=1", urlset(&["/private/b"]))], "", "blocked-in-sitemap /private/b"),
        (vec![], " --robots robots.txt", "blocked-but-linked /a"),
        (vec![("/Map.php?part=1", urlset(&["/thanks"]))], "", "noindex-in-sitemap /thanks"),
        (
            vec![("/a", html("<base href=/private/><script src=app.js></script>"))],
            "",
            "blocked-asset /private/app.js",
        ),
        (vec![("/Map.php?part=1", gone.clone())], "", "broken-sitemap /Map.php?part=1"),
        (
            vec![(
                "/thanks",
                html("<meta name=robots content=index>").with("X-Robots-Tag", "noindex"),
            )],
            "",
            "conflicting-directives /thanks",
        ),
        (vec![("/a", html("<meta name=robots content=noodp>"))], "", "obsolete-directive /a"),
        (
            vec![("/thanks", html("<meta name=robots content='noindex nofollow'>"))],
            "",
            "missing-comma /thanks",
        ),
        (
            vec![("/robots.txt", gone.clone()), ("/Robots.txt", rules.clone())],
            "",
            "misplaced-file /Robots.txt",
        ),
        (
            vec![("/robots.txt", gone), ("/blog/robots.txt", rules)],
            "/blog/",
            "misplaced-file /blog/robots.txt",
        ),
        (vec![("/robots.txt", Reply::new(500, ""))], "", "unreachable-file /robots.txt"),
        (
            vec![("/robots.txt", html("User-agent: *\nDisallow:"))],
            "",
            "wrong-content-type /robots.txt",
        ),
        (
            vec![("/a", html(&format!("<a href={}></a>", bare.url("/"))))],
            "",
            &format!("origin-without-file {}", bare.url("/robots.txt")),
        ),
        (vec![("/a", Reply::redirect("/private/b"))], "", "blocked-in-sitemap /a"),
        (vec![("/a", Reply::redirect("/thanks"))], "", "noindex-in-sitemap /a"),
        (vec![("/a", Reply::new(410, ""))], "", "dead-in-sitemap /a"),
        (vec![("/a", html("<meta name=robots content='no index'>"))], "", "garbled-directive /a"),
        (
            vec![("/a", html("").with("X-Robots-Tag", "unavailable_after: soon"))],
            "",
            "garbled-directive /a",
        ),
        (
            vec![(
                "/a",
                html("<meta name=title content='no index'><meta name=robots content=noai>"),
            )],
            "",
            "",
        ),
        (
            vec![("/robots.txt", text("")), ("/sitemap.xml", Reply::ok("<!doctype html><html>"))],
            "",
            "",
        ),
        (vec![], " --staging", "staging-open /"),
        (vec![("/robots.txt", text("User-agent: *\nDisallow: /"))], " --staging", ""),
        (
            vec![("/robots.txt", text("User-agent: *\nDisallow: a\nSitemap: /Map.php?part=1"))],
            "",
            "missing-slash /robots.txt, relative-sitemap /robots.txt",
        ),
    ];
    for (changes, arguments, expected) in cases {
        assert_eq!(
            findings(&run(
                &site(&changes),
                &format!("audit SITE{arguments} --delay 0 --format json")
            )),
            expected
        );
    }
}

#[test]
fn people_read_what_to_do_and_what_was_not_seen() {
    let page = html("<meta name=robots content=nosnippet><script src=/private/app.js></script><img src=/logo.png>").with("X-Robots-Tag", "googlebot: noindex");
    let server = site(&[("/a", page)]);
    assert_snapshot!("site", run(&server, "audit SITE --delay 0 --max-pages 4").out);
    let ran = run(&server, "page SITE/old");
    assert_eq!(ran.status, 1);
    assert_snapshot!("page", ran.out);
    assert_eq!(run(&server, "page SITE/").status, 0);
}

#[test]
fn an_audit_that_reads_nothing_does_not_pass() {
    for (reply, words) in
        [(Reply::new(403, ""), "/ answers HTTP 403"), (Reply::redirect("/"), "do not end")]
    {
        run(&site(&[("/robots.txt", text("")), ("/", reply)]), "audit SITE --delay 0")
            .refused(words);
    }
}

#[test]
fn a_page_is_read_in_its_own_encoding_and_under_its_own_path() {
    let folder = Folder::with_robots("User-agent: *\nDisallow: /*caf%C3%A9")
        .and("site/index.html", b"<meta charset=iso-8859-1><script src=caf\xE9.js></script>")
        .and("site/sitemap.xml", "https://example.com/docs/café");
    let ran = folder
        .kapu("audit site --base-url https://example.com/docs/ --robots robots.txt --format json");
    assert_eq!(
        findings(&ran).replace("https://example.com/docs", ""),
        "blocked-asset /caf%C3%A9.js, blocked-in-sitemap /caf%C3%A9"
    );
}

#[test]
fn page_text_stays_text_in_the_report() {
    let robots = text("User-agent: *\nDisallow: <img/src=x>\x1B\nSitemap: javascript:alert(1)");
    let report = run(&site(&[("/robots.txt", robots)]), "audit SITE --delay 0 --format html").out;
    assert!(
        report.contains("&lt;img/src=x&gt;")
            && !report.contains("<img")
            && !report.contains('\x1B')
    );
    assert!(report.contains("javascript:alert") && !report.contains("href=\"javascript"));
}

#[cfg(unix)]
#[test]
fn an_interrupted_audit_reports_what_it_has() {
    let server = site(&[(
        "/a",
        Reply::raw(|_| {
            loop {
                std::thread::park()
            }
        }),
    )]);
    let mut command = Command::new(env!("CARGO_BIN_EXE_kapu"));
    let child = command
        .args(["audit", &server.url("/"), "--format", "json"])
        .stdout(Stdio::piped())
        .spawn()
        .unwrap();
    while !server.requests().iter().any(|request| request.path == "/a") {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let report: serde_json::Value =
        serde_json::from_slice(&child.wait_with_output().unwrap().stdout).unwrap();
    assert_eq!((&report["complete"], &report["pages"][0]["status"]), (&json!(false), &json!(200)));
}

#[test]
fn a_folder_is_audited_without_leaving_it() {
    let folder = Folder::with_robots("<meta name=robots content=noodp>")
        .and("site/robots.txt", "User-agent: *\nDisallow: /é")
        .and("site/sitemap.xml", "https://example.com/docs/")
        .and("site/index.html", "<a href=docs></a><a href=/..%2Frobots.txt></a><a href=/../robots.txt.html></a><a href=/out.html></a>")
        .and("site/docs/index.html", "<meta name=robots content=none>")
        .and("site/é unlinked.html", "<meta name=robots content=none>");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../robots.txt", folder.path("site/out.html")).unwrap();
    let ran = folder.kapu("audit site --fetch-blocked --format json");
    assert_eq!(
        findings(&ran),
        "hidden-noindex https://example.com/%C3%A9%20unlinked.html, noindex-in-sitemap https://example.com/docs/"
    );
    assert_eq!(
        ran.json()["pages"].as_array().unwrap().iter().filter(|page| page["status"] == 404).count(),
        3
    );
    #[cfg(unix)]
    assert!(ran.json()["notes"][0].as_str().unwrap().ends_with("outside: out.html."));
    assert!(
        findings(&folder.kapu("audit site --base-url https://example.com/blog --format json"))
            .contains("misplaced-file")
    );
}

#[test]
fn sitemap_lists_what_it_can_and_names_what_it_cannot() {
    let robots = text(
        "Sitemap: /Map.php?part=1\nUser-agent: other\nSitemap: SITE/gone.xml\nSitemap: SITE/list",
    );
    let server = site(&[("/robots.txt", robots), ("/list", text("SITE/b\n"))]);
    let ran = run(&server, "sitemap SITE");
    assert_eq!((ran.status, ran.out.as_str()), (1, "/\n/a\n/b\n"));
    assert_eq!(ran.err, "error: /gone.xml: could not fetch it: HTTP 404\n");
    assert_eq!(
        run(&server, "sitemap SITE/list --format csv").out,
        "url,lastmod,changefreq,priority,sitemap\n/b,,,,/list\n"
    );
    assert_eq!(run(&server, "sitemap SITE --no-follow --format jsonl").rows()[2]["url"], "/list");
    run(&server, "sitemap SITE/a").refused("no sitemap");
    run(&server, "sitemap robots.txt").refused("names no sitemap");
}
