//! The subcommands, one module each.

mod agents;
mod arguments;
mod audit;
mod check;
mod completions;
mod diff;
mod edit;
mod enforce;
mod explain;
mod fmt;
mod lint;
mod logs;
mod man;
mod new;
mod noindex;
mod overview;
mod rule;
mod scan;
mod serve;
mod sitemap;
mod test;
mod watch;

use anyhow::Result;
use clap::{Args, FromArgMatches, Subcommand};

use crate::answer::Answer;
use crate::input::NetworkArgs;
use crate::language;

/// These fetch nothing, so they do not take the flags for it.
const OFFLINE_COMMANDS: [&str; 4] = ["completions", "man", "new", "rule"];

const AFTER_HELP: &str = "\
Examples:
  kapu explain https://example.com
  kapu check /cart/1 --robots robots.txt
  kapu lint https://example.com
  kapu serve

For the flags and examples of one command, run `kapu help COMMAND`.
Exit status: 0 fine, 1 the answer is no, 2 could not do the job, 3 undecided.";

#[derive(Subcommand)]
enum Command {
    Explain(explain::Args),
    Check(check::Args),
    Agents(agents::Args),
    Diff(diff::Args),
    Test(test::Args),
    Lint(lint::Args),
    Rule(rule::Args),
    Fmt(fmt::Args),
    New(new::Args),
    Edit(edit::Args),
    Noindex(noindex::Args),
    Enforce(enforce::Args),
    Audit(audit::Args),
    Page(audit::PageArgs),
    Sitemap(sitemap::Args),
    Logs(logs::Args),
    Watch(watch::Args),
    Serve(serve::Args),
    Scan(scan::Args),
    Completions(completions::Args),
    Man(man::Args),
}

/// Runs the command that the process was started with.
pub fn run() -> Result<Answer> {
    let matches = interface().get_matches();
    language::install(&matches)?;
    if let Some((name, flags)) = matches.subcommand()
        && !OFFLINE_COMMANDS.contains(&name)
    {
        NetworkArgs::from_arg_matches(flags)?.install();
    }
    Command::from_arg_matches(&matches)?.run()
}

/// All commands and their flags.
fn interface() -> clap::Command {
    let kapu = Command::augment_subcommands(clap::Command::new("kapu"))
        .mut_subcommands(add_network_flags)
        .arg(language::flag())
        .about("Says what each crawler will do with a robots.txt, and why")
        .after_help(AFTER_HELP)
        .version(env!("CARGO_PKG_VERSION"))
        .max_term_width(100)
        .subcommand_required(true)
        .arg_required_else_help(true);
    overview::group_by_task(kapu)
}

fn add_network_flags(command: clap::Command) -> clap::Command {
    if OFFLINE_COMMANDS.contains(&command.get_name()) {
        return command;
    }
    NetworkArgs::augment_args(command)
}

impl Command {
    fn run(self) -> Result<Answer> {
        match self {
            Self::Explain(args) => explain::run(&args),
            Self::Check(args) => check::run(&args),
            Self::Agents(args) => agents::run(&args),
            Self::Diff(args) => diff::run(&args),
            Self::Test(args) => test::run(&args),
            Self::Lint(args) => lint::run(&args),
            Self::Rule(args) => rule::run(&args),
            Self::Fmt(args) => fmt::run(&args),
            Self::New(args) => new::run(&args),
            Self::Edit(args) => edit::run(&args),
            Self::Noindex(args) => noindex::run(&args),
            Self::Enforce(args) => enforce::run(&args),
            Self::Audit(args) => audit::run(&args),
            Self::Page(args) => audit::run_page(&args),
            Self::Sitemap(args) => sitemap::run(&args),
            Self::Logs(args) => logs::run(&args),
            Self::Watch(args) => watch::run(&args),
            Self::Serve(args) => serve::run(&args),
            Self::Scan(args) => scan::run(&args),
            Self::Completions(args) => completions::run(&args, interface()),
            Self::Man(args) => man::run(&args, interface()),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The calls of kapu in the examples of `command`, without the pipes around them.
    fn example_calls(command: &clap::Command) -> Vec<String> {
        let help = command.get_after_help().unwrap().to_string();
        let unwrapped = help.replace("\\\n", "");
        let parts = unwrapped.split(['\n', '|', '>']).map(str::trim);
        parts.filter(|part| part.starts_with("kapu ")).map(str::to_owned).collect()
    }

    /// The lines of `kapu --help` that list a command.
    fn command_lines() -> Vec<String> {
        let help = interface().render_help().to_string();
        let (groups, _) = help.split_once("Options:").unwrap();
        groups.lines().filter(|line| line.starts_with("  ")).map(str::to_owned).collect()
    }

    #[test]
    fn each_command_is_in_exactly_one_group() {
        let kapu = interface();
        let lines = command_lines();
        let mut commands: Vec<_> = kapu.get_subcommands().map(clap::Command::get_name).collect();
        let mut listed: Vec<_> =
            lines.iter().filter_map(|line| line.split_whitespace().next()).collect();
        commands.sort_unstable();
        listed.sort_unstable();
        assert_eq!(listed, commands);
    }

    /// clap does not wrap the text of a template.
    #[test]
    fn the_list_of_commands_fits_a_terminal_of_80_columns() {
        for line in command_lines() {
            assert!(line.len() <= 80, "too long: {line}");
        }
    }

    #[test]
    fn every_help_has_examples_that_parse() {
        let kapu = interface();
        kapu.clone().debug_assert();
        for command in kapu.get_subcommands().chain([&kapu]) {
            let calls = example_calls(command);
            assert!(calls.iter().any(|call| call.contains(command.get_name())), "{command}");
            for call in calls {
                let words = shlex::split(&call).unwrap();
                let matches = interface().try_get_matches_from(words).expect(&call);
                Command::from_arg_matches(&matches).expect(&call);
            }
        }
    }
}
