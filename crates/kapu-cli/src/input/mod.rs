//! Reading what users hand over.

mod robots_file;
mod source;
mod url_list;

pub use source::Source;
pub use url_list::UrlList;
