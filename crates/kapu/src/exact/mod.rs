//! Answers about all URLs at once.
//!
//! Read as text, a pattern is its own *generic word*: it holds the wildcard byte, which only a
//! wildcard can match. So whatever matches that word matches all that the pattern does, and one
//! call to the ordinary matcher settles a question about infinitely many URLs.
//!
//! A verdict differs between two lists when an entry of one and a contrary entry of the other both
//! decide some URL. [`compare`] picks the pairs that might, and [`overlap`] looks for that URL.

mod compare;
mod example;
mod overlap;
mod pruner;
mod search;
mod view;

pub(crate) use compare::compare_outside;
pub use compare::{Change, Comparison, Outcome, compare};
pub use pruner::Pruner;
pub use search::{Access, access, find_url};
