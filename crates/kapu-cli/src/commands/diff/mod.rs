//! `kapu diff`

mod json;
mod markdown;
mod summary;
mod text;

use std::io::Write;

use anyhow::{Result, bail};
use kapu::{Agent, Outcome};

use super::{ProfileArg, named_agent};
use crate::input::Source;
use crate::{Answer, output};
pub use summary::Summary;

const EXAMPLES: &str = "Examples:
  kapu diff robots.txt draft.txt
  git show main:robots.txt | kapu diff - robots.txt --format markdown";

/// Prove that an edit changes no verdict, or show each change with a URL
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file before the edit; - is standard input
    old: Source,
    /// The file after it
    new: Source,
    /// Only this crawler; repeat for several [default: all, known or named in either file]
    #[arg(long = "agent", value_name = "NAME")]
    agents: Vec<String>,
    #[command(flatten)]
    profile: ProfileArg,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Markdown,
}

pub fn run(args: &Args) -> Result<Answer> {
    if args.old.is_stdin() && args.new.is_stdin() {
        bail!("OLD and NEW cannot both be standard input; save one of them to a file");
    }
    let (old, new) = (args.old.read_robots()?, args.new.read_robots()?);
    let agents = match &args.agents[..] {
        [] => Agent::everyone(&[&old.robots, &new.robots], args.profile.profile),
        names => names
            .iter()
            .map(|name| Ok(args.profile.apply(named_agent(name)?)))
            .collect::<Result<_>>()?,
    };
    old.warn_of_its_form(&agents);
    new.warn_of_its_form(&agents);

    let diff = old.robots.diff(&new.robots, &agents);
    let summary = Summary::new(&diff, [&old.robots, &new.robots], agents.len());
    let mut out = output::stdout();
    match args.format {
        Format::Text => summary.write_text(&mut out)?,
        Format::Json => summary.write_json(&mut out)?,
        Format::Markdown => summary.write_markdown(&mut out)?,
    }
    out.flush()?;
    Ok(match diff.outcome() {
        Outcome::Same => Answer::Yes,
        Outcome::Different => Answer::No,
        _ => Answer::Undecided,
    })
}
