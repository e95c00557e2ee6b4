//! The compiled half of `kapu.Gate`, `kapu.aio.Gate` and the Scrapy add-on: kapu-fetch's gate.
//!
//! It runs on threads of its own, which never call into Python, since they may outlive it. A
//! question becomes a [`Job`], and one Python thread hands the answers to those who wait.

mod background;
mod download;
mod job;
mod native_gate;
mod outcome;
mod site;
mod slot;
mod tray;

pub use background::Background;
pub use download::Download;
pub use job::Job;
pub use native_gate::NativeGate;
pub use site::Site;
pub use slot::Slot;
