//! `kapu man`: the help as man pages.

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap_mangen::Man;

use crate::answer::Answer;

const EXAMPLES: &str = "\
Examples:
  kapu man | man -l -
  kapu man --output ~/.local/share/man/man1";

/// Print the man page, or write one for every command
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Write kapu.1, kapu-check.1 and the others into this folder
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

pub fn run(args: &Args, interface: clap::Command) -> Result<Answer> {
    let interface = interface.disable_help_subcommand(true);
    let Some(folder) = &args.output else {
        Man::new(interface).render(&mut std::io::stdout())?;
        return Ok(Answer::Yes);
    };
    let cannot_write = || format!("cannot write to {}", folder.display());
    fs::create_dir_all(folder).with_context(cannot_write)?;
    clap_mangen::generate_to(interface, folder).with_context(cannot_write)?;
    Ok(Answer::Yes)
}
