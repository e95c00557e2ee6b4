//! Replays access logs against a robots.txt, in bounded memory.
//!
//! ```
//! use kapu::Robots;
//! use kapu_logs::{Analysis, Options};
//!
//! let options = Options::new(Robots::parse(b"User-agent: *\nDisallow: /cart/"));
//! let log = r#"192.0.2.1 - - [01/Jan/2026:10:00:00 +0000] "GET /cart/1 HTTP/1.1" 200 9 "-" "GPTBot""#;
//!
//! let mut analysis = Analysis::new(&options);
//! analysis.read(log.as_bytes())?;
//! let report = analysis.finish();
//! assert_eq!(report.crawlers[0].agent, "GPTBot");
//! assert_eq!(report.crawlers[0].violations, 1);
//! # std::io::Result::Ok(())
//! ```
//!
//! This crate is internal to kapu, and may change in any release.

mod analysis;
mod budget;
mod crawler;
mod crawlers;
mod draft;
mod format;
mod identify;
mod lines;
mod options;
mod pace;
mod ranges;
pub mod report;
mod suggestions;
mod time_span;
mod top_counter;
mod violations;

pub use analysis::Analysis;
pub use format::{Template, TemplateError, parse_time};
pub use identify::identify;
pub use options::Options;
pub use ranges::{Ranges, RangesError};
