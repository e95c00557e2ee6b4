//! `kapu explain`.

mod audiences;
mod formats;
mod lines;
mod real_files;
mod summary;

use crate::support::{Folder, Ran};

const SHOP: &str = "\
User-agent: GPTBot
User-agent: CCBot
Disallow: /

User-agent: *
Disallow: /cart/
Disallow: /search
Allow: /search/help  # the manual

Sitemap: https://shop.example/sitemap.xml
";

fn explain(robots: impl AsRef<[u8]>, arguments: &str) -> Ran {
    Folder::with_robots(robots).kapu(&format!("explain robots.txt {arguments}"))
}
