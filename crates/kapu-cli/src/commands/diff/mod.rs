//! `kapu diff`

mod json;
mod markdown;
mod summary;
mod text;

use std::io::Write;

use anyhow::{Result, bail};
use kapu::{Agent, Outcome, Profile, Robots};

use super::{ProfileArg, named_agents};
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
    /// Only this crawler or purpose; repeat for several [default: all, known or named in either file]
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
        names => {
            let lists: Vec<_> =
                names.iter().map(|name| named_agents(name)).collect::<Result<_>>()?;
            lists.into_iter().flatten().map(|agent| args.profile.apply(agent)).collect()
        }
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

/// Tells on standard error what a rewrite does to verdicts.
pub fn report_effect(name: &str, old: &[u8], new: &[u8], says_if_same: bool) -> Result<()> {
    let (old, new) = (Robots::parse(old), Robots::parse(new));
    let agents = Agent::everyone(&[&old, &new], None);
    let diff = old.diff(&new, &agents);
    if says_if_same || diff.outcome() != Outcome::Same {
        let mut err = output::stderr();
        write!(err, "{}: ", output::Safe(name))?;
        Summary::new(&diff, [&old, &new], agents.len()).write_text(&mut err)?;
        err.flush()?;
    }
    if diff.outcome() == Outcome::Same {
        let legacy = old.diff(&new, &Agent::everyone(&[&old, &new], Some(Profile::Legacy)));
        if let Some(shared) = legacy.changes().first() {
            let (url, agent) = (shared.change().url(), &shared.agents()[0]);
            output::note(format_args!(
                "{name}: under the legacy profile, {url} changes its verdict for {agent}"
            ));
        }
    }
    Ok(())
}
