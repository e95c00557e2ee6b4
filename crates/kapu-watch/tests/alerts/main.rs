//! The senders of alerts, against receivers on loopback.

#[cfg(unix)]
mod command;
mod mail;
mod styles;
mod support;
mod tables;
mod webhook;
