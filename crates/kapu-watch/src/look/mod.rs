//! Fetches what is watched of one site: its robots.txt, its sitemaps and its key pages.

mod asker;
mod file;
mod pages;
mod sample;
mod site_look;
mod sitemap_file;
mod sitemaps;
mod validator;
mod way;

pub use asker::{Downloads, without_keep_alive};
pub use file::{FileLook, Outage, Versions};
pub use pages::PageLook;
pub use site_look::{Look, look_at};
pub use sitemaps::SitemapLook;
