//! Streams the entries of sitemaps: XML, text, RSS or Atom, gzipped or not.
//!
//! ```
//! let sitemap = br#"<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9">
//!     <url><loc>https://example.com/</loc><lastmod>2026-01-31</lastmod></url>
//! </urlset>"#;
//!
//! let mut reader = kapu_sitemap::Reader::new(&sitemap[..]);
//! for entry in &mut reader {
//!     // This fails if the file is no sitemap, or is cut short.
//!     let entry = entry?;
//!     println!("{} was changed on {:?}", entry.url, entry.lastmod);
//! }
//! for warning in reader.warnings() {
//!     eprintln!("{warning}");
//! }
//! # Ok::<(), kapu_sitemap::Fault>(())
//! ```
//!
//! A [`Reader`] reads one file. A [`Walk`] goes from a robots.txt or an index through all its
//! sitemaps. It asks its caller for each file, so it suits any HTTP client, blocking or async.
//!
//! # Limits
//!
//! A file past the protocol's 50,000 entries or 50 MiB is read, with a warning. Reading ends with a
//! fault at 250 MiB after unpacking, at a line or tag of 1 MiB, at elements nested more than 32
//! deep, and at a definition of XML entities.
//!
//! # Stability
//!
//! Later releases may add items, variants and fields, and may reword a fault. The features
//! `internal` and `ts-rs` are for kapu's own crates: what they add may change in any release.

mod collector;
mod decode;
mod entry;
mod error;
mod fault;
#[cfg(feature = "internal")]
pub mod internal;
mod limits;
mod lines;
mod opened;
mod queue;
mod reader;
mod robots;
mod scope;
mod visit;
mod walk;
mod xml;

pub use entry::{Alternate, Entry};
pub use fault::{Fault, FaultKind};
pub use reader::Reader;
pub use url::Url;
pub use walk::{Request, Step, Walk};
