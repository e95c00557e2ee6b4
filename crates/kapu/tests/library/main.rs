//! The library through its public interface.

mod agent_classes;
mod agents;
mod budget;
mod conformance;
mod diff;
mod differential;
mod explanation;
mod extensions;
mod matcher;
mod names;
mod profiles;
mod proofs;
mod summary;
mod syntax;
#[cfg(feature = "tags")]
mod tags;
mod urls;
mod verdicts;
