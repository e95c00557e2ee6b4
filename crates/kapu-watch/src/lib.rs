//! Watches sites for what takes them out of search.
//!
//! This crate is internal to kapu, and may change in any release.

pub mod alert;
mod event;

pub use event::{ALL_SITES, Event, Kind, Severity};
