//! `kapu logs`: replays access logs against a robots.txt.

mod csv;
mod html;
mod tables;
mod text;
mod warnings;

use std::io::{self, Write};

use anyhow::{Context, Result, bail};
use kapu::{Agent, Robots};
use kapu_logs::{Analysis, Options, Ranges, Template};

use super::arguments::ReportFormat;
use crate::answer::Answer;
use crate::input::Source;
use crate::output;

const EXAMPLES: &str = "Examples:
  kapu logs access.log access.log.*.gz --robots robots.txt
  kapu logs access.log --robots robots.txt --draft draft.txt --since 2026-12-01
  kapu logs access.log --robots robots.txt --ranges Googlebot=googlebot.json --format html";

/// See where the crawl budget goes, and who ignores the rules
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Access logs, plain or gzipped; - is standard input
    #[arg(value_name = "LOG", required = true)]
    logs: Vec<Source>,
    /// The robots.txt to judge by
    #[arg(long, value_name = "SOURCE")]
    robots: Source,
    /// Show what each crawler would lose and gain under this file
    #[arg(long, value_name = "SOURCE")]
    draft: Option<Source>,
    /// Pass over lines before this date or time, such as 2026-12-01
    #[arg(long, value_name = "DATE", value_parser = parse_since)]
    since: Option<i64>,
    /// Check a crawler's or an operator's addresses against its published JSON
    #[arg(long, value_name = "NAME=FILE")]
    ranges: Vec<String>,
    /// An nginx log_format or Apache LogFormat string, if the format is not a usual one
    #[arg(long, value_name = "STRING", value_parser = Template::new)]
    log_format: Option<Template>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: ReportFormat,
}

fn parse_since(text: &str) -> Result<i64> {
    kapu_logs::parse_time(text)
        .context("give a date like 2026-12-01, or a time like 2026-12-01T08:00Z")
}

pub fn run(args: &Args) -> Result<Answer> {
    let sources = args.logs.iter().chain([&args.robots]).chain(&args.draft);
    if sources.filter(|source| source.is_stdin()).count() > 1 {
        bail!("only one input can be standard input; save the others to files");
    }
    let options = Options {
        robots: read_robots(&args.robots)?,
        draft: args.draft.as_ref().map(read_robots).transpose()?,
        since: args.since,
        ranges: args.ranges.iter().map(|argument| read_ranges(argument)).collect::<Result<_>>()?,
        template: args.log_format.clone(),
    };

    let mut analysis = Analysis::new(&options);
    for log in &args.logs {
        read_log(&mut analysis, log)?;
    }
    let report = analysis.finish();
    warnings::refuse_if_nothing_was_read(&report, &options, &args.logs)?;
    warnings::print_all(&report, &options);

    let out = &mut output::stdout();
    match args.format {
        ReportFormat::Text => text::write(out, &report)?,
        ReportFormat::Json => output::json_line(out, &report)?,
        ReportFormat::Csv => csv::write(out, &report)?,
        ReportFormat::Html => write!(out, "{}", html::page(&report))?,
    }
    out.flush()?;
    Ok(Answer::Yes)
}

fn read_robots(source: &Source) -> Result<Robots> {
    let file = source.read_robots()?;
    for warning in file.warnings(&[Agent::new("Googlebot")]) {
        output::warning(warning);
    }
    Ok(file.robots().clone())
}

fn read_ranges(argument: &str) -> Result<Ranges> {
    let Some((name, file)) = argument.split_once('=') else {
        bail!("--ranges takes NAME=FILE, as in Googlebot=googlebot.json");
    };
    let json = Source::File(file.into()).read_text()?;
    Ranges::parse(name.trim(), &json).with_context(|| file.to_owned())
}

fn read_log(analysis: &mut Analysis<'_>, log: &Source) -> Result<()> {
    if matches!(log, Source::Url(_)) {
        bail!("a log must be a file or `-`; download {log} first, or pipe it in");
    }
    match analysis.read(log.open()?) {
        // A log that is being rotated ends in mid-stream.
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
            output::warning(format_args!("{log} is cut off; the lines before that count"));
            Ok(())
        }
        result => result.with_context(|| format!("cannot read {log}")),
    }
}
