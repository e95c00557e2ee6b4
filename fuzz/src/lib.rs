//! What the fuzz targets share.

mod configuration;
mod parts;

pub use configuration::{check_lines, has_whole_apache_regexes};
pub use parts::{lines_of, parts};
