//! Whatever judges or changes the text of a robots.txt.
//!
//! ```
//! use kapu_author::lint::{Safety, Selection, fix, lint};
//!
//! let file = b"User-agent: *\nDisalow: /cart/\n";
//! let findings = lint(file, &Selection::default());
//! assert_eq!(findings[0].help.to_string(), "write `Disallow`");
//!
//! let fixed = fix(file, &Selection::default(), Safety::Safe)?;
//! assert_eq!(fixed.bytes, b"User-agent: *\nDisallow: /cart/\n");
//! # Ok::<(), kapu_author::Refusal>(())
//! ```
//!
//! This crate is internal to kapu, and may change in any release. Verdicts and proofs come from
//! the `kapu` crate.

mod agent_name;
mod block_lines;
mod comment;
mod document;
pub mod edit;
mod format;
pub mod lint;
pub mod lookalike;
mod minimize;
mod other_kind;
pub mod preset;
mod proof;
mod refusal;
mod sample_url;
pub mod shop_pages;
mod text_edit;

pub use document::{readable_spelling, what_else_it_is};
pub use format::format;
pub use minimize::minimize;
pub use other_kind::OtherKind;
pub use refusal::Refusal;
