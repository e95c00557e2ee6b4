//! A program written against release 2f131c7, which uses every public item of `kapu-fetch`.
//!
//! It stays for good: if it no longer compiles or passes, a change has broken the programs of
//! users. Types are spelt out so that they are held too. A later release may add items, variants,
//! fields and trait implementations, and may reword an error.

mod cache;
mod fetcher;
mod gate;
mod shop;
mod traits;
mod transport;
