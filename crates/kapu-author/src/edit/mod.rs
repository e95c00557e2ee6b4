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

mod advice;
mod audience;
mod cause;
mod editor;
mod intent;
mod invalid_value;
mod path_doubt;
mod path_guess;
mod pattern;
mod reach;
mod request;
mod rewrite;
mod setting;
mod undo;
mod values;
mod verify;
mod who;

pub use advice::{is_warning, warning_on_name};
pub use editor::{Edited, edit};
pub use invalid_value::InvalidValue;
pub use path_doubt::doubt_about_path;
pub use path_guess::{PathGuess, is_file_type};
pub use request::Request;
pub use values::{has_host, is_separator, parse_delay, parse_path, parse_signal, parse_sitemap};
pub use who::{Who, is_list, split_outside_brackets};
