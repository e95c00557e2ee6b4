//! Reads robots.txt the way each crawler does, and says why.
//!
//! ```
//! let robots = kapu::Robots::parse(b"User-agent: *\nDisallow: /cart/\n");
//! let policy = robots.policy("Googlebot");
//! assert!(policy.is_allowed("https://example.com/about"));
//!
//! let verdict = policy.check("/cart/1");
//! assert!(!verdict.is_allowed());
//! assert_eq!(verdict.rule().map(|rule| rule.line()), Some(2));
//! ```
//!
//! A [`Robots`] is a parsed file. A [`Policy`] is what that file means for one [`Agent`] under one
//! [`Profile`]; keep it to check many URLs. Nothing here does I/O, fails or panics on any input.
//!
//! [`Robots::diff`], [`Policy::compare`], [`Policy::access`] and [`Policy::find_allowed`] answer for
//! **all URLs** at once, by proof. That means every path and query in printable ASCII without
//! space or `#`, as a crawler sends it, except `/robots.txt` itself.
//!
//! # Features
//!
//! | Feature | Adds | Default |
//! |---|---|---|
//! | `tags` | The modules `tags`, for meta robots and X-Robots-Tag, and `ai`, for AI preferences | yes |
//! | `serde` | `Serialize` and `Deserialize` for the enums that have names, such as [`Profile`] | no |

// Each module imports only from those above it. A type gains methods further down: `Robots` is
// defined in `reading`, gets `policy` in `matching`, and gets `diff` in `analysis`.

// Escapes, vectors, names of enums and the work budget.
mod base;

// The quirks of each engine.
mod profile;

// The crawlers.
mod agent;

// From bytes to groups.
mod reading;

// From groups to verdicts.
mod matching;

// Crawl-delay and the other lines that decide no verdict.
mod extensions;

// Answers about all URLs.
mod analysis;

#[cfg(feature = "tags")]
pub mod tags;

#[cfg(feature = "tags")]
pub mod ai;

// These only export what the modules above define.
#[doc(hidden)]
pub mod internal;
pub mod syntax;

pub use agent::Agent;
pub use agent::crawler::{Basis, Claim, Crawler, Purpose};
pub use analysis::agent_class::{AgentClass, ClassMember};
pub use analysis::comparison::{Change, Comparison, Outcome};
pub use analysis::diff::{Diff, SharedChange, WholeSite};
pub use analysis::other_changes::OtherChange;
pub use analysis::search::Access;
pub use base::names::UnknownName;
pub use base::work::{Undecided, WorkBudget};
pub use extensions::clean_param::CleanParam;
pub use extensions::content_signal::{ContentSignal, ContentUse};
pub use extensions::content_usage::ContentUsage;
pub use extensions::pace::{RequestRate, TimeWindow};
pub use matching::compile::Alias;
pub use matching::explanation::{Decision, Explanation, RuleMatch};
pub use matching::group_choice::GroupChoice;
pub use matching::policy::Policy;
pub use matching::verdict::{Reason, Verdict};
pub use profile::Profile;
pub use reading::group::{AgentLine, Group, Rule};
pub use reading::robots::Robots;
pub use reading::status::{FetchOutcome, Guidance};
