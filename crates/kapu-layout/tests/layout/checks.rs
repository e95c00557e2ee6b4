//! The rules, one to a file.

mod catalogue_use;
mod dependency_direction;
mod file_headers;
mod flags;
mod hidden_items;
mod import_cycles;
mod no_io;
mod string_errors;
mod unpacking;

/// Fails with one violation on each line.
#[track_caller]
fn assert_none(violations: &[String]) {
    assert!(violations.is_empty(), "\n{}\n", violations.join("\n"));
}
