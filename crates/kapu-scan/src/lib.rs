//! From WARC files to a table of what each robots.txt says.
//!
//! A [`Reader`] turns one input into [`Capture`]s, and [`Rows`] turns those into Arrow batches.
//!
//! ```
//! use kapu_scan::{Reader, Rows, Settings};
//!
//! let file = &b"User-agent: GPTBot\nDisallow: /\n"[..];
//! let mut captures = Vec::new();
//! Reader::new("robots.txt", file)?.fill(&mut captures)?;
//!
//! let rows = Rows::new(&Settings::new(&["GPTBot".into()], false)?, &captures);
//! assert_eq!(rows.batch.num_rows(), 1);
//! assert_eq!(rows.tally.agents[0].none, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! With the feature `parquet`, the module `job` does so for many inputs on all cores.
//!
//! This crate is internal to kapu, and may change in any release.

mod capture;
mod chunked;
mod digest;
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
pub use reader::{OpenError, Reader};
pub use rows::Rows;
pub use settings::{Settings, SettingsError};
pub use tally::{AgentTally, Tally};
