//! What the fuzz targets share.

mod archive;
mod configuration;
mod parts;

pub use archive::zip_of;
pub use configuration::{check_lines, has_whole_apache_regexes};
pub use parts::{lines_of, parts};
