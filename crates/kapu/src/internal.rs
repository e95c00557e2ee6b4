//! What the other kapu crates share with this one. It may change in any release.

pub use crate::agent::header_products;
pub use crate::census::{Standing, standings, values};
pub use crate::diff::{diff, diff_outside};
pub use crate::escape::escape_invalid_utf8;
pub use crate::exact::{Pruner, access, compare, find_url};
pub use crate::extensions::is_well_formed;
pub use crate::matcher::Alias;
pub use crate::path::has_http_scheme;
pub use crate::policy::{
    RuleMatch, blanket_line, crawled_path, matching_rules, memory_size, setting_lines,
};
pub use crate::roster::{Class, classes};
pub use crate::selection::names;
pub use crate::syntax::{Body, Directive, Key, Leniency, Line, Lines, decode_utf16};
#[cfg(feature = "tags")]
pub use crate::tags::html::{Tag, start_tags};
pub use crate::work::Work;
