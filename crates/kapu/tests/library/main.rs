//! The library through its public interface.

mod agents;
mod census;
mod conformance;
mod diff;
mod differential;
mod exact;
mod extensions;
mod index;
mod profiles;
mod tags;
mod urls;
