//! Following indexes to their sitemaps.

use std::collections::HashMap;
use std::ops::ControlFlow;

use kapu_messages::message;
use kapu_sitemap::{Entry, Fault, Opened, Visitor, Walk};
use url::Url;

/// Gives out each file once, so that a second request for it shows as a fault.
struct Site {
    files: HashMap<&'static str, &'static str>,
    /// The URLs and faults, in the order in which the walk gave them.
    seen: Vec<String>,
}

impl Visitor for Site {
    fn open(&mut self, url: &Url) -> Opened {
        match self.files.remove(url.path()) {
            Some(file) => Opened::File(file.into()),
            None => Opened::Failed(message!(sitemap_unreadable, cause = "not found")),
        }
    }

    fn entry(&mut self, _sitemap: &str, entry: Entry) -> ControlFlow<()> {
        self.seen.push(entry.url);
        ControlFlow::Continue(())
    }

    fn fault(&mut self, sitemap: &str, fault: Fault) {
        self.seen.push(format!("{sitemap}: {}", fault.message));
    }
}

/// Walks from the first of `files`, which are paths at `https://example.com` with their content.
fn walk(files: &[(&'static str, &'static str)], robots_url: Option<&Url>) -> Vec<String> {
    let (first_path, _) = files[0];
    let mut site = Site { files: files.iter().copied().collect(), seen: Vec::new() };
    let mut walk = Walk::default();
    walk.add(Url::parse(&format!("https://example.com{first_path}")).unwrap(), robots_url);
    walk.run(&mut site);
    site.seen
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
        walk(&files, None),
        [
            "https://example.com/a",
            "https://example.com/gone.xml: not found",
            "https://example.com/b",
            "https://example.com/shop/pages.xml: it may only list URLs under \
             https://example.com/shop/, but has 1 elsewhere, such as https://example.com/b",
        ]
    );
}

#[test]
fn a_sitemap_that_robots_txt_names_may_list_its_whole_origin() {
    let files = [("/shop/pages.txt", "https://example.com/b")];
    let robots_url = Url::parse("https://example.com/robots.txt").unwrap();
    assert_eq!(walk(&files, Some(&robots_url)), ["https://example.com/b"]);
}

#[test]
fn an_index_that_names_itself_gets_a_warning() {
    let index = "
        <sitemapindex xmlns='http://www.sitemaps.org/schemas/sitemap/0.9'>
          <sitemap><loc>https://example.com/index.xml</loc></sitemap>
        </sitemapindex>";
    assert_eq!(
        walk(&[("/index.xml", index)], None),
        ["https://example.com/index.xml: it names itself"]
    );
}
