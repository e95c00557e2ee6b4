//! `kapu man`

use std::fs;
use std::path::PathBuf;

use anyhow::{Context, Result};
use clap_mangen::Man;

use crate::{Answer, interface};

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

pub fn run(args: &Args) -> Result<Answer> {
    let command = interface().disable_help_subcommand(true);
    match &args.output {
        None => Man::new(command).render(&mut std::io::stdout())?,
        Some(folder) => fs::create_dir_all(folder)
            .and_then(|()| clap_mangen::generate_to(command, folder))
            .with_context(|| format!("cannot write to {}", folder.display()))?,
    }
    Ok(Answer::Yes)
}
