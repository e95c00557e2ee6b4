//! Seeded files and URLs, over alphabets small enough that rules often match the URLs.
//!
//! A choice that is listed several times is picked that much more often.

mod awkward;
mod costly;
mod random;
mod rules;
mod urls;

pub use awkward::{AWKWARD_AGENTS, awkward_file, awkward_url};
pub use costly::{explosive_pair, large_site};
pub use random::{pick, word};
pub use rules::{rule, star_group, without_line};
pub use urls::{all_paths, urls_near_rules};
