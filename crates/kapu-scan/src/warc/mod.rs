//! Reads WARC files. Damage costs the records that it touches, and no others.
//!
//! A record is a head, a block of the length that the head declares, and two line ends:
//!
//! ```text
//! WARC/1.1
//! WARC-Type: response
//! WARC-Target-URI: https://example.com/robots.txt
//! Content-Length: 26
//!
//! HTTP/1.1 404 Not Found
//! ```

mod boundary;
#[cfg(test)]
mod boundary_tests;
mod head;
mod responses;
#[cfg(test)]
mod tests;

pub(crate) use boundary::{has_boundaries, records_in};
pub(crate) use responses::Responses;
