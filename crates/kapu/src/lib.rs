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

mod agent;
mod escape;
mod extensions;
mod group;
#[doc(hidden)]
pub mod internal;
mod matcher;
mod path;
mod policy;
mod profile;
mod records;
mod robots;
mod selection;
mod syntax;
mod verdict;

pub use agent::{Agent, Basis, Claim, Crawler, Purpose};
pub use extensions::{
    CleanParam, ContentSignal, ContentUsage, ContentUse, RequestRate, TimeWindow,
};
pub use group::{AgentLine, Group, Rule};
pub use policy::Policy;
pub use profile::Profile;
pub use robots::Robots;
pub use verdict::{Reason, Verdict};
