//! `kapu completions`: a script for the shell.

use std::io::Write;

use anyhow::Result;
use clap_complete::Shell;

use crate::answer::Answer;

const EXAMPLES: &str = "\
Examples:
  kapu completions bash > ~/.local/share/bash-completion/completions/kapu
  kapu completions fish > ~/.config/fish/completions/kapu.fish
  kapu completions zsh > ~/.zfunc/_kapu";

/// Print a script with which a shell completes commands and flags
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The shell that is to read it
    #[arg(ignore_case = true)]
    shell: Shell,
}

pub fn run(args: &Args, mut interface: clap::Command) -> Result<Answer> {
    // Through a buffer, since the generator panics on a closed pipe.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut interface, "kapu", &mut script);
    std::io::stdout().write_all(&script)?;
    Ok(Answer::Yes)
}
