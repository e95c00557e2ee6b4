//! Who gets none, some or all of a site, under a heading for each purpose.

use std::fmt::Display;
use std::io::{self, Write};

use anstyle::Style;
use kapu::{Access, Claim, Purpose};
use kapu_api::agents::{AgentRow, AgentsResponse};
use kapu_messages::message;

use crate::output::{BAD, BOLD, DIM, DOUBTFUL, GOOD, Safe};

/// In the order in which they are listed.
const ACCESS_STYLES: [(Access, Style); 4] =
    [(Access::None, BAD), (Access::Some, DOUBTFUL), (Access::All, GOOD), (Access::Undecided, DIM)];

/// With the label before them, lines of names stay within 100 columns.
const MAX_NAMES_WIDTH: usize = 88;

pub fn write(
    out: &mut impl Write,
    response: &AgentsResponse,
    purposes: &[Purpose],
) -> io::Result<()> {
    for (purpose, rows) in response.by_purpose(purposes) {
        write_section(out, purpose, &rows)?;
    }
    let uncatalogued: Vec<_> = response.uncatalogued.iter().collect();
    write_section(out, message!(agents_uncatalogued), &uncatalogued)?;
    writeln!(out, "\n{DIM}{}{DIM:#}", message!(agents_legend))
}

fn write_section(
    out: &mut impl Write,
    heading: impl Display,
    rows: &[&AgentRow],
) -> io::Result<()> {
    if rows.is_empty() {
        return Ok(());
    }
    writeln!(out, "{BOLD}{heading}{BOLD:#}")?;
    for (access, style) in ACCESS_STYLES {
        let with_this_access = rows.iter().filter(|row| row.access == Some(access));
        let names = with_this_access.map(|row| marked_name(row));
        let mut label = access.name();
        for line in wrap(names) {
            writeln!(out, "  {style}{label:4}{style:#}  {line}")?;
            label = "";
        }
    }
    Ok(())
}

/// The legend explains the marks.
fn marked_name(row: &AgentRow) -> String {
    let name = Safe(&row.agent);
    match row.obeys {
        Some(Claim::No) => format!("{name}!"),
        Some(Claim::Unstated) => format!("{name}?"),
        _ if row.agent == "*" => message!(any_unnamed_crawler).to_string(),
        _ => name.to_string(),
    }
}

/// Joins names with commas, and breaks lines only between them, since a name can hold a space.
fn wrap(names: impl Iterator<Item = String>) -> Vec<String> {
    let mut lines: Vec<String> = Vec::new();
    for name in names {
        let Some(line) = lines.last_mut() else {
            lines.push(name);
            continue;
        };
        line.push(',');
        if line.len() + " ".len() + name.len() < MAX_NAMES_WIDTH {
            line.push(' ');
            line.push_str(&name);
        } else {
            lines.push(name);
        }
    }
    lines
}
