//! kapu-api and the crates that it depends on use no I/O and no clock, so they run in a browser.
//! Neither does kapu-politeness, so that it can go by another machine's clock.
//!
//! They may read from a `Read` that the caller hands over, and work with a time that it gives.

use std::collections::BTreeSet;

use super::assert_none;
use crate::model::{Module, Package, Workspace, expand_import};

/// These, and everything within them.
const FORBIDDEN_PATHS: &[&str] = &[
    "dbg",
    "eprint",
    "eprintln",
    "jiff::Timestamp::now",
    "jiff::Zoned::now",
    "jiff::tz::TimeZone::system",
    "print",
    "println",
    "std::env",
    "std::fs",
    "std::io::stderr",
    "std::io::stdin",
    "std::io::stdout",
    "std::net::TcpListener",
    "std::net::TcpStream",
    "std::net::ToSocketAddrs",
    "std::net::UdpSocket",
    "std::os",
    "std::process",
    "std::thread",
    "std::time::Instant",
    "std::time::SystemTime::now",
];

/// The one exception. `PageRules::is_indexable` reads the clock, and is released API. These crates
/// must call `noindex_at` in its place.
const FILE_OF_IS_INDEXABLE: &str = "crates/kapu/src/tags/combine.rs";

/// Methods of `Path`, `SystemTime`, `Url` and `PageRules` that ask the system.
const FORBIDDEN_METHODS: &[&str] = &[
    "canonicalize",
    "elapsed",
    "exists",
    "is_dir",
    "is_file",
    "is_indexable",
    "read_dir",
    "socket_addrs",
];

/// Other people's crates that do no I/O, as kapu calls them. Check a crate before adding it here.
const CRATES_WITHOUT_IO: &[&str] = &[
    "brotli-decompressor",
    "base64",
    "bzip2",
    "calamine",
    "chardetng",
    "crc32fast",
    "csv",
    "encoding_rs",
    "encoding_rs_io",
    "flate2",
    "fluent-bundle",
    "html5gum",
    "http",
    "httpdate",
    "icu_calendar",
    "icu_datetime",
    "icu_decimal",
    "icu_list",
    "icu_locale_core",
    "jiff",
    "memchr",
    "percent-encoding",
    "quick-xml",
    "serde",
    "serde_json",
    "serde_path_to_error",
    "strsim",
    "strum",
    "thiserror",
    "toml",
    "toml_parser",
    "ts-rs",
    "url",
    "wide",
    "zip",
    "zstd",
];

fn violations(workspace: &Workspace) -> Vec<String> {
    let mut violations = BTreeSet::new();
    for package in crates_without_io(workspace) {
        let name = &package.manifest.name;
        for dependency in &package.manifest.dependencies {
            let is_ours = workspace.package(dependency).is_some();
            if !is_ours && !CRATES_WITHOUT_IO.contains(&dependency.as_str()) {
                violations.insert(format!("{name} depends on {dependency}, which may do I/O"));
            }
        }
        for module in &package.modules {
            violations.extend(violations_in(module));
        }
    }
    violations.into_iter().collect()
}

fn crates_without_io(workspace: &Workspace) -> Vec<&Package> {
    let mut names = BTreeSet::new();
    let mut pending = vec![workspace.package("kapu-api").expect("kapu-api is found")];
    pending.extend(workspace.package("kapu-politeness"));
    let mut packages = Vec::new();
    while let Some(package) = pending.pop() {
        if names.insert(&package.manifest.name) {
            packages.push(package);
            let dependencies = &package.manifest.dependencies;
            pending.extend(dependencies.iter().filter_map(|name| workspace.package(name)));
        }
    }
    packages
}

fn violations_in(module: &Module) -> Vec<String> {
    let file = &module.file;
    let mut violations = Vec::new();
    for path in &module.mentions.paths {
        let full_path = expand_import(module, &path.value).join("::");
        let is_exception =
            file == FILE_OF_IS_INDEXABLE && full_path == "std::time::SystemTime::now";
        if is_forbidden(&full_path) && !is_exception {
            violations.push(format!("{file}:{}: uses {full_path}", path.line));
        }
    }
    for method in &module.mentions.methods {
        if FORBIDDEN_METHODS.contains(&method.value.as_str()) {
            violations.push(format!("{file}:{}: calls .{}()", method.line, method.value));
        }
    }
    violations
}

fn is_forbidden(path: &str) -> bool {
    FORBIDDEN_PATHS
        .iter()
        .any(|&forbidden| path == forbidden || path.starts_with(&format!("{forbidden}::")))
}

#[test]
fn answers_need_no_io_and_no_clock() {
    assert_none(&violations(Workspace::real()));
}

#[test]
fn io_and_the_clock_are_found_however_they_are_imported() {
    let source = r#"use std::io::{self, Read};
        use std::time::SystemTime as Time;
        fn read_file() { std::fs::read("robots.txt"); }
        fn read_input() -> impl Read { io::stdin() }
        fn stamp() -> String { format!("{:?}", Time::now()) }
        fn age(fetched: Time) { println!("{:?}", fetched.elapsed()); }
    "#;
    let workspace = Workspace::example(&[("crates/kapu-api/src/lib.rs", source)]);
    assert_eq!(
        violations(&workspace),
        [
            "crates/kapu-api/src/lib.rs:3: uses std::fs::read",
            "crates/kapu-api/src/lib.rs:4: uses std::io::stdin",
            "crates/kapu-api/src/lib.rs:5: uses std::time::SystemTime::now",
            "crates/kapu-api/src/lib.rs:6: calls .elapsed()",
            "crates/kapu-api/src/lib.rs:6: uses println",
        ]
    );
}

#[test]
fn io_is_found_in_a_dependency_but_not_in_its_tests_or_in_other_crates() {
    let api_manifest = "
        package.name = 'kapu-api'
        dependencies.kapu-author.workspace = true
        dependencies.reqwest = '0.13'
    ";
    let author_source = "use std::env;
        #[cfg(test)]
        mod tests { use std::fs; }
    ";
    let workspace = Workspace::example(&[
        ("crates/kapu-api/Cargo.toml", api_manifest),
        ("crates/kapu-author/src/lib.rs", author_source),
        ("crates/kapu-logs/src/lib.rs", "use std::fs;"),
    ]);
    assert_eq!(
        violations(&workspace),
        [
            "crates/kapu-author/src/lib.rs:1: uses std::env",
            "kapu-api depends on reqwest, which may do I/O",
        ]
    );
}
