//! A scan's summary for the terminal.

use std::io::{self, Write};

use kapu_messages::{count, message};

use super::report::Report;
use crate::output::columns::{width_for, write_indented, write_wrapped};
use crate::output::{BOLD, DIM, Safe};

pub fn write(out: &mut impl Write, report: &Report<'_>) -> io::Result<()> {
    let responses = message!(scan_responses, number = count(report.tally().records));
    writeln!(out, "{}", report.headline(format!("{BOLD}{responses}{BOLD:#}")))?;

    if report.tally().parsed > 0 {
        writeln!(out, "\n{}", report.shares_title())?;
        write_shares(out, report)?;
        write_indented(out, "  ", message!(scan_columns_explained))?;
    }
    let left_out = report.left_out();
    if !left_out.is_empty() {
        writeln!(out, "\n{}", message!(scan_left_out_title))?;
        let width = width_for(left_out.iter().map(|answer| count(answer.number)));
        for answer in left_out {
            writeln!(out, "  {:>width$}  {}", count(answer.number).to_string(), answer.label)?;
        }
    }
    let Some(how_to_count_sites) = report.how_to_count_sites() else { return Ok(()) };
    writeln!(out)?;
    for remark in report.remarks() {
        write_wrapped(out, &Safe(remark).to_string())?;
    }
    // On one line, so that its query can be copied.
    writeln!(out, "{}", Safe(how_to_count_sites))
}

/// A row for each crawler, with the share of files that treat it in each way.
fn write_shares(out: &mut impl Write, report: &Report<'_>) -> io::Result<()> {
    let headings: Vec<String> = report.headings().iter().map(ToString::to_string).collect();
    let mut rows = Vec::new();
    for (agent, counts) in report.agents() {
        let mut cells = vec![Safe(agent).to_string()];
        cells.extend(report.shares(counts));
        rows.push(cells);
    }
    let mut widths = Vec::new();
    for (column, heading) in headings.iter().enumerate() {
        widths.push(width_for(rows.iter().map(|cells| &cells[column]).chain([heading])));
    }

    writeln!(out, "{DIM}{}{DIM:#}", line_of(&headings, &widths))?;
    for cells in &rows {
        writeln!(out, "{}", line_of(cells, &widths))?;
    }
    Ok(())
}

/// The first cell stands to the left, and the figures to the right.
fn line_of(cells: &[String], widths: &[usize]) -> String {
    let mut line = format!("  {:1$}", cells[0], widths[0]);
    for (cell, width) in cells.iter().zip(widths).skip(1) {
        line.push_str(&format!("  {cell:>width$}"));
    }
    line
}
