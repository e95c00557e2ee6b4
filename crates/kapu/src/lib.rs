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

mod agent;
mod census;
mod diff;
mod escape;
mod exact;
mod explanation;
mod extensions;
mod group;
#[doc(hidden)]
pub mod internal;
mod matcher;
mod names;
mod path;
mod policy;
mod profile;
mod records;
mod robots;
mod roster;
mod selection;
mod status;
mod superseded;
pub mod syntax;
#[cfg(feature = "tags")]
pub mod tags;
mod vector;
mod verdict;
mod work;

pub use agent::{Agent, Basis, Claim, Crawler, Purpose};
pub use diff::{Diff, OtherChange, SharedChange, WholeSite};
pub use exact::{Access, Change, Comparison, Outcome};
pub use explanation::{Decision, Explanation, GroupChoice, RuleMatch};
pub use extensions::{
    CleanParam, ContentSignal, ContentUsage, ContentUse, RequestRate, TimeWindow,
};
pub use group::{AgentLine, Group, Rule};
pub use matcher::Alias;
pub use names::UnknownName;
pub use policy::Policy;
pub use profile::Profile;
pub use robots::Robots;
pub use roster::{AgentClass, ClassMember};
pub use status::{FetchOutcome, Guidance};
pub use verdict::{Reason, Verdict};
pub use work::{Undecided, WorkBudget};
