//! When a crawler asks for robots.txt again, what it goes by meanwhile, and when its turn comes.
//!
//! ```
//! use std::time::{Duration, SystemTime};
//! use kapu::{Agent, FetchOutcome, Guidance};
//! use kapu_politeness::{Answer, FileState, Moment};
//!
//! let now = Moment::from_micros(0);
//! let headers = http::HeaderMap::new();
//! let outcome = FetchOutcome::Status(503);
//! let answer = Answer { outcome, headers: &headers, date: SystemTime::UNIX_EPOCH };
//!
//! let state = FileState::after(None, answer, now);
//! assert_eq!(state.guidance(Agent::new("ExampleBot")), Guidance::DisallowAll);
//! assert_eq!(state.fresh_until(), now + Duration::from_mins(1));
//! ```
//!
//! A [`FileState`] stands for one origin's file, and [`Turns`] for one host's pace. Neither does
//! I/O or reads a clock, and both can be stored. So the same code decides in memory, in Redis and
//! in the watcher's history. Their serialized form is a stored format: add to it, with defaults.
//!
//! This crate is internal to kapu, and may change in any release.

mod file_state;
mod freshness;
mod moment;
mod pace;
mod turn;
mod turns;

pub use file_state::{Answer, FileState};
pub use freshness::retry_after;
pub use moment::{ClockShift, Moment};
pub use pace::{Pace, delay_asked_by, pause_asked_by};
pub use turn::Turn;
pub use turns::{Turns, Wait};
