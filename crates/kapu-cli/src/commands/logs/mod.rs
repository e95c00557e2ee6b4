//! `kapu logs`

mod html;
mod tables;
mod text;

use std::io::{self, Write};

use anyhow::{Context, Result, anyhow, bail};
use kapu::Agent;
use kapu_logs::report::{Crawler, Report};
use kapu_logs::{Analysis, Options, Ranges, Template};

use super::arguments::ReportFormat;
use crate::input::Source;
use crate::{Answer, output};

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
    #[arg(long, value_name = "DATE", value_parser = since)]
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

fn since(text: &str) -> Result<i64, &'static str> {
    kapu_logs::parse_time(text)
        .ok_or("give a date like 2026-12-01, or a time like 2026-12-01T08:00Z")
}

pub fn run(args: &Args) -> Result<Answer> {
    if args
        .logs
        .iter()
        .chain([&args.robots])
        .chain(&args.draft)
        .filter(|source| source.is_stdin())
        .count()
        > 1
    {
        bail!("only one input can be standard input; save the others to files");
    }
    let read = |source: &Source| {
        source.read_robots().inspect(|file| {
            file.warnings(&[Agent::new("Googlebot")]).iter().for_each(output::warning)
        })
    };
    let options = Options {
        robots: read(&args.robots)?.robots().clone(),
        draft: args.draft.as_ref().map(read).transpose()?.map(|file| file.robots().clone()),
        since: args.since,
        ranges: args.ranges.iter().map(|argument| read_ranges(argument)).collect::<Result<_>>()?,
        template: args.log_format.clone(),
    };
    let mut analysis = Analysis::new(&options);
    for log in &args.logs {
        if matches!(log, Source::Url(_)) {
            bail!("a log must be a file or `-`; download {log} first, or pipe it in");
        }
        match analysis.read(log.open()?) {
            // A log that is being rotated ends in mid-stream.
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                output::warning(format_args!("{log} is cut off; the lines before that count"))
            }
            result => result.with_context(|| format!("cannot read {log}"))?,
        }
    }
    let report = analysis.finish();
    check_it_was_understood(&report, args)?;
    warn_of_what_did_not_apply(&report, &options);

    let out = &mut output::stdout();
    match args.format {
        ReportFormat::Text => text::write(out, &report)?,
        ReportFormat::Json => output::json_line(out, &report)?,
        ReportFormat::Csv => write_csv(out, &report)?,
        ReportFormat::Html => write!(out, "{}", html::report(&report))?,
    }
    out.flush()?;
    Ok(Answer::Yes)
}

fn read_ranges(argument: &str) -> Result<(String, Ranges)> {
    let (name, file) = argument
        .split_once('=')
        .context("--ranges takes NAME=FILE, as in Googlebot=googlebot.json")?;
    let ranges = Ranges::parse(&Source::File(file.into()).read_text()?)
        .map_err(|fault| anyhow!("{file}: {fault}"))?;
    Ok((name.trim().into(), ranges))
}

fn check_it_was_understood(report: &Report, args: &Args) -> Result<()> {
    let logs = output::some_of(&args.logs, 3);
    let Report { lines, unparsed, without_user_agent, unparsed_examples, .. } = report;
    match unparsed_examples.first() {
        _ if *lines == 0 => bail!("{logs}: there are no lines"),
        Some(first) if unparsed == lines && args.log_format.is_some() => bail!(
            "{logs}: no line fits --log-format; give only the text within its quotes. The first line is: {first}"
        ),
        Some(first) if unparsed == lines => bail!(
            "{logs}: the format is not known; describe it with --log-format. The first line is: {first}"
        ),
        _ if unparsed + without_user_agent == *lines => {
            bail!(
                "{logs}: there is no User-Agent field, so crawlers cannot be told apart; have the server log the combined format"
            )
        }
        _ => {}
    }
    if *without_user_agent > 0 {
        output::warning(format_args!(
            "{without_user_agent} of {lines} lines have no User-Agent field"
        ));
    }
    if *unparsed > 0 {
        output::warning(format_args!("{unparsed} of {lines} lines could not be read, such as:"));
        unparsed_examples.iter().for_each(|line| output::summary(format_args!("  {line}")));
    }
    Ok(())
}

fn warn_of_what_did_not_apply(report: &Report, options: &Options) {
    let Report { lines, without_time, before_since, .. } = report;
    if *before_since > 0 {
        output::note(format_args!(
            "{before_since} of {lines} lines are older than --since, and do not count"
        ));
    }
    if *without_time > 0 && options.since.is_some() {
        output::warning(format_args!(
            "{without_time} of {lines} lines have no time, and count in spite of --since"
        ));
    }
    for (name, _) in &options.ranges {
        if !report.crawlers.iter().any(|crawler| Ranges::are_for(name, Agent::new(&crawler.agent)))
        {
            output::warning(format_args!(
                "--ranges: no crawler or operator in the log is called {name}"
            ));
        }
    }
    for Crawler { agent, unverified, .. } in
        report.crawlers.iter().filter(|crawler| crawler.unverified > 0)
    {
        let requests = output::count(*unverified as usize, "request");
        output::warning(format_args!(
            "--ranges: {requests} by {agent} could not be checked, for want of an IP address"
        ));
    }
}

fn write_csv(out: &mut impl Write, report: &Report) -> io::Result<()> {
    const COLUMNS: [&str; 11] = [
        "agent",
        "known",
        "requests",
        "bytes",
        "requests_per_day",
        "fetched_robots_txt",
        "violations",
        "crawl_delay",
        "peak_per_minute",
        "minutes_too_fast",
        "outside_ranges",
    ];
    output::csv_row(out, COLUMNS.into_iter().chain(["lost", "gained"]))?;
    for crawler in &report.crawlers {
        let row = serde_json::to_value(crawler)?;
        let values = COLUMNS
            .iter()
            .map(|column| &row[column])
            .chain([&row["draft"]["lost"], &row["draft"]["gained"]]);
        let cells = Vec::from_iter(values.map(|value| {
            value.as_str().map_or_else(|| value.to_string().replace("null", ""), str::to_owned)
        }));
        output::csv_row(out, cells.iter().map(String::as_str))?;
    }
    Ok(())
}
