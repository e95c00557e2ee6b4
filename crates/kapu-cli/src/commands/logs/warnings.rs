//! Tells the user of lines that were not understood, and of flags that could not do their job.

use anyhow::{Result, bail};
use kapu::Agent;
use kapu_logs::Options;
use kapu_logs::report::LogReport;
use kapu_messages::{count, list, message};

use crate::input::Source;
use crate::output;

const MAX_LOGS_NAMED: usize = 3;

/// An empty report would read as "no crawler came".
pub fn refuse_if_nothing_was_read(
    report: &LogReport,
    options: &Options,
    logs: &[Source],
) -> Result<()> {
    let logs = list(logs.iter().map(Source::to_string), MAX_LOGS_NAMED);
    if report.lines == 0 {
        bail!("{logs}: there are no lines");
    }
    if report.unparsed == report.lines
        && let Some(first_line) = report.unparsed_examples.first()
    {
        let fault = match options.template {
            Some(_) => "no line fits --log-format; give only the text within its quotes",
            None => "the format is not known; describe it with --log-format",
        };
        bail!("{logs}: {fault}. The first line is: {first_line}");
    }
    if report.unparsed + report.without_user_agent == report.lines {
        bail!(
            "{logs}: there is no User-Agent field, so crawlers cannot be told apart; \
             have the server log the combined format"
        );
    }
    Ok(())
}

pub fn print_all(report: &LogReport, options: &Options) {
    warn_of_unread_lines(report);
    if options.since.is_some() {
        warn_about_since(report);
    }
    warn_about_ranges(report, options);
}

fn warn_of_unread_lines(report: &LogReport) {
    let LogReport { lines, without_user_agent, unparsed, .. } = *report;
    if without_user_agent > 0 {
        output::warning(format_args!(
            "{without_user_agent} of {lines} lines have no User-Agent field"
        ));
    }
    if unparsed > 0 {
        output::warning(format_args!("{unparsed} of {lines} lines could not be read, such as:"));
        for line in &report.unparsed_examples {
            output::summary(format_args!("  {line}"));
        }
    }
}

fn warn_about_since(report: &LogReport) {
    let LogReport { lines, before_since, without_time, .. } = *report;
    if before_since > 0 {
        output::note(format_args!(
            "{before_since} of {lines} lines are older than --since, and do not count"
        ));
    }
    if without_time > 0 {
        output::warning(format_args!(
            "{without_time} of {lines} lines have no time, and count in spite of --since"
        ));
    }
}

fn warn_about_ranges(report: &LogReport, options: &Options) {
    for ranges in &options.ranges {
        let mut agents = report.crawlers.iter().map(|crawler| Agent::new(&crawler.agent));
        if !agents.any(|agent| ranges.are_for(agent)) {
            output::warning(format_args!(
                "--ranges: no crawler or operator in the log is called {}",
                ranges.name()
            ));
        }
    }
    for crawler in &report.crawlers {
        if crawler.unverified > 0 {
            let requests = count(crawler.unverified);
            let what = message!(logs_unverified, requests, agent = &crawler.agent);
            output::warning(format_args!("--ranges: {what}"));
        }
    }
}
