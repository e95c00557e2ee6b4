//! Replays access logs against a robots.txt, in bounded memory.
//!
//! This crate is internal to kapu, and may change in any release.

mod analysis;
mod budget;
mod crawler;
mod format;
mod identify;
mod lines;
mod ranges;
pub mod report;
mod top;

pub use analysis::{Analysis, Options};
pub use format::{Template, parse_time};
pub use identify::identify;
pub use ranges::Ranges;
