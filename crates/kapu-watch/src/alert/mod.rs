//! Sends events by webhook, by mail or to a command.
//!
//! A [`Receiver`] makes one try at a time. Storing and retrying are up to its caller.
//!
//! No error quotes what a receiver says, beyond a status or an exit code. A server or a script may
//! echo a secret in any encoding, so no filter could be trusted to remove it.

mod command;
mod error;
mod mail;
mod notice;
mod receiver;
mod relay;
mod settings;
mod smtp;
mod style;
mod webhook;

pub use error::{Delivered, InvalidAlert, Undelivered};
pub use receiver::Receiver;
