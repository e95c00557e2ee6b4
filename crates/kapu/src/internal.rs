//! What the other kapu crates share with this one. It may change in any release.

pub use crate::diff::diff;
pub use crate::exact::{access, compare, find_url};
pub use crate::matcher::Alias;
pub use crate::policy::{RuleMatch, crawled_path, matching_rules};
pub use crate::roster::{Class, classes};
pub use crate::syntax::{Body, Directive, Key, Leniency, Line, Lines, decode_utf16};
pub use crate::work::Work;
