//! `kapu diff`: what changes between two versions of a file.

mod markdown;

use std::io::Write;

use anyhow::{Result, bail};
use kapu::Outcome;
use kapu_api::diff::{self, DiffRequest, DiffSummary};

use super::arguments::ProfileArg;
use crate::answer::Answer;
use crate::input::Source;
use crate::output::{self, diff_text};

const EXAMPLES: &str = "Examples:
  kapu diff robots.txt draft.txt
  git show main:robots.txt | kapu diff - robots.txt --format markdown";

/// Say which URLs an edit opens or closes, and for whom, by proof
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file before the edit; - is standard input
    old: Source,
    /// The file after it
    new: Source,
    /// Only this crawler or purpose; repeat for several [default: all, known or named in either file]
    #[arg(long = "agent", value_name = "WHO")]
    agents: Vec<String>,
    #[command(flatten)]
    profile: ProfileArg,
    /// Exit with 1 if a URL is opened or closed; with any, also if a Sitemap, Crawl-delay or
    /// extension line changes
    #[arg(long, value_name = "CHANGES", value_enum, default_value_t)]
    fail_on: FailOn,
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

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum FailOn {
    #[default]
    Verdicts,
    Any,
}

pub fn run(args: &Args) -> Result<Answer> {
    if args.old.is_stdin() && args.new.is_stdin() {
        bail!("OLD and NEW cannot both be standard input; save one of them to a file");
    }
    let request = DiffRequest {
        old: args.old.read_robots()?,
        new: args.new.read_robots()?,
        agents: if args.agents.is_empty() { None } else { Some(args.agents.clone()) },
        profile: args.profile.profile,
    };
    let response = diff::run(&request)?;
    response.warnings.iter().for_each(output::warning);

    let mut out = output::stdout();
    match args.format {
        Format::Text => diff_text::write(&mut out, &DiffSummary::from(&response))?,
        Format::Json => output::json_line(&mut out, &response)?,
        Format::Markdown => markdown::write(&mut out, &DiffSummary::from(&response))?,
    }
    out.flush()?;
    if args.fail_on == FailOn::Any && !response.other.is_empty() {
        return Ok(Answer::No);
    }
    Ok(match response.result {
        Outcome::Same => Answer::Yes,
        Outcome::Different => Answer::No,
        _ => Answer::Undecided,
    })
}
