//! Reading what users hand over.

pub mod network;
mod robots_file;
mod source;
mod url_list;

pub use network::NetworkArgs;
pub use robots_file::RobotsFile;
pub use source::Source;
pub use url_list::UrlList;
