//! From WARC files to a table of what each robots.txt says.
//!
//! A [`Reader`] turns one input into [`Capture`]s, and [`Rows`] turns those into Arrow batches.
//! [`job`] does so for many inputs on all cores, and writes Parquet.
//!
//! This crate is internal to kapu, and may change in any release.

mod capture;
mod fields;
#[cfg(feature = "parquet")]
pub mod job;
mod reader;
mod response;
mod rows;
mod settings;
mod tally;
mod warc;

pub use capture::{Capture, Content};
pub use reader::Reader;
pub use rows::Rows;
pub use settings::Settings;
pub use tally::{AgentTally, Tally};

/// How much of one record or body is read.
const MOST_BYTES: usize = 8 << 20;
