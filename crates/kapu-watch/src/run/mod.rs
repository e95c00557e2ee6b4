//! Looks at every site again and again, and delivers the events.
//!
//! Each site has a task of its own, so one that stalls holds up no other. Each receiver has one
//! too, which takes its events from the outbox.

mod attempt;
mod delivery;
mod network;
mod output;
mod schedule;
mod shared_store;
mod visit;
mod watcher;

pub use output::Output;
pub use watcher::{Rounds, Watcher, take_first_looks};
