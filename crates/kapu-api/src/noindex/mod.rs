//! Writes what keeps pages out of search, and proves that search engines can see it.
//!
//! A noindex is a tag in the page or a header of its response. A crawler must fetch the page to see
//! either, so a Disallow for the same URLs undoes it.

mod advice;
mod agents;
mod headers_file;
mod notes;
mod obstacles;
mod regex;
mod request;
mod snippet;
mod target;

pub use obstacles::{Obstacle, Visibility};
pub use request::{NoindexRequest, NoindexResponse, run};
pub use target::Target;
