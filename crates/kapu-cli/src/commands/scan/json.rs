//! A scan's summary as JSON.

use std::io::{self, Write};

use kapu_scan::AgentTally;
use serde::Serialize;

use super::report::Report;
use crate::output;

#[derive(Serialize)]
struct JsonSummary<'a> {
    records: u64,
    parsed: u64,
    damaged: u64,
    inputs: usize,
    failed: usize,
    agents: Vec<JsonAgent<'a>>,
    revisits: u64,
    redirects: u64,
    missing: u64,
    unreachable: u64,
    undecodable: u64,
    other_urls: u64,
    not_text: u64,
    truncated: u64,
    without_site: u64,
    upgraded: u64,
    lost_bytes: u64,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct JsonAgent<'a> {
    agent: &'a str,
    #[serde(flatten)]
    counts: AgentTally,
}

pub fn write(out: &mut impl Write, report: &Report<'_>) -> io::Result<()> {
    let tally = report.tally();
    let json = JsonSummary {
        records: tally.records,
        parsed: tally.parsed,
        damaged: tally.damaged,
        inputs: report.summary.inputs,
        failed: report.summary.failed,
        agents: report.agents().map(|(agent, &counts)| JsonAgent { agent, counts }).collect(),
        revisits: tally.revisits,
        redirects: tally.redirects,
        missing: tally.missing,
        unreachable: tally.unreachable,
        undecodable: tally.undecodable,
        other_urls: tally.other_urls,
        not_text: tally.not_text,
        truncated: tally.truncated,
        without_site: tally.without_site,
        upgraded: tally.upgraded,
        lost_bytes: tally.lost_bytes,
        warnings: report.warnings.messages().iter().map(ToString::to_string).collect(),
    };
    output::json_line(out, &json)
}
