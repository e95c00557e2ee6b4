//! What kapu's tests and benchmarks share. Nothing here depends on kapu, so it can judge it.

mod data;
pub mod generate;
mod oracle;
mod server;

pub use data::{Data, RealCheck, RealFile};
pub use oracle::Google;
pub use server::{Reply, Request, Server};

use std::ffi::OsString;
use std::io::Write;

/// The value of a variable that a test needs. Without one, says that the test is skipped.
pub fn setting(variable: &str) -> Option<OsString> {
    let value = std::env::var_os(variable).filter(|value| !value.is_empty());
    if value.is_none() {
        let thread = std::thread::current();
        let note = format!("SKIPPED {}: {variable} is not set\n", thread.name().unwrap_or("test"));
        // Unlike `eprintln!`, this is not swallowed when the test passes.
        std::io::stderr().write_all(note.as_bytes()).unwrap();
    }
    value
}
