//! Walks a site as one crawler would.
//!
//! `run` has the steps in their order: `robots_files`, `sitemaps`, `crawl` and `conclusion`. They
//! share an `Auditor`, and hand what they see to its `Recorder`.

mod auditor;
mod conclusion;
mod crawl;
mod origins;
mod pages;
mod recorder;
mod robots_files;
mod run;
mod sitemaps;

pub use crawl::Progress;
pub use run::audit;
