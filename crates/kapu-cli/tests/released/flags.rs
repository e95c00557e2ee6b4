//! Checks the flags in `flags.toml`.

use std::collections::BTreeMap;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;

use crate::recorded::{self, assert_all_passed};
use crate::sandbox::Sandbox;
use crate::{commands, routes};

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Flag {
    values: Vec<String>,
    default: Option<String>,
}

fn flags_by_command() -> BTreeMap<String, BTreeMap<String, Flag>> {
    recorded::load("flags.toml")
}

#[test]
fn the_help_has_each_flag_with_its_values_and_default() {
    let sandbox = Sandbox::empty();
    let mut results = Vec::new();
    for (command, flags) in flags_by_command() {
        for help_flag in ["-h", "--help"] {
            let arguments = format!("{command} {help_flag}");
            let help = sandbox.run(&arguments);
            results.push(help.check_status(0).with_context(|| format!("kapu {arguments}")));
            for (name, flag) in &flags {
                let result = check_help(&help.stdout, name, flag);
                results.push(result.with_context(|| format!("kapu {arguments}: {name}")));
            }
        }
    }
    assert_all_passed(results);
}

fn check_help(help: &str, name: &str, flag: &Flag) -> Result<()> {
    let entry = help_entry(help, name).context("it is not listed")?;
    for value in &flag.values {
        ensure!(entry.contains(value), "the value {value} is not listed");
    }
    if let Some(released) = &flag.default {
        let default = stated_default(&entry).context("no default is given")?;
        // A `/` parts the name from the version in `kapu/0.1.0`.
        let mut words = default.split([' ', ',', ';', '/']);
        ensure!(words.any(|word| word == released), "the default is {default}, not {released}");
    }
    Ok(())
}

/// What the help says about one flag, joined into one line.
fn help_entry(help: &str, name: &str) -> Option<String> {
    let mut lines = help.lines().skip_while(|line| flag_listed_on(line) != Some(name));
    let first_line = lines.next()?;
    let other_lines = lines.take_while(|line| flag_listed_on(line).is_none());
    let mut words: Vec<&str> = first_line.split_whitespace().collect();
    words.extend(other_lines.flat_map(str::split_whitespace));
    Some(words.join(" "))
}

/// `--format` for the line `      --format <FORMAT>  …`, also if a short form comes first.
fn flag_listed_on(line: &str) -> Option<&str> {
    /// Long flags line up after the room for a short form.
    const LONG_FLAG_COLUMN: usize = "  -h, ".len();
    let first_word = line.get(LONG_FLAG_COLUMN..)?.split(' ').next()?;
    first_word.starts_with("--").then_some(first_word)
}

/// `text` for an entry with `[default: text]`.
fn stated_default(entry: &str) -> Option<&str> {
    let (_, rest) = entry.split_once("[default: ")?;
    let (default, _) = rest.split_once(']')?;
    Some(default)
}

#[test]
fn each_flag_and_each_of_its_values_is_used_in_some_case() {
    for (command, flags) in flags_by_command() {
        let mut runs: Vec<String> =
            commands::cases(&command).into_iter().map(|case| case.run).collect();
        if command == "serve" {
            runs.extend(routes::cases().into_iter().filter_map(|case| case.serve));
        }
        let is_used =
            |words: &str| runs.iter().any(|run| format!("{run} ").contains(&format!(" {words} ")));
        for (name, flag) in flags {
            assert!(is_used(&name), "no case of {command} has {name}");
            for value in flag.values {
                let words = format!("{name} {value}");
                assert!(is_used(&words), "no case of {command} has {words}");
            }
        }
    }
}
