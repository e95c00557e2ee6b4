//! A program written against the first stable release of `kapu-sitemap`, which uses every stable
//! item.
//!
//! It stays for good: if it no longer compiles or passes, a change has broken the programs of
//! users. Types are spelt out so that they are held too. A later release may add items, variants,
//! fields and trait implementations, and may reword a fault.

mod reader;
mod traits;
mod walk;
