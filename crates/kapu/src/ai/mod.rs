//! What a site says may be done with one response: training, AI input and search.
//!
//! ```
//! use kapu::ai::{Source, Use};
//!
//! let agent = kapu::Agent::new("ExampleBot");
//! let file = b"User-agent: *\nContent-Signal: search=yes, ai-train=yes\n";
//! let policy = kapu::Robots::parse(file).policy_for(agent);
//!
//! let headers = [("Content-Usage", "train-ai=n")];
//! let preferences = policy.ai_preferences(agent, "/story", headers, None);
//!
//! assert_eq!(preferences.allows(Use::Training), Some(false));
//! assert_eq!(preferences.allows(Use::Search), Some(true));
//! assert_eq!(preferences.allows(Use::AiInput), None);
//!
//! let statement = preferences.decided_by(Use::Training).unwrap();
//! assert_eq!(statement.source(), Source::ContentUsageHeader);
//! ```
//!
//! It reads Content-Signal and Content-Usage in robots.txt and in headers, TDMRep's header and tag,
//! and `noai` in X-Robots-Tag and meta robots. `docs/ai-preferences.md` says what each means.

mod directives;
mod file;
mod headers;
mod page;
mod preferences;
mod response;
mod signals;
mod statement;
mod tdmrep;
mod warning;

pub use preferences::Preferences;
pub use statement::{Source, Statement, Use};
pub use warning::{Warning, WarningKind};
