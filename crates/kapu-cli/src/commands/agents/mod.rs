//! `kapu agents`: the known crawlers, and their access to a site.

mod access;
mod catalogue;
mod labels;

use std::io::{self, Write};

use anyhow::Result;
use kapu::{Access, Basis, Claim, Purpose};
use kapu_api::agents::{self, AgentRow, AgentsRequest, AgentsResponse};

use super::arguments::one_of;
use crate::answer::Answer;
use crate::input::Source;
use crate::output::{self, Safe, columns};

const CSV_COLUMNS: [&str; 10] = [
    "agent", "operator", "purposes", "access", "group", "profile", "obeys", "basis", "retired",
    "control",
];

const EXAMPLES: &str = "Examples:
  kapu agents
  kapu agents robots.txt --purpose ai-training";

/// List the known crawlers, and how much of a site each may fetch
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A robots.txt; without one, the catalogue alone is listed
    source: Option<Source>,
    /// Only crawlers with this purpose; repeat for several
    #[arg(long = "purpose", value_name = "P", ignore_case = true)]
    #[arg(value_parser = one_of(Purpose::ALL, Purpose::name))]
    purposes: Vec<Purpose>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

pub fn run(args: &Args) -> Result<Answer> {
    let text = args.source.as_ref().map(Source::read_robots).transpose()?;
    let response = agents::run(&AgentsRequest { text, purposes: args.purposes.clone() });
    response.warnings.iter().for_each(output::warning);

    let mut out = output::stdout();
    match args.format {
        Format::Text => write_text(&mut out, &response, args)?,
        Format::Json => output::json_line(&mut out, &response)?,
        Format::Csv => write_csv(&mut out, &response)?,
    }
    out.flush()?;
    Ok(if response.is_undecided() { Answer::Undecided } else { Answer::Yes })
}

fn write_text(out: &mut impl Write, response: &AgentsResponse, args: &Args) -> io::Result<()> {
    columns::write_wrapped(out, &Safe(&response.summary).to_string())?;
    match args.source {
        Some(_) => access::write(out, response, &args.purposes),
        None => catalogue::write(out, response, &args.purposes),
    }
}

fn write_csv(out: &mut impl Write, response: &AgentsResponse) -> io::Result<()> {
    output::csv_row(out, CSV_COLUMNS)?;
    for row in response.rows() {
        write_csv_row(out, row)?;
    }
    Ok(())
}

fn write_csv_row(out: &mut impl Write, row: &AgentRow) -> io::Result<()> {
    let purposes: Vec<_> = row.purposes.iter().map(|purpose| purpose.name()).collect();
    let cells: [&str; CSV_COLUMNS.len()] = [
        &row.agent,
        row.operator.unwrap_or_default(),
        &purposes.join(" "),
        row.access.map_or("", Access::name),
        row.group.as_deref().unwrap_or_default(),
        row.profile.name(),
        row.obeys.map_or("", Claim::name),
        row.basis.map_or("", Basis::name),
        &row.retired.to_string(),
        &row.control.to_string(),
    ];
    output::csv_row(out, cells)
}
