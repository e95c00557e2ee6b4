//! Where a request came from, and whether that is really the crawler whose name it bears.

mod client;
mod dns;
mod domains;
mod json_strings;
mod ranges;
mod resolver;
mod verifier;

pub(crate) use client::Client;
pub use dns::{LookupFailed, Resolver};
pub use ranges::{Networks, Ranges, RangesError};
pub use resolver::{NetworkResolver, ResolverError};
pub(crate) use verifier::{Authenticity, Credentials, Verifier};
