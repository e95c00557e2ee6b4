//! `kapu sitemap`

use super::site::{Site, text};

/// Its robots.txt names an XML sitemap, a missing one and a text sitemap.
fn site_with_three_sitemaps() -> Site {
    let robots = "\
Sitemap: /Map.php?part=1
User-agent: other
Sitemap: {origin}/gone.xml
Sitemap: {origin}/list";
    Site::with([("/robots.txt", text(robots)), ("/list", text("{origin}/b\n"))])
}

#[test]
fn it_lists_what_it_can_and_names_what_it_cannot() {
    let ran = site_with_three_sitemaps().kapu("sitemap {origin}");
    assert_eq!(ran.status, 1);
    assert_eq!(ran.out, "/\n/a\n/b\n");
    assert_eq!(ran.err, "error: /gone.xml: could not fetch it: HTTP 404\n");
}

#[test]
fn csv_names_the_sitemap_of_each_url() {
    let ran = site_with_three_sitemaps().kapu("sitemap {origin}/list --format csv");
    assert_eq!(ran.out, "url,lastmod,changefreq,priority,sitemap,sitemap_is_cut\n/b,,,,/list,\n");
}

#[test]
fn no_follow_lists_the_sitemaps_themselves() {
    let ran = site_with_three_sitemaps().kapu("sitemap {origin} --no-follow --format jsonl");
    assert_eq!(ran.rows()[2]["url"], "/list");
}

#[test]
fn a_web_page_and_a_robots_txt_without_a_sitemap_are_refused() {
    let site = Site::sound();
    site.kapu("sitemap {origin}/a").refused("not a sitemap");
    site.kapu("sitemap robots.txt").refused("names no sitemap");
}
