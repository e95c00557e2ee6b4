//! Against servers on loopback, or a stub where an address must not be connected to.

mod caching;
mod fetching;
mod hostile;
mod pacing;
mod support;
