//! The library through its public interface.

mod agents;
mod conformance;
mod differential;
mod extensions;
mod index;
mod profiles;
mod urls;
