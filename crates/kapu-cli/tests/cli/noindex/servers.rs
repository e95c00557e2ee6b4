//! Real nginx, Apache and Caddy load the lines, and send the header for the right URLs.

use fastrand::Rng;
use kapu::Robots;
use kapu_testkit::generate::{all_paths, word};
use kapu_testkit::{Software, WebServer};

use crate::support::Folder;

const PLACES: [(Software, &str); 4] = [
    (Software::Nginx, "nginx"),
    (Software::ApacheVirtualHost, "apache"),
    (Software::ApacheHtaccess, "apache"),
    (Software::Caddy, "caddy"),
];

/// Each tries to end its string, start a directive or read a variable in some server.
const HOSTILE_PATTERNS: [&str; 14] = [
    r#"/a"){return%20500;}"#,
    r#"/b";}"#,
    r#"/c"always"#,
    r"/d\",
    r#"/e\""#,
    "/f${PATH}",
    "/g{$PATH}",
    "/h{http.request.host}",
    "/i`}",
    "/j$uri/",
    "/k%{HTTP_HOST}",
    "/l(a+)+[b-a]|",
    "/m'<If>",
    "/n^.$",
];

fn lines_for(target: &str, patterns: &[&str], more_arguments: &str) -> String {
    let quoted = shlex::try_join(patterns.iter().copied()).unwrap();
    let ran =
        Folder::with_robots("").kapu(&format!("noindex {quoted} --for {target} {more_arguments}"));
    assert_eq!(ran.status, 0, "{}", ran.err);
    ran.out
}

/// Asserts that a URL gets the header exactly if a Disallow with one of `patterns` would block it.
/// Returns how many did, for each server that is there.
fn compare_with_the_matcher(patterns: &[&str], urls: &[String]) -> Vec<usize> {
    let rules: String = patterns.iter().map(|pattern| format!("Disallow: {pattern}\n")).collect();
    let policy = Robots::parse(format!("User-agent: *\n{rules}").as_bytes()).policy("*");
    let mut counts = Vec::new();
    for (software, target) in PLACES {
        let lines = lines_for(target, patterns, "");
        let Some(server) = WebServer::start(software, &lines) else { continue };
        let mut count = 0;
        for url in urls {
            let response = server.get(url);
            let expected: &[&str] = if policy.is_allowed(url) { &[] } else { &["noindex"] };
            assert_eq!(response.status, 200, "{url} in {software:?} with\n{lines}");
            assert_eq!(
                response.values("X-Robots-Tag"),
                expected,
                "{url} in {software:?} with\n{lines}"
            );
            count += expected.len();
        }
        counts.push(count);
    }
    counts
}

#[test]
fn everyday_patterns_reach_their_urls_and_no_others() {
    let patterns = [
        "/drafts/", "/*.pdf$", "/thanks$", "/search", "/*?sort=", "/kosár/", "/my file",
        "*/print/", "/a+b",
    ];
    let hidden = [
        "/drafts/",
        "/drafts/a.pdf",
        "/drafts/a?b",
        "/docs/a.pdf",
        "/get?file=a.pdf",
        "/thanks",
        "/search-tips",
        "/shop?sort=up",
        "/kos%C3%A1r/",
        "/kos%c3%a1r/1",
        "/my%20file",
        "/print/",
        "/en/print/1",
        "/a+b",
    ];
    let listed = [
        "/",
        "/drafts",
        "/Drafts/",
        "/en/drafts/",
        "/?next=/drafts/",
        "/a.pdf?v=2",
        "/a.pdfx",
        "/a_pdf",
        "/a.PDF",
        "/thanks/",
        "/thanks?",
        "/shop?a&sort=up",
        "/shop%3Fsort=up",
        "/kosar/",
        "/aab",
    ];
    let urls: Vec<_> = hidden.iter().chain(&listed).map(ToString::to_string).collect();
    for count in compare_with_the_matcher(&patterns, &urls) {
        assert_eq!(count, hidden.len());
    }
}

