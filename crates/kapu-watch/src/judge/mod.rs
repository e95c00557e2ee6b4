//! Compares a look with a site's accepted state. Nothing here fetches or stores.
//!
//! Each of `file`, `rules`, `expectations`, `sitemaps` and `pages` finds the problems of its
//! kinds. `incidents` makes events of those that two tries in a row have found.

mod case;
mod expectations;
mod file;
mod incidents;
mod pages;
mod rules;
mod sitemaps;
mod steps;

pub use incidents::{Suspicions, event_of_network};
pub use steps::{Judgement, judge};
