//! The rule `blocked-asset`.

use kapu::Agent;

use crate::test_site::{NO_FINDINGS, TestSite, html, untyped};

#[test]
fn a_blocked_script_is_a_warning() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<base href=/private/><script src=app.js></script>"));
    assert_eq!(
        site.findings(),
        ["warning[blocked-asset] https://example.com/private/app.js: \
          https://example.com/ needs this script, but it is blocked by line 2 of robots.txt \
          (Disallow: /private)"]
    );
}

#[test]
fn a_blocked_image_is_a_note() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<img srcset='/small.png 1x, /private/large.png 2x'>"));
    assert_eq!(
        site.findings(),
        ["note[blocked-asset] https://example.com/private/large.png: \
          https://example.com/ needs this image, but it is blocked by line 2 of robots.txt \
          (Disallow: /private)"]
    );
}

#[test]
fn every_image_of_a_srcset_is_checked_however_it_is_spaced() {
    let srcsets = [
        "/small.png 1x,/private/w_80,h_60.png 2x",
        "/small.png 1x,\n\t/private/w_80,h_60.png 2x",
        "/small.png, /private/w_80,h_60.png 2x",
        "/private/w_80,h_60.png, /large.png 2x,",
    ];
    for srcset in srcsets {
        let site = TestSite::new()
            .with_robots("User-agent: *\nDisallow: /private")
            .with("/", html(&format!("<img srcset='{srcset}'>")));
        assert_eq!(
            site.findings(),
            ["note[blocked-asset] https://example.com/private/w_80,h_60.png: \
              https://example.com/ needs this image, but it is blocked by line 2 of robots.txt \
              (Disallow: /private)"],
            "{srcset:?}"
        );
    }
}

#[test]
fn a_file_that_two_pages_need_is_reported_once() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<link rel=stylesheet href=/private.css><a href=/about></a>"))
        .with("/about", html("<link rel=stylesheet href=/private.css>"));
    assert_eq!(
        site.findings(),
        ["warning[blocked-asset] https://example.com/private.css: \
          https://example.com/ needs this stylesheet, but it is blocked by line 2 of \
          robots.txt (Disallow: /private)"]
    );
}

#[test]
fn a_blocked_page_may_need_blocked_files() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", html("<a href=/private rel=nofollow></a>"))
        .with("/private", html("<script src=/private/app.js></script>"))
        .fetching_blocked_pages();
    assert_eq!(site.findings(), NO_FINDINGS);
}

#[test]
fn preloads_and_fonts_are_checked() {
    let page = html(
        "<link rel=modulepreload href=/private/a.js>
         <link rel=preload as=font href=/private/b.woff2>
         <link rel=prefetch href=/private/next.js>
         <style>@font-face { src: url(/private/c.woff2) }</style>
         <link rel=stylesheet href=/main.css>",
    );
    let css = "@import 'main.css'; /* @import '/private/old.css'; */ @font-face { src: url('private/d.ttf') }";
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .with("/", page.with_header("Link", "</private/e.css>; rel=preload; as=style"))
        .with("/main.css", untyped(css));
    assert_eq!(
        site.found(),
        [
            "warning[blocked-asset] /private/e.css",
            "warning[blocked-asset] /private/a.js",
            "note[blocked-asset] /private/b.woff2",
            "note[blocked-asset] /private/c.woff2",
            "note[blocked-asset] /private/d.ttf"
        ]
    );
    assert_eq!(site.sources(), ["/"]);
}

#[test]
fn a_preview_image_counts_only_for_a_crawler_that_makes_previews() {
    for tag in ["property=og:image", "name=twitter:image"] {
        let mut site = TestSite::new()
            .with_robots("User-agent: *\nDisallow: /private")
            .with("/", html(&format!("<meta {tag} content=https://example.com/private/a.png>")));
        assert_eq!(site.found(), NO_FINDINGS);
        site.options.agent = Agent::new("Twitterbot");
        assert_eq!(site.found(), ["warning[blocked-asset] /private/a.png"]);
    }
}

#[test]
fn the_script_of_an_application_is_found_on_any_of_its_routes() {
    let site = TestSite::new()
        .with_robots("User-agent: *\nDisallow: /private")
        .otherwise(|_| html("<title>My app</title><script src=/private/app.js></script>"));
    assert!(
        site.only_page("/about").found().contains(&"warning[blocked-asset] /private/app.js".into())
    );
}
