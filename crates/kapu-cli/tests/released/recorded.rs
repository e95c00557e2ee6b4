//! Reads the files that were recorded from the release.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use anyhow::Result;
use serde::Deserialize;
use serde::de::DeserializeOwned;

/// The content of `names.toml`.
#[derive(Deserialize)]
pub struct Names {
    pub lint_rules: Vec<String>,
    pub audit_findings: Vec<String>,
    pub presets: Vec<String>,
    pub profiles: Vec<String>,
    pub purposes: Vec<String>,
    pub crawlers: Vec<String>,
}

pub static NAMES: LazyLock<Names> = LazyLock::new(|| load("names.toml"));

/// Whether `text` names a lint rule or an audit finding that came after the release.
/// Text such as `Disallow: /cart/`, which some outputs also call a rule, is no such name.
pub fn is_later_rule(text: &str) -> bool {
    let is_name_character = |c: char| c.is_ascii_lowercase() || c.is_ascii_digit() || c == '-';
    let is_name = !text.is_empty() && text.chars().all(is_name_character);
    let mut released = NAMES.lint_rules.iter().chain(&NAMES.audit_findings);
    is_name && !released.any(|name| name == text)
}

/// Where a recorded file is, such as `inputs/robots.txt`.
pub fn path(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/released").join(name)
}

/// The bytes of a file in `inputs/`.
pub fn input(name: &str) -> Vec<u8> {
    fs::read(path("inputs").join(name)).unwrap_or_else(|error| panic!("{name}: {error}"))
}

pub fn load<T: DeserializeOwned>(name: &str) -> T {
    let text = fs::read_to_string(path(name)).unwrap_or_else(|error| panic!("{name}: {error}"));
    toml::from_str(&text).unwrap_or_else(|error| panic!("{name}: {error}"))
}

/// The `[[case]]` tables of a file.
pub fn cases<T: DeserializeOwned>(name: &str) -> Vec<T> {
    #[derive(Deserialize)]
    struct CaseFile<T> {
        case: Vec<T>,
    }
    load::<CaseFile<T>>(name).case
}

/// Panics with every failure, so that one run shows all that a change has broken.
pub fn assert_all_passed(results: impl IntoIterator<Item = Result<()>>) {
    let errors = results.into_iter().filter_map(Result::err);
    let failures: Vec<String> = errors.map(|error| format!("{error:#}")).collect();
    assert!(failures.is_empty(), "kapu differs from its release:\n\n{}\n", failures.join("\n\n"));
}
