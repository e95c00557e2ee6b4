//! Every Rust file opens with a `//!` comment that says what its job is.

use super::assert_none;
use crate::model::Workspace;

fn violations(workspace: &Workspace) -> Vec<String> {
    let mut violations = Vec::new();
    for file in workspace.rust_files() {
        if !file.text.starts_with("//! ") {
            violations.push(format!("{} does not open with //!", file.path));
        }
    }
    violations
}

#[test]
fn every_file_says_what_its_job_is() {
    assert_none(&violations(Workspace::real()));
}

#[test]
fn a_file_without_a_header_is_found() {
    let workspace = Workspace::example(&[
        ("crates/kapu/src/lib.rs", "//! Reads robots.txt.\n"),
        ("crates/kapu/tests/parsing.rs", "// Tests.\nuse kapu::Robots;\n"),
    ]);
    assert_eq!(violations(&workspace), ["crates/kapu/tests/parsing.rs does not open with //!"]);
}
