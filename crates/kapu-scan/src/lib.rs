//! From web archives to a table of what each robots.txt says.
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
//! let settings = Settings::new(&[kapu::Agent::new("GPTBot")])?;
//! let rows = Rows::new(&settings, &captures);
//! assert_eq!(rows.batch.num_rows(), 1);
//! assert_eq!(rows.tally.agents[0].none, 1);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! The module [`job`] does so for many inputs on all cores. Joining the rows into sites is left to
//! DuckDB, with `sites.sql`, or to Spark.
//!
//! This crate is internal to kapu, and may change in any release.

mod address;
mod capture;
mod chunked;
mod digest;
mod fields;
pub mod job;
mod kind;
mod reader;
mod response;
mod rows;
mod script;
mod settings;
mod tables;
mod tally;
mod warc;
mod window;

pub use capture::Capture;
pub use kind::Refusal;
pub use reader::{Damage, OpenError, Reader};
pub use rows::Rows;
pub use settings::{Settings, SettingsError};
pub use tables::{BadRow, RowError, TableError};
pub use tally::{AgentTally, Tally};
