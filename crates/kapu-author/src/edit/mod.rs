//! Changes a file from intent, and proves that nothing else moved.
//!
//! ```
//! use kapu_author::edit::{Request, Who, edit};
//!
//! let request = Request { block: vec![Who::parse("GPTBot")?], ..Request::default() };
//! let edited = edit(b"User-agent: *\nAllow: /\n", &request)?;
//! assert_eq!(edited.bytes, b"User-agent: GPTBot\nDisallow: /\n\nUser-agent: *\nAllow: /\n");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! A [`Request`] is split into intents, such as "block these". `rewrite` carries out each in a few
//! small steps, and `verify` then judges the result by comparing it with the old file over all
//! URLs. So the steps need not foresee every odd file: a wrong result is refused.

mod audience;
mod editor;
mod intent;
mod invalid_value;
mod request;
mod rewrite;
mod setting;
mod values;
mod verify;
mod who;

pub use editor::{Edited, edit};
pub use invalid_value::InvalidValue;
pub use request::Request;
pub use values::{parse_delay, parse_path, parse_signal, parse_sitemap};
pub use who::{Who, crawlers_for, is_list};
