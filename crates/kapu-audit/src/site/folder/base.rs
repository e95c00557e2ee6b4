//! Guesses where a folder will be served, from the URLs that its own files give.

use std::ops::ControlFlow;

use kapu::Robots;
use kapu_fetch::Url;
use kapu_input::has_http_scheme;

use super::listing::{INDEX_FILE, Listing};
use crate::document::Document;
use crate::site::resource::ResourceKind;
use crate::urls::stem_of;

/// The origin of a folder that gives no hint.
const DEFAULT_ORIGIN: &str = "http://localhost/";

/// Enough of a sitemap to see under which path its URLs are files.
const MAX_SAMPLED_URLS: usize = 50;

/// Deeper than any site is served.
const MAX_BASE_DEPTH: usize = 5;

/// `https://example.com/blog/` for a folder that has `a/index.html`, and whose sitemap lists
/// `https://example.com/blog/a/`.
pub fn guess_base(listing: &Listing) -> Url {
    let mut urls = sitemaps_in_robots(listing);
    urls.extend(urls_in_sitemap(listing));

    let default_origin = Url::parse(DEFAULT_ORIGIN).expect("it is a valid URL");
    let home_page = read_page(listing, INDEX_FILE);
    let mut example = urls.first().cloned();
    example = example.or_else(|| full_canonical_of(&home_page)).or_else(|| custom_domain(listing));
    if example.is_none() {
        urls = own_canonicals_of_pages(listing);
        example = urls.first().cloned();
    }
    let Some(root) = example.filter(Url::has_host).and_then(|url| url.join("/").ok()) else {
        return best_base(listing, &default_origin, &urls_from_root(&home_page, &default_origin));
    };
    urls.extend(urls_from_root(&home_page, &root));
    best_base(listing, &root, &urls)
}

/// The folder of `root` under which most of `urls` are files. The shortest wins a tie.
fn best_base(listing: &Listing, root: &Url, urls: &[Url]) -> Url {
    let on_site = urls.iter().filter(|url| url.origin() == root.origin());
    let paths: Vec<&str> = on_site.map(Url::path).collect();
    let files_under = |folder: &str| {
        let names = paths.iter().filter_map(|path| path.strip_prefix(folder));
        // Any folder would have the home page for its own URL.
        names.filter(|name| !name.is_empty() && listing.find(name).is_some()).count()
    };

    let mut best_folder = "/";
    let mut most_files = files_under(best_folder);
    for path in paths.iter().take(MAX_SAMPLED_URLS) {
        for (slash, _) in path.match_indices('/').take(MAX_BASE_DEPTH + 1) {
            let folder = &path[..=slash];
            let files = files_under(folder);
            // One broken link that happens to end like a file must not move the whole site.
            if files > most_files && files * 2 > paths.len() {
                best_folder = folder;
                most_files = files;
            }
        }
    }
    let mut base = root.clone();
    base.set_path(best_folder);
    base
}

fn sitemaps_in_robots(listing: &Listing) -> Vec<Url> {
    let robots = Robots::parse(&read(listing, "robots.txt", ResourceKind::Robots));
    robots.sitemaps().filter_map(|url| Url::parse(url).ok()).take(MAX_SAMPLED_URLS).collect()
}

fn urls_in_sitemap(listing: &Listing) -> Vec<Url> {
    let sitemap = read(listing, "sitemap.xml", ResourceKind::Sitemap);
    let mut urls = Vec::new();
    kapu_sitemap::internal::read(&*sitemap, |entry| {
        urls.extend(Url::parse(&entry.url));
        if urls.len() < MAX_SAMPLED_URLS {
            ControlFlow::Continue(())
        } else {
            ControlFlow::Break(())
        }
    });
    urls
}

/// The canonical of `page`, if it is written with a host.
fn full_canonical_of(page: &str) -> Option<Url> {
    let anywhere = Url::parse(DEFAULT_ORIGIN).ok()?;
    let canonicals = Document::parse(page, &anywhere).canonicals;
    let full = canonicals.iter().find(|canonical| has_http_scheme(&canonical.written))?;
    Url::parse(&full.written).ok()
}

/// The canonicals by which pages name themselves. WordPress gives one to each post, and none to a
/// home page that lists them.
fn own_canonicals_of_pages(listing: &Listing) -> Vec<Url> {
    let names = listing.files.keys().filter(|name| name.ends_with(".html"));
    let mut canonicals = Vec::new();
    for name in names.take(MAX_SAMPLED_URLS) {
        let Some(canonical) = full_canonical_of(&read_page(listing, name)) else { continue };
        let own_stem = stem_of(&format!("{DEFAULT_ORIGIN}{name}"));
        if stem_of(canonical.as_str()).ends_with(&own_stem) {
            canonicals.push(canonical);
        }
    }
    canonicals
}

/// The files that the home page loads by a path from the root. A relative one fits any base.
fn urls_from_root(home_page: &str, root: &Url) -> Vec<Url> {
    let elsewhere = root.join("/kapu/relative/").expect("an http(s) URL has paths");
    let assets = Document::parse(home_page, &elsewhere).assets;
    let urls = assets.into_iter().filter_map(|asset| Url::parse(&asset.url).ok());
    urls.filter(|url| !url.path().starts_with("/kapu/")).take(MAX_SAMPLED_URLS).collect()
}

/// GitHub Pages takes the domain from a file named `CNAME`.
fn custom_domain(listing: &Listing) -> Option<Url> {
    let file = read(listing, "CNAME", ResourceKind::Robots);
    let domain = str::from_utf8(&file).ok()?.split_whitespace().next()?;
    Url::parse(&format!("https://{domain}/")).ok()
}

fn read_page(listing: &Listing, name: &str) -> String {
    String::from_utf8_lossy(&read(listing, name, ResourceKind::Page)).into_owned()
}

/// A file that cannot be read gives no hint. The audit itself reports it.
fn read(listing: &Listing, name: &str, kind: ResourceKind) -> Vec<u8> {
    listing.read(name, kind.max_body_bytes()).and_then(Result::ok).unwrap_or_default()
}
