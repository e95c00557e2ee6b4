//! Meta robots and X-Robots-Tag: what a page itself says may be done with it.
//!
//! ```
//! use kapu::tags::PageTags;
//!
//! let mut tags = PageTags::default();
//! tags.add_header("googlebot: nofollow");
//! tags.add_html(br#"<meta name="robots" content="noindex">"#);
//!
//! let rules = tags.for_agent(kapu::Agent::new("Bingbot"));
//! assert!(!rules.is_indexable() && rules.may_follow_links());
//! ```
//!
//! A crawler sees none of this on a page that robots.txt blocks.
//!
//! Only [`PageRules::is_indexable`] reads the clock. Where there is none, as on
//! `wasm32-unknown-unknown`, give the time to [`PageRules::noindex_at`].

mod combine;
mod date;
mod directive;
pub(crate) mod html;
pub(crate) mod page_tags;
pub(crate) mod parse;
mod statement;
pub(crate) mod tag;
mod tree;

pub use combine::PageRules;
pub use directive::{Directive, ImagePreview};
pub use page_tags::PageTags;
pub use statement::{Place, Statement};
