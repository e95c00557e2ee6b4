//! Following indexes to their sitemaps.

use std::collections::HashMap;

use kapu_sitemap::{Step, Url, Walk};

/// Walks from the first of `files`, which are paths at `https://example.com` with their content.
/// Returns the URLs and faults, in the order in which the walk gave them.
fn walk(files: &[(&str, &str)]) -> Vec<String> {
    let (first_path, _) = files[0];
    let mut walk = Walk::new(Url::parse(&format!("https://example.com{first_path}")).unwrap());
    let mut files: HashMap<_, _> = files.iter().copied().collect();
    let mut seen = Vec::new();
    while let Some(step) = walk.next_step() {
        match step {
            // Each file is given out once, so that a second request for it shows as a fault.
            Step::Fetch(request) => match files.remove(request.url().path()) {
                Some(file) => walk.receive(request, file),
                None => walk.fail(request, "not found"),
            },
            Step::Page { entry, .. } => seen.push(entry.url),
            Step::Fault(fault) => seen.push(fault.to_string()),
            other => panic!("{other:?}"),
        }
    }
    seen
}

#[test]
fn a_walk_ends_cycles_survives_a_bad_child_and_minds_the_scope() {
    let index = "
        <sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
          <sitemap><loc>https://example.com/pages.xml</loc></sitemap>
          <sitemap><loc>https://example.com/gone.xml</loc></sitemap>
          <sitemap><loc>https://example.com/more.xml</loc></sitemap>
        </sitemapindex>";
    let inner_index = "
        <sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
          <sitemap><loc>https://example.com/index.xml</loc></sitemap>
          <sitemap><loc>https://example.com/shop/pages.xml</loc></sitemap>
        </sitemapindex>";
    let files = [
        ("/index.xml", index),
        ("/more.xml", inner_index),
        (
            "/pages.xml",
            "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>https://example.com/a</loc></url></urlset>",
        ),
        (
            "/shop/pages.xml",
            "<urlset xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'><url><loc>https://example.com/b</loc></url></urlset>",
        ),
    ];
    assert_eq!(
        walk(&files),
        [
            "https://example.com/a",
            "https://example.com/gone.xml: could not fetch it: not found",
            "https://example.com/b",
            "https://example.com/shop/pages.xml: it may only list URLs under \
             https://example.com/shop/, but has 1 elsewhere, such as https://example.com/b",
        ]
    );
}

#[test]
fn a_sitemap_that_robots_txt_names_may_list_its_whole_origin() {
    let files =
        [("/robots.txt", "Sitemap: /shop/pages.txt"), ("/shop/pages.txt", "https://example.com/b")];
    assert_eq!(walk(&files), ["https://example.com/b"]);
}

#[test]
fn an_index_that_names_itself_gets_a_warning() {
    let index = "
        <sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
          <sitemap><loc>https://example.com/index.xml</loc></sitemap>
        </sitemapindex>";
    assert_eq!(
        walk(&[("/index.xml", index)]),
        [
            "https://example.com/index.xml: it names itself",
            "https://example.com/index.xml: it lists no URL"
        ]
    );
}

#[test]
fn a_walk_that_only_goes_in_a_circle_says_that_it_found_nothing() {
    let files = [("/robots.txt", "Sitemap: /robots.txt")];
    assert_eq!(walk(&files), ["https://example.com/robots.txt: it lists no URL"]);

    let index_of = |path| {
        format!(
            "<sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
             <sitemap><loc>https://example.com{path}</loc></sitemap></sitemapindex>"
        )
    };
    let (a, b) = (index_of("/b.xml"), index_of("/a.xml"));
    let found = walk(&[("/a.xml", &a), ("/b.xml", &b)]);
    assert_eq!(found, ["https://example.com/a.xml: it lists no URL"]);
}

#[test]
fn a_sitemap_line_without_its_colon_is_told_of() {
    let robots = "Sitemap https://example.com/b.txt\nSitemap: /a.txt";
    assert_eq!(
        walk(&[("/robots.txt", robots), ("/a.txt", "https://example.com/a")]),
        [
            "https://example.com/robots.txt: `Sitemap https://example.com/b.txt`: \
             the colon is missing, so crawlers skip or misread this line",
            "https://example.com/a"
        ]
    );
}

#[test]
fn only_http_urls_are_asked_for() {
    let files = [("/robots.txt", "Sitemap: file:///a.txt"), ("/a.txt", "https://example.com/a")];
    assert_eq!(walk(&files), ["file:///a.txt: could not fetch it: refused to go to a file: URL"]);
}

#[test]
fn half_a_sitemap_line_is_not_followed() {
    let mut walk = Walk::new(Url::parse("https://example.com/robots.txt").unwrap());
    let Some(Step::Fetch(request)) = walk.next_step() else { panic!("no request") };
    walk.receive_part(request, "Sitemap: https://example.com/site", "reset");
    assert!(matches!(walk.next_step(), Some(Step::Fault(fault)) if fault.is_fatal()));
    assert!(walk.next_step().is_none());
}

#[test]
fn a_fault_does_not_show_a_password() {
    let mut walk = Walk::new(Url::parse("https://me:secret@example.com/a.xml").unwrap());
    let Some(Step::Fetch(request)) = walk.next_step() else { panic!("no request") };
    walk.fail(request, "HTTP 401");
    let Some(Step::Fault(fault)) = walk.next_step() else { panic!("no fault") };
    assert_eq!(fault.to_string(), "https://me@example.com/a.xml: could not fetch it: HTTP 401");
}
