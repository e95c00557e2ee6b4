//! Compares a look with a site's accepted state. Nothing here fetches or stores.
//!
//! Each of `file`, `rules`, `expectations`, `sitemaps` and `pages` finds the problems of its
//! kinds. `incidents` makes events of those that pass their `confirmation`.

mod case;
mod comparison;
mod confirmation;
mod expectations;
mod file;
mod incidents;
mod pages;
mod rules;
mod sitemaps;
mod steps;

pub use confirmation::Suspicions;
pub use incidents::event_of_network;
pub use steps::{Judgement, judge};
