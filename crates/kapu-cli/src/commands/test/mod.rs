//! `kapu test`: holds a file to the expectations in `kapu.toml`.

mod init;

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail};
use kapu_api::config::{Config, FILE_NAME};
use kapu_api::expect::{self, ExpectRequest, ExpectResult, Unmet};
use kapu_messages::message;

use crate::answer::Answer;
use crate::input::{Source, config};
use crate::output::{self, BAD, DIM, DOUBTFUL, GOOD, Safe};

const EXAMPLES: &str = "Examples:
  kapu test --init --robots public/robots.txt
  kapu test
  kapu test --robots draft.txt";

/// Check that a robots.txt meets the expectations in kapu.toml
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The expectations
    #[arg(default_value = FILE_NAME)]
    file: PathBuf,
    /// Test this robots.txt instead of the one that FILE names
    #[arg(long, value_name = "SOURCE")]
    robots: Option<Source>,
    /// Write a starting FILE from today's rules
    #[arg(long)]
    init: bool,
}

pub fn run(args: &Args) -> Result<Answer> {
    if args.init {
        return init::run(&args.file, args.robots.as_ref());
    }
    let config = load_expectations(&args.file)?;
    let Some(source) = args.robots.clone().or_else(|| config::robots_source(&config, &args.file))
    else {
        bail!("{} names no file; add `robots = \"…\"` or pass --robots", args.file.display());
    };

    let response = expect::run(&ExpectRequest { text: source.read_robots()?, config })?;
    response.warnings.iter().for_each(output::warning);

    let (answer, style) = match response.result() {
        ExpectResult::Passed => (Answer::Yes, GOOD),
        ExpectResult::Failed => (Answer::No, BAD),
        ExpectResult::Undecided => (Answer::Undecided, DOUBTFUL),
    };
    let mut out = output::stdout();
    for unmet in &response.unmet {
        write_unmet(&mut out, unmet)?;
    }
    writeln!(out, "{style}{}{style:#}", Safe(&response.summary))?;
    out.flush()?;
    Ok(answer)
}

fn load_expectations(path: &Path) -> Result<Config> {
    if path == "-" {
        bail!("the expectations must be a file; to pipe in a robots.txt, pass `--robots -`");
    }
    if !path.exists() {
        bail!("{}: no such file; `kapu test --init` writes one from today's rules", path.display());
    }
    let config = config::load(path)?;
    expect::validate(&config)?;
    Ok(config)
}

fn write_unmet(out: &mut impl Write, unmet: &Unmet) -> io::Result<()> {
    let (style, label) = if unmet.is_undecided {
        (DOUBTFUL, message!(expect_label_undecided))
    } else {
        (BAD, message!(expect_label_failed))
    };
    let expectation = Safe(&unmet.expectation);
    let position = Safe(&unmet.position);
    writeln!(out, "{style}{label}{style:#}: {expectation}  {DIM}{position}{DIM:#}")?;
    writeln!(out, "  {}\n", Safe(&unmet.evidence))
}
