//! Tests against servers on loopback, or against a stub where nothing may be connected to.

mod broken_bodies;
mod caching;
mod fetching;
#[cfg(feature = "redis")]
mod fleets;
mod hostile;
mod local_failures;
mod outages;
mod pacing;
mod packed_bodies;
mod queues;
mod redirects;
mod stub;
mod support;