#[test]
fn generated_patterns_match_as_rules_do() {
    let urls = all_paths(&["a", "b", "x/", "?"], 4);
    for seed in 0..6 {
        let rng = &mut Rng::with_seed(seed);
        let mut pattern = || {
            let ending = if rng.bool() { "$" } else { "" };
            format!(
                "/{}b{}{ending}",
                word(rng, &["a", "*", "x/"], 3),
                word(rng, &["a", "*", "?"], 3)
            )
        };
        let patterns = [pattern(), pattern()];
        compare_with_the_matcher(&[&patterns[0], &patterns[1]], &urls);
    }
}

#[test]
fn no_pattern_breaks_out_of_its_place() {
    // Servers refuse a URL with a `%` that starts no escape, so that pattern is only loaded.
    let sendable = HOSTILE_PATTERNS.iter().filter(|pattern| !pattern.contains("%{"));
    let hidden: Vec<_> = sendable.map(|pattern| pattern.trim_end_matches('$').to_owned()).collect();
    let mut urls = hidden.clone();
    urls.extend(["/", "/a", "/f", "/g", "/j/", "/k", "/laa", "/nx"].map(String::from));
    for count in compare_with_the_matcher(&HOSTILE_PATTERNS, &urls) {
        assert_eq!(count, hidden.len());
    }
}

#[test]
fn every_printable_character_stands_for_itself() {
    let signs = (b'!'..=b'~').map(char::from).filter(|sign| !matches!(sign, '#' | '*' | '%'));
    let paths: Vec<_> = signs.map(|sign| format!("/{:02x}{sign}z", u32::from(sign))).collect();
    let patterns: Vec<_> = paths.iter().map(String::as_str).collect();
    let mut urls = paths.clone();
    urls.extend(
        paths.iter().map(|path| format!("{}zz", &path[..3])).filter(|url| !paths.contains(url)),
    );
    for count in compare_with_the_matcher(&patterns, &urls) {
        assert_eq!(count, paths.len());
    }
}

/// With plain `.*`, PCRE would reach its limit of steps on the second URL, and fail the request.
#[test]
fn many_stars_do_not_make_a_server_backtrack() {
    let pattern = format!("/{}b$", "*a".repeat(20));
    let urls = [format!("/{}b", "a".repeat(2_000)), format!("/{}bc", "a".repeat(2_000))];
    let in_a_query = urls.map(|url| url.replacen('/', "/?", 1));
    for count in compare_with_the_matcher(&[&pattern], &in_a_query) {
        assert_eq!(count, 1);
    }
}

#[test]
fn the_lines_of_two_runs_work_together() {
    for (software, target) in PLACES {
        let lines = lines_for(target, &["/a"], "") + &lines_for(target, &["/b"], "");
        let Some(server) = WebServer::start(software, &lines) else { continue };
        assert_eq!(server.get("/a").values("X-Robots-Tag"), ["noindex"], "{software:?}");
        assert_eq!(server.get("/b").values("X-Robots-Tag"), ["noindex"], "{software:?}");
        assert!(server.get("/c").values("X-Robots-Tag").is_empty(), "{software:?}");
    }
}

#[test]
fn each_named_crawler_gets_a_header_of_its_own() {
    for (software, target) in PLACES {
        let lines = lines_for(target, &["/a"], "--agent Googlebot --agent Bingbot");
        let Some(server) = WebServer::start(software, &lines) else { continue };
        let response = server.get("/a");
        assert_eq!(response.values("X-Robots-Tag"), ["bingbot: noindex", "googlebot: noindex"]);
    }
}

/// nginx skips all `set` lines after such a rewrite, so the order matters.
#[test]
fn above_a_rewrite_for_the_whole_server_the_nginx_lines_work() {
    let lines = lines_for("nginx", &["/a"], "");
    assert!(lines.contains("above any rewrite"));
    let rewrite = "if (!-e $request_filename) { rewrite ^ /index.html last; }";
    let Some(server) = WebServer::start(Software::Nginx, &(lines + rewrite)) else { return };
    assert_eq!(server.get("/a").values("X-Robots-Tag"), ["noindex"]);
}
