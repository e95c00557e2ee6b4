//! The sitemap reader, used as a crawler would use it.

mod cuts;
mod faults;
mod fields;
mod formats;
mod limits;
mod namespaces;
mod real_files;
mod support;
mod walk;
