//! `kapu scan`

mod host;

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use anyhow::{Context, Result, bail, ensure};
use kapu_scan::job::{self, Inputs, Summary};
use kapu_scan::{AgentTally, Settings};
use serde_json::json;

use super::named_agent;
use crate::input::Source;
use crate::input::network::has_http_scheme;
use crate::output::{BOLD, DIM, Safe, count};
use crate::{Answer, output};

const EXAMPLES: &str = "Examples:
  kapu scan crawl/ --output table/
  kapu scan robotstxt.paths.gz --base-url https://data.commoncrawl.org --output table/
  kapu scan a.warc.gz --agent GPTBot --agent CCBot --lint --output table/";

/// Turn WARC files into a Parquet table of what each robots.txt says
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// WARC files, robots.txt files, folders of either, or lists of paths or URLs
    #[arg(value_name = "INPUT", required = true)]
    inputs: Vec<Source>,
    /// The folder for the table. If it holds part of this scan, the scan goes on from there
    #[arg(long, value_name = "DIR")]
    output: PathBuf,
    /// A crawler that gets columns; repeat it for several [default: `*` and seven well-known ones]
    #[arg(long = "agent", value_name = "NAME")]
    agents: Vec<String>,
    /// Add a column with the lint rules that each file breaks; this is much slower
    #[arg(long)]
    lint: bool,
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
}

pub fn run(args: &Args) -> Result<Answer> {
    args.agents.iter().try_for_each(|name| named_agent(name).map(drop))?;
    let settings = Settings::new(&args.agents, args.lint)?;
    ensure!(
        args.base_url.as_deref().is_none_or(has_http_scheme),
        "--base-url must start with https:// or http://"
    );

    let host = host::Terminal::new(&args.output);
    let mut inputs = Inputs::new(&host, args.base_url.as_deref(), &args.output);
    for source in &args.inputs {
        match source {
            Source::File(path) => inputs.add_path(path),
            Source::Url(url) => inputs.add_url(url),
            Source::Stdin => inputs.add_piped(io::stdin()),
        }
        .with_context(|| format!("cannot read {source}"))?;
    }
    let jobs = args.jobs.and_then(|jobs| NonZeroUsize::new(jobs.into()));
    let threads = jobs.or(std::thread::available_parallelism().ok()).unwrap_or(NonZeroUsize::MIN);
    let summary = job::run(inputs, &args.output, &settings, threads)?;
    drop(host);

    if summary.resumed > 0 {
        output::note(format_args!("an earlier run had done {}", count(summary.resumed, "input")));
    }
    let out = &mut output::stdout();
    match args.format {
        Format::Text => write_text(out, &summary, &settings)?,
        Format::Json => write_json(out, &summary, &settings)?,
    }
    out.flush()?;
    if summary.failed > 0 {
        bail!("{} could not be read; the same command tries again", count(summary.failed, "input"));
    }
    if summary.tally.records == 0 {
        ensure!(summary.tally.damaged == 0, "no record could be read; are these WARC files?");
        output::warning("the inputs hold no HTTP response, so the table is empty");
    }
    Ok(Answer::Yes)
}

fn write_json(out: &mut impl Write, summary: &Summary, settings: &Settings) -> io::Result<()> {
    let Summary { tally, inputs, failed, .. } = summary;
    let agents = settings.agents.iter().zip(&tally.agents).map(|(agent, counts)| {
        let AgentTally { named, all, some, none, undecided } = counts;
        json!({ "agent": agent, "named": named, "all": all, "some": some, "none": none, "undecided": undecided })
    });
    let report = json!({
        "records": tally.records, "parsed": tally.parsed, "damaged": tally.damaged,
        "inputs": inputs, "failed": failed, "agents": Vec::from_iter(agents),
    });
    output::json_line(out, &report)
}

fn write_text(out: &mut impl Write, summary: &Summary, settings: &Settings) -> io::Result<()> {
    let Summary { tally, inputs, failed, .. } = summary;
    let (responses, inputs) =
        (count(tally.records as usize, "response"), count(inputs - failed, "input"));
    let damaged = count(tally.damaged as usize, "damaged record");
    writeln!(out, "{BOLD}{responses}{BOLD:#} in {inputs}; {damaged} skipped.")?;
    if tally.parsed == 0 {
        return Ok(());
    }
    let names = Vec::from_iter(settings.agents.iter().map(|agent| Safe(agent).to_string()));
    let width = names.iter().map(|name| name.chars().count()).max().unwrap_or(0).max(7);
    writeln!(out, "\nOf the {} with a 2xx status:", count(tally.parsed as usize, "file"))?;
    writeln!(out, "{DIM}  {:width$}   Named  Gets all    Some    None{DIM:#}", "Crawler")?;
    for (name, counts) in names.iter().zip(&tally.agents) {
        let [named, all, some, none] = [counts.named, counts.all, counts.some, counts.none]
            .map(|count| 100.0 * count as f64 / tally.parsed as f64);
        writeln!(out, "  {name:width$}  {named:5.1}%    {all:5.1}%  {some:5.1}%  {none:5.1}%")?;
    }
    Ok(())
}
