//! A folder's `_headers`, `_redirects` and `404.html`, and the guess at where it is served.

use std::fs;
use std::sync::atomic::AtomicBool;

use kapu_audit::{AuditReport, FolderSite};
use tempfile::TempDir;

use crate::test_site::{TestSite, assert_has_note, found_in, standings_in};

static NEVER_INTERRUPTED: AtomicBool = AtomicBool::new(false);

fn folder_with(files: &[(&str, &str)]) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, content) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, content).unwrap();
    }
    folder
}

fn audit(files: &[(&str, &str)]) -> AuditReport {
    let folder = folder_with(files);
    let options = TestSite::new().options;
    let site =
        FolderSite::open(folder.path(), Some(options.start.clone()), &NEVER_INTERRUPTED).unwrap();
    kapu_audit::audit(&site, &options, None, |_| {})
}

/// What a link to `path` meets, in a folder that has `/new/` and `/old.html`.
fn cause_at(path: &str, host_file: (&str, &str)) -> String {
    let link = format!("<a href='{path}'>Link</a>");
    let report =
        audit(&[("index.html", &link), ("new/index.html", "New"), ("old.html", "Old"), host_file]);
    report.pages[1].cause.to_string().replace("https://example.com", "")
}

fn guessed_base(files: &[(&str, &str)]) -> String {
    FolderSite::open(folder_with(files).path(), None, &NEVER_INTERRUPTED)
        .unwrap()
        .base()
        .to_string()
}

#[test]
fn a_redirect_takes_placeholders_a_splat_and_a_status() {
    for (rule, path, cause) in [
        ("/a /new/", "/a/", "redirects to /new/ with HTTP 301"),
        (
            "/a/:year/* /b/:splat/:year 302 # moved",
            "/a/2026/x/y",
            "redirects to /b/x/y/2026 with HTTP 302",
        ),
        ("/café /new/\r/café /old", "/caf%c3%a9", "redirects to /new/ with HTTP 301"),
        ("/* /new/\n/a /second", "/a", "redirects to /new/ with HTTP 301"),
        ("/a /new/ 410", "/a", "answers HTTP 410"),
        ("/a /new 200", "/a", "can be indexed"),
        (
            "/api/* https://api.test/:splat 200",
            "/api/a",
            "comes from a server or a function, by a line of `_redirects`",
        ),
        ("http://example.com/* https://example.com/:splat 301!", "/new/", "can be indexed"),
        ("/a /new/", "/ab", "answers HTTP 404"),
    ] {
        let found = cause_at(path, ("_redirects", rule));
        assert_eq!(found, cause, "{rule}");
    }
}

#[test]
fn a_file_shadows_a_rule_that_is_not_forced_and_the_report_says_so() {
    assert_eq!(
        cause_at("/old", ("_redirects", "/old /new/ 301!")),
        "redirects to /new/ with HTTP 301"
    );
    assert_eq!(cause_at("/old", ("_redirects", "/old /new/ 301")), "can be indexed");
    assert_has_note(
        &audit(&[("index.html", ""), ("_redirects", "\n/ /new")]),
        "line 2 of `_redirects` would redirect",
    );
}

#[test]
fn lines_that_are_left_out_are_named() {
    let report = audit(&[
        ("index.html", ""),
        ("_redirects", "/a\n/ /de 302 Language=de\n/b id=:id /c"),
        ("_headers", "X-Robots-Tag: noindex"),
        ("vercel.json", ""),
    ]);
    assert_has_note(&report, "could not read line 1 of `_redirects`");
    assert_has_note(&report, "left out lines 2 and 3 of `_redirects`");
    assert_has_note(&report, "could not read line 1 of `_headers`");
    assert_has_note(&report, "does not read the redirects and headers in vercel.json");
}

#[test]
fn headers_go_to_the_urls_that_their_pattern_matches() {
    let has_noindex = |path, headers| cause_at(path, ("_headers", headers)).contains("noindex");
    assert!(has_noindex("/new/", "\u{FEFF}/new/*\r\n\tx-robots-tag: noindex"));
    assert!(has_noindex("/old.html", "/*.html\n  X-Robots-Tag: noindex"));
    assert!(has_noindex("/new/", "https://:site.com/:folder\n  X-Robots-Tag: noindex"));
    assert!(!has_noindex("/new/", "https://:project.pages.dev/*\n  X-Robots-Tag: noindex"));
    assert!(!has_noindex("/new/", "/news/*\n  X-Robots-Tag: noindex"));
    assert!(!has_noindex("/new/", "/*\n  X-Robots-Tag: noindex\n/new/*\n  ! X-Robots-Tag"));
}

#[test]
fn the_hosts_error_page_is_no_page_of_the_site() {
    let error_page = "<meta name=robots content=noindex><a href=relative>Back</a>";
    let report = audit(&[
        ("index.html", "<a href=/status/404.html>Link</a>"),
        ("404.html", error_page),
        ("de/404/index.html", error_page),
        ("status/404.html", "An article"),
    ]);
    assert_eq!(standings_in(&report), ["/ indexable", "/status/404.html indexable"]);
}

