//! Whatever judges or changes the text of a robots.txt.
//!
//! This crate is internal to kapu, and may change in any release. Verdicts and proofs come from
//! the `kapu` crate.

mod document;
pub mod edit;
mod format;
pub mod lint;
mod minimize;
pub mod preset;
mod proof;
mod refusal;
mod splice;
pub mod words;

pub use document::what_else_it_is;
pub use format::format;
pub use minimize::minimize;
pub use refusal::Refusal;
