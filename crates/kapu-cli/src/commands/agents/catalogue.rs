//! The catalogue as a table, for `kapu agents` without a file.

use std::fmt::Display;
use std::io::{self, Write};

use kapu::{Agent, Crawler, Purpose};
use kapu_api::agents::AgentsResponse;
use kapu_messages::message;

use super::labels::purpose_heading;
use crate::output::{BOLD, DIM};

pub fn write(
    out: &mut impl Write,
    response: &AgentsResponse,
    purposes: &[Purpose],
) -> io::Result<()> {
    let headings = table_row([
        &message!(agents_column_crawler),
        &message!(agents_column_operator),
        &message!(agents_column_profile),
        &message!(agents_column_obeys),
        &message!(agents_column_basis),
        &message!(agents_column_notes),
    ]);
    writeln!(out, "\n{DIM}{headings}{DIM:#}")?;

    for (purpose, rows) in response.by_purpose(purposes) {
        writeln!(out, "\n{BOLD}{}{BOLD:#}", purpose_heading(purpose))?;
        for crawler in rows.iter().filter_map(|row| Agent::new(&row.agent).crawler()) {
            let line = table_row([
                &crawler.token(),
                &crawler.operator(),
                &crawler.profile(),
                &crawler.obeys_rules(),
                &crawler.basis(),
                &notes_on(crawler),
            ]);
            writeln!(out, "{line}")?;
        }
    }
    Ok(())
}

fn table_row([token, operator, profile, obeys, basis, notes]: [&dyn Display; 6]) -> String {
    let line = format!("  {token:28}  {operator:17}  {profile:8}  {obeys:8}  {basis:11}  {notes}");
    line.trim_end().to_owned()
}

fn notes_on(crawler: &Crawler) -> String {
    let mut notes = Vec::new();
    if let Some(&fallback) = crawler.fallbacks().first() {
        notes.push(message!(agents_falls_back, agent = fallback));
    }
    if !crawler.obeys_star() {
        notes.push(message!(agents_ignores_star));
    }
    if crawler.is_control_token() {
        notes.push(message!(agents_control_token));
    }
    if crawler.is_retired() {
        notes.push(message!(agents_retired));
    }
    let notes: Vec<_> = notes.iter().map(ToString::to_string).collect();
    notes.join(", ")
}
