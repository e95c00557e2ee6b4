//! A built site, read as a static host would serve it.

mod base;
mod file_names;
mod headers;
mod host_file;
mod listing;
mod redirects;
mod route;
mod route_table;
mod server;

pub use listing::FolderError;
pub use server::FolderSite;
