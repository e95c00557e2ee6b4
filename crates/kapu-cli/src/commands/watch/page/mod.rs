//! The read-only page of a running watcher, and its metrics.

mod frame;
mod metrics;
mod overview;
mod routes;
mod site;
mod text_diff;

pub use routes::PageArgs;
