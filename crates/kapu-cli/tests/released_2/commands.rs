//! Runs the cases in `commands.toml`, and the lines of `accepted.txt`.

use std::collections::BTreeMap;
use std::fs;

use anyhow::{Context, Result};
use serde::Deserialize;

use crate::formats::Expected;
use crate::recorded::{self, assert_all_passed};
use crate::sandbox::{DEFAULT_SITE, Sandbox};

/// One run of kapu, and how it must end.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
struct Case {
    /// The site in `sites.toml` that the server plays.
    site: Option<String>,
    /// Files to write first, with their content.
    given: BTreeMap<String, String>,
    /// The arguments of an earlier run, which may end in any way.
    first: Option<String>,
    /// The file that the earlier run's output goes to.
    first_output: Option<String>,
    run: String,
    status: i32,
    output: Option<Expected>,
}

impl Case {
    fn check(&self) -> Result<()> {
        let sandbox = Sandbox::with_inputs(self.site.as_deref().unwrap_or(DEFAULT_SITE));
        for (name, content) in &self.given {
            fs::write(sandbox.path(name), sandbox.fill_in_origin(content))?;
        }
        if let Some(arguments) = &self.first {
            let output = sandbox.run(arguments).stdout;
            if let Some(name) = &self.first_output {
                fs::write(sandbox.path(name), sandbox.fill_in_origin(&output))?;
            }
        }

        let run = sandbox.run(&self.run);
        run.check_status(self.status)?;
        match &self.output {
            Some(expected) => expected.check(&run.stdout),
            None => Ok(()),
        }
    }
}

#[test]
fn each_command_answers_as_it_did() {
    let cases: Vec<Case> = recorded::cases("commands.toml");
    let results =
        cases.iter().map(|case| case.check().with_context(|| format!("kapu {}", case.run)));
    assert_all_passed(results);
}

/// With `--help` at the end, the arguments are parsed and nothing is run.
fn check_accepted(sandbox: &Sandbox, arguments: &str) -> Result<()> {
    let run = sandbox.run(&format!("{arguments} --help"));
    run.check_status(0).with_context(|| format!("kapu {arguments}"))
}

/// The line `a --b={c|d}` stands for `a --b=c` and `a --b=d`.
fn expand(line: &str) -> Vec<String> {
    let Some((start, choices)) = line.split_once('{') else { return vec![line.to_owned()] };
    let choices = choices.trim_end_matches('}').split('|');
    choices.map(|choice| format!("{start}{choice}")).collect()
}

#[test]
fn each_flag_value_and_name_is_accepted() {
    let sandbox = Sandbox::empty();
    let lines = include_str!("accepted.txt").lines();
    let calls = lines.filter(|line| !line.is_empty() && !line.starts_with('#')).flat_map(expand);
    assert_all_passed(calls.map(|arguments| check_accepted(&sandbox, &arguments)));
}

#[test]
fn the_help_flag_does_not_hide_a_mistake() {
    let sandbox = Sandbox::empty();
    for arguments in ["nonsense", "logs --nonsense", "logs --table nonsense", "rule nonsense"] {
        assert!(check_accepted(&sandbox, arguments).is_err(), "kapu {arguments}");
    }
}
