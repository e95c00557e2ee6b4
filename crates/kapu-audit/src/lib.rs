//! Sitemaps, pages, and the mistakes that lie between them and robots.txt.
//!
//! This crate is internal to kapu, and may change in any release.

mod audit;
mod charset;
mod folder;
mod links;
mod site;
pub mod sitemap;
mod words;

pub use audit::{Asset, Audit, Finding, Options, Page, Scope, audit};
pub use folder::Folder;
pub use site::{Live, Purpose, Resource, Site};
