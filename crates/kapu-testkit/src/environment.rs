//! The environment variables without which some tests are skipped.

use std::ffi::OsString;
use std::io::{self, Write};
use std::{env, thread};

/// The value of a variable that a test needs. Without one, says that the test is skipped.
pub fn setting(variable: &str) -> Option<OsString> {
    match env::var_os(variable) {
        Some(value) if !value.is_empty() => Some(value),
        _ => {
            report_skipped_test(variable);
            None
        }
    }
}

fn report_skipped_test(variable: &str) {
    // The test runner names each thread after its test.
    let thread = thread::current();
    let test = thread.name().unwrap_or("test");
    let note = format!("SKIPPED {test}: {variable} is not set\n");
    // Unlike `eprintln!`, this is not swallowed when the test passes.
    io::stderr().write_all(note.as_bytes()).unwrap();
}