#[test]
fn in_a_sitemap_it_is_a_soft_404() {
    let sitemap = "https://example.com/\nhttps://example.com/404.html";
    let report = audit(&[("index.html", ""), ("404.html", ""), ("sitemap.xml", sitemap)]);
    assert_eq!(found_in(&report), ["warning[soft-404] /404.html"]);
}

#[test]
fn the_base_is_where_the_folders_own_urls_are_files() {
    let page = ("a/index.html", "");
    assert_eq!(
        guessed_base(&[page, ("sitemap.xml", "https://me.test/repo/a/")]),
        "https://me.test/repo/"
    );
    assert_eq!(
        guessed_base(&[("a/index.html", ""), ("sitemap.xml", "https://me.test/a/")]),
        "https://me.test/"
    );
    assert_eq!(
        guessed_base(&[("index.html", "<link rel=canonical href=https://me.test/>")]),
        "https://me.test/"
    );
    assert_eq!(
        guessed_base(&[("index.html", "<script src=/repo/a.js></script>"), ("a.js", "")]),
        "http://localhost/repo/"
    );
    assert_eq!(guessed_base(&[("CNAME", "me.test\n")]), "https://me.test/");
}

#[test]
fn a_post_that_names_itself_gives_the_base_and_one_that_names_its_source_does_not() {
    let own = ("b/index.html", "<link rel=canonical href=https://me.test/blog/b/>");
    let copied = ("a/index.html", "<link rel=canonical href=https://source.test/story>");
    assert_eq!(guessed_base(&[copied, own]), "https://me.test/blog/");
    assert_eq!(guessed_base(&[copied]), "http://localhost/");
}

#[test]
fn a_password_in_headers_turns_kapu_away() {
    let cause = cause_at("/new/", ("_headers", "/new/*\n  Basic-Auth: me:secret"));
    assert_eq!(cause, "answers HTTP 401 to kapu");

    let all_locked =
        [("index.html", "Home"), ("robots.txt", ""), ("_headers", "/*\n Basic-Auth: a:b")];
    assert_eq!(found_in(&audit(&all_locked)), ["warning[access-denied] /"]);
}

#[test]
fn a_file_is_one_page_however_its_link_is_spelt() {
    let home_page = "<a href=/d/>One</a><a href=/%40a%281%29.html>Two</a>";
    let report = audit(&[("index.html", home_page), ("d/index.htm", "D"), ("@a(1).html", "A")]);
    assert_eq!(report.pages.len(), 3);
}

#[test]
fn full_links_into_an_absent_folder_may_lead_to_another_project() {
    let links_under = |start: &str| -> String {
        (0..10).map(|page| format!("<a href={start}/{page}>Link</a>")).collect()
    };
    let home_page = [
        links_under("https://example.com/docs"),
        "<a href=https://example.com/blog/>Blog</a><a href=https://example.com/a/gone>A</a>".into(),
    ];
    let report = audit(&[("index.html", &home_page.concat()), ("a/index.html", "A")]);
    let [certain, merged, single] = &report.findings[..] else { panic!("{:?}", found_in(&report)) };
    assert_eq!(&*certain.url, "https://example.com/a/gone");
    assert_eq!(merged.also.len(), 9);
    assert_eq!(merged.key, single.key, "a baseline must know a link whether it is merged or not");
    assert!(
        single.help.to_string().contains("another project is served at https://example.com/blog/;")
    );

    assert_eq!(audit(&[("index.html", &links_under("/docs"))]).findings.len(), 10);
}

#[test]
fn the_404_html_of_a_subfolder_is_read_only_if_a_link_leads_to_it() {
    let deep = ("docs/v1/404.html", "<a href=/gone>Link</a>");
    let unlinked = audit(&[("index.html", "Home"), deep]);
    assert_eq!(unlinked.pages.len(), 1);
    assert_has_note(&unlinked, "were not read: docs/v1/404.html.");

    let linked = audit(&[("index.html", "<a href=docs/v1/404.html>404</a>"), deep]);
    assert_eq!(linked.pages.len(), 3);
    assert!(linked.notes.iter().all(|note| !note.to_string().contains("404.html")));
}

#[test]
fn a_file_with_too_many_rules_is_refused() {
    let folder = folder_with(&[("index.html", "Home"), ("_headers", &"/\n".repeat(500_001))]);
    let error = FolderSite::open(folder.path(), None, &NEVER_INTERRUPTED).err().unwrap();
    assert!(format!("{error:?}").contains("more than 500000 lines"), "{error:?}");
}

#[test]
fn a_line_that_would_repeat_a_url_without_bounds_is_named() {
    let splats = ":splat".repeat(20_001);
    let redirects = format!("/a/* /{splats}");
    let headers = format!("/*\n  Link: :splat\n  Link: {splats}");
    let report =
        audit(&[("index.html", "Home"), ("_redirects", &redirects), ("_headers", &headers)]);
    assert_has_note(&report, "kapu could not read line 1 of `_redirects`.");
    assert_has_note(&report, "kapu could not read line 3 of `_headers`.");
}
