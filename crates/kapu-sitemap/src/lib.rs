//! Streams the entries of sitemaps: XML, text, RSS or Atom, gzipped or not.
//!
//! ```
//! use std::ops::ControlFlow;
//!
//! let sitemap = br#"<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
//!     <url><loc>https://example.com/</loc></url>
//! </urlset>"#;
//! let mut urls = Vec::new();
//! let faults = kapu_sitemap::read(&sitemap[..], |entry| {
//!     urls.push(entry.url);
//!     ControlFlow::Continue(())
//! });
//! assert_eq!(urls, ["https://example.com/"]);
//! assert!(faults.is_empty());
//! ```
//!
//! [`read`] reads one file. A [`Walk`] follows indexes to their sitemaps, and asks its caller for
//! each file, so nothing here opens a file or a connection.
//!
//! This crate is internal to kapu, and may change in any release.

mod collector;
mod decode;
mod entry;
mod error;
mod fault;
mod limits;
mod lines;
mod reader;
mod scope;
mod walk;
mod xml;

pub use entry::{Alternate, Entry};
pub use fault::Fault;
pub use reader::read;
pub use walk::{Opened, Visitor, Walk};
