//! The `kapu` command. It presents what the libraries decide.

mod commands;
mod config;
mod input;
mod output;

use std::io;
use std::process::ExitCode;

use clap::Parser;

/// Says what each crawler will do with a robots.txt, and why.
#[derive(Parser)]
#[command(name = "kapu", version, max_term_width = 100)]
#[command(
    after_help = "Exit status: 0 fine, 1 the answer is no, 2 could not do the job, 3 undecided."
)]
struct Cli {
    #[command(subcommand)]
    command: commands::Command,
    #[command(flatten)]
    network: input::NetworkArgs,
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
    let Cli { command, network } = Cli::parse();
    network.install();
    match command.run() {
        Ok(answer) => ExitCode::from(answer as u8),
        Err(error) if is_closed_pipe(&error) => ExitCode::SUCCESS,
        Err(error) => {
            output::error(format_args!("{error:#}"));
            ExitCode::from(Answer::CouldNot as u8)
        }
    }
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref::<io::Error>().is_some_and(|e| e.kind() == io::ErrorKind::BrokenPipe)
}
