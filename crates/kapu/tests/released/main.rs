//! A program written against release 2f131c7, which uses every public item of `kapu`.
//!
//! It stays for good: if it no longer compiles or passes, a change has broken the programs of
//! users. Types are spelt out so that they are held too. A later release may add items, variants,
//! trait implementations and crawlers, and may reword an error.

mod agents;
mod extensions;
mod names;
mod proofs;
mod status;
#[cfg(feature = "tags")]
mod tags;
mod traits;
mod verdicts;
