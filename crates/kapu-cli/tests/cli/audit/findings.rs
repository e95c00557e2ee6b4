//! Each finding has a live site that shows it.

use kapu_testkit::{Reply, Server};

use super::site::{SITEMAP_PATH, Site, html, not_found, rules_and_urls, sitemap_of, text};

const NO_FINDINGS: [&str; 0] = [];

/// The findings of `kapu audit` with `arguments`.
fn audit(site: &Site, arguments: &str) -> Vec<String> {
    rules_and_urls(&site.kapu(&format!("audit {arguments} --delay 0 --format json")))
}

/// The findings of the sound site, once it answers `path` with `reply`.
fn findings_with(path: &'static str, reply: Reply) -> Vec<String> {
    audit(&Site::with([(path, reply)]), "{origin}")
}

#[test]
fn fetch_blocked_shows_a_hidden_noindex() {
    let site = Site::with([("/private/cart", html("").with("X-Robots-Tag", "noindex"))]);
    assert_eq!(audit(&site, "{origin} --fetch-blocked"), ["hidden-noindex /private/cart"]);
}

#[test]
fn a_draft_takes_the_place_of_the_live_file() {
    assert_eq!(
        audit(&Site::sound(), "{origin} --robots robots.txt"),
        ["blocked-but-linked /a", "redirect-chain /old"]
    );
}

#[test]
fn a_staging_site_must_be_closed() {
    assert_eq!(audit(&Site::sound(), "{origin} --staging"), ["staging-open /"]);

    let closed = Site::with([("/robots.txt", text("User-agent: *\nDisallow: /"))]);
    assert_eq!(audit(&closed, "{origin} --staging"), NO_FINDINGS);
}

#[test]
fn a_sitemap_must_list_only_pages_that_can_be_indexed() {
    let blocked = sitemap_of(&["/", "/a", "/private/b"]);
    assert_eq!(findings_with(SITEMAP_PATH, blocked), ["blocked-in-sitemap /private/b"]);
    assert_eq!(
        findings_with(SITEMAP_PATH, sitemap_of(&["/", "/a", "/thanks"])),
        ["noindex-in-sitemap /thanks"]
    );
    assert_eq!(findings_with("/a", Reply::new(410, "")), ["broken-link /a", "dead-in-sitemap /a"]);
}

#[test]
fn a_listed_page_is_judged_by_where_it_redirects_to() {
    assert_eq!(
        findings_with("/a", Reply::redirect("/private/b")),
        ["blocked-in-sitemap /a", "redirect-chain /old"]
    );
    assert_eq!(
        findings_with("/a", Reply::redirect("/thanks")),
        ["noindex-in-sitemap /a", "redirect-chain /old"]
    );
}

#[test]
fn only_a_sitemap_that_is_named_must_exist() {
    assert_eq!(findings_with(SITEMAP_PATH, not_found()), ["broken-sitemap /Map.php?part=1"]);

    let catch_all_page = Reply::ok("<!doctype html><html>");
    let site = Site::with([("/robots.txt", text("")), ("/sitemap.xml", catch_all_page)]);
    assert_eq!(audit(&site, "{origin}"), NO_FINDINGS);
}

#[test]
fn an_asset_is_resolved_against_the_base_of_its_page() {
    let page = html("<base href=/private/><script src=app.js></script>");
    assert_eq!(findings_with("/a", page), ["blocked-asset /private/app.js"]);
}

#[test]
fn tags_and_headers_are_checked() {
    let conflicting = html("<meta name=robots content=index>").with("X-Robots-Tag", "noindex");
    assert_eq!(findings_with("/thanks", conflicting), ["conflicting-directives /thanks"]);

    let obsolete = html("<meta name=robots content=noodp>");
    assert_eq!(findings_with("/a", obsolete), ["obsolete-directive /a"]);

    let without_comma = html("<meta name=robots content='noindex nofollow'>");
    assert_eq!(findings_with("/thanks", without_comma), ["missing-comma /thanks"]);
}

#[test]
fn only_what_was_meant_as_a_directive_is_called_garbled() {
    let misspelt = html("<meta name=robots content='no index'>");
    assert_eq!(findings_with("/a", misspelt), ["garbled-directive /a"]);

    let bad_date = html("").with("X-Robots-Tag", "unavailable_after: soon");
    assert_eq!(findings_with("/a", bad_date), ["garbled-directive /a"]);

    let harmless = html("<meta name=title content='no index'><meta name=robots content=noai>");
    assert_eq!(findings_with("/a", harmless), NO_FINDINGS);
}

#[test]
fn a_missing_file_is_looked_for_with_capitals_and_in_the_start_folder() {
    let rules = text("User-agent: *\nDisallow: /x");

    let site = Site::with([("/robots.txt", not_found()), ("/Robots.txt", rules.clone())]);
    assert_eq!(audit(&site, "{origin}"), ["misplaced-file /Robots.txt"]);

    let site = Site::with([
        ("/robots.txt", not_found()),
        ("/blog/", html("")),
        ("/blog/robots.txt", rules),
    ]);
    assert_eq!(audit(&site, "{origin}/blog/"), ["misplaced-file /blog/robots.txt"]);
}

#[test]
fn robots_txt_must_be_served_well() {
    assert_eq!(findings_with("/robots.txt", Reply::new(500, "")), ["unreachable-file /robots.txt"]);

    let as_web_page = html("User-agent: *\nDisallow:");
    assert_eq!(findings_with("/robots.txt", as_web_page), ["wrong-content-type /robots.txt"]);
}

#[test]
fn another_port_needs_a_file_of_its_own() {
    let other_port = Server::always(not_found());
    let page = html(&format!("<a href={}></a>", other_port.url("/")));
    let expected = format!("origin-without-file {}", other_port.url("/robots.txt"));
    assert_eq!(findings_with("/a", page), [expected]);
}

#[test]
fn the_lint_findings_of_robots_txt_are_included() {
    let robots = text("User-agent: *\nDisallow: a\nDisallow: /private\nSitemap: /Map.php?part=1");
    assert_eq!(
        findings_with("/robots.txt", robots),
        ["missing-slash /robots.txt", "relative-sitemap /robots.txt"]
    );
}
