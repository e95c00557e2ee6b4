//! The `kapu` command. It presents what the libraries decide.

mod commands;
mod config;
mod input;
mod output;

use std::io;
use std::process::ExitCode;

use anyhow::Result;
use clap::{Args, FromArgMatches, Subcommand};

use commands::Command;
use input::NetworkArgs;

const OFFLINE_COMMANDS: [&str; 4] = ["completions", "man", "new", "rule"];

const AFTER_HELP: &str = "\
Examples:
  kapu check /cart/1 --robots robots.txt
  kapu lint https://example.com
  kapu serve

Exit status: 0 fine, 1 the answer is no, 2 could not do the job, 3 undecided.";

/// The commands and their flags.
fn interface() -> clap::Command {
    let add_network = |command: clap::Command| match OFFLINE_COMMANDS.contains(&command.get_name())
    {
        true => command,
        false => NetworkArgs::augment_args(command),
    };
    Command::augment_subcommands(clap::Command::new("kapu"))
        .mut_subcommands(add_network)
        .about("Says what each crawler will do with a robots.txt, and why")
        .after_help(AFTER_HELP)
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true)
}

/// How a command ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Answer {
    Yes = 0,
    No = 1,
    CouldNot = 2,
    Undecided = 3,
}

fn main() -> ExitCode {
    match run() {
        Ok(answer) => ExitCode::from(answer as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            ExitCode::from(Answer::CouldNot as u8)
        }
    }
}

fn run() -> Result<Answer> {
    let matches = interface().get_matches();
    if let Some((name, flags)) = matches.subcommand()
        && !OFFLINE_COMMANDS.contains(&name)
    {
        NetworkArgs::from_arg_matches(flags)?.install();
    }
    Command::from_arg_matches(&matches)?.run()
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_help_has_examples_that_parse() {
        interface().debug_assert();
        for command in interface().get_subcommands().chain([&interface()]) {
            let help = command.get_after_help().unwrap().to_string().replace("\\\n", "");
            let calls = help.lines().flat_map(|line| line.split(['|', '>'])).map(str::trim);
            let calls = Vec::from_iter(calls.filter(|call| call.starts_with("kapu ")));
            assert!(calls.iter().any(|call| call.contains(command.get_name())), "{command}");
            for call in calls {
                let matches = interface().try_get_matches_from(shlex::split(call).unwrap());
                assert!(
                    matches.and_then(|found| Command::from_arg_matches(&found)).is_ok(),
                    "{call}"
                );
            }
        }
    }
}
