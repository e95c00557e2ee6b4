//! `kapu scan`: turns web archives into a Parquet table.

mod advice;
mod host;
mod html;
mod json;
mod report;
mod text;
mod warnings;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::thread;

use anyhow::{Context, Result, bail};
use kapu_input::has_http_scheme;
use kapu_messages::{count, message};
use kapu_scan::Settings;
use kapu_scan::job::{self, Inputs, Summary};

use crate::answer::Answer;
use crate::input::Source;
use crate::output;
use host::TerminalHost;
use report::Report;
use warnings::Warnings;

const EXAMPLES: &str = "Examples:
  kapu scan crawl/ --output table/
  kapu scan robotstxt.paths.gz --base-url https://data.commoncrawl.org --output table/
  kapu scan a.warc.gz --agent ai-training --bodies --output table/ --format html > scan.html
  kapu scan table/ --agent NewBot --output new-table/";

/// Turn web archives into a Parquet table of robots.txt files
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// WARC files, tables of bodies (JSON Lines, CSV, Parquet), robots.txt files, folders of those,
    /// or lists of paths or URLs
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<Source>,
    /// The folder for the table. If it holds part of this scan, the scan goes on from there
    #[arg(long, value_name = "DIR")]
    output: PathBuf,
    /// A crawler that gets columns, or a purpose such as ai-training; repeat for several
    /// [default: '*' and seven well-known ones]
    #[arg(long = "agent", value_name = "WHO")]
    agents: Vec<String>,
    /// Add a column with the lint rules that each file breaks; this is much slower
    #[arg(long)]
    lint: bool,
    /// Keep each body in the table, which can then be scanned again for other crawlers
    #[arg(long)]
    bodies: bool,
    /// Download the paths of a list from here
    #[arg(long, value_name = "URL")]
    base_url: Option<String>,
    /// How many threads to use, and downloads to make at once [default: one for each core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    jobs: Option<u16>,
    /// The form of the summary
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Html,
}

pub fn run(args: &Args) -> Result<Answer> {
    let warnings = Warnings::default();
    let agents = kapu_api::agent::several(&args.agents)?;
    for warning in kapu_api::agent::lookalike_warnings(&agents) {
        warnings.tell(warning);
    }
    let settings = Settings { lint: args.lint, bodies: args.bodies, ..Settings::new(&agents)? };
    if args.base_url.as_deref().is_some_and(|url| !has_http_scheme(url)) {
        bail!("--base-url must start with https:// or http://");
    }

    let summary = scan(args, &settings, &warnings)?;
    if summary.resumed > 0 {
        output::note(message!(scan_resumed, number = count(summary.resumed)));
    }
    if summary.resumed_within > 0 {
        output::note(message!(scan_resumed_within, number = count(summary.resumed_within)));
    }
    let report = Report {
        summary: &summary,
        settings: &settings,
        folder: &args.output,
        warnings: &warnings,
    };
    let out = &mut output::stdout();
    match args.format {
        Format::Text => text::write(out, &report)?,
        Format::Json => json::write(out, &report)?,
        Format::Html => out.write_all(html::page(&report).as_bytes())?,
    }
    out.flush()?;
    check_table_is_complete(&summary)?;
    Ok(Answer::Yes)
}

fn scan(args: &Args, settings: &Settings, warnings: &Warnings) -> Result<Summary> {
    let host = TerminalHost::new(&args.output, warnings);
    let mut inputs = Inputs::new(&host, args.base_url.as_deref(), Some(&args.output));
    for source in &args.inputs {
        let added = match source {
            Source::File(path) => inputs.add_path(path),
            Source::Url(url) => inputs.add_url(url),
            Source::Stdin => inputs.add_piped(io::stdin()),
        };
        added.map_err(advice::for_input).with_context(|| format!("cannot read {source}"))?;
    }
    job::run(inputs, &args.output, settings, thread_count(args.jobs)).map_err(advice::for_job)
}

fn thread_count(jobs: Option<u16>) -> NonZeroUsize {
    let threads = match jobs {
        Some(jobs) => NonZeroUsize::new(jobs.into()),
        None => thread::available_parallelism().ok(),
    };
    threads.unwrap_or(NonZeroUsize::MIN)
}

fn check_table_is_complete(summary: &Summary) -> Result<()> {
    if summary.failed > 0 {
        let failed = message!(scan_failed, number = count(summary.failed));
        if !summary.is_worth_retrying {
            bail!(failed);
        }
        bail!(message!(with_advice, what = failed, advice = message!(scan_tries_again)));
    }
    if summary.tally.records == 0 {
        if summary.tally.damaged > 0 {
            bail!("no record could be read; are these WARC files?");
        }
        output::warning(message!(scan_no_responses));
    }
    Ok(())
}
