//! A log report for the terminal.

use std::io::{self, Write};

use kapu_logs::report::Report;

use super::tables::{CAVEAT, Table, tables};
use crate::output::{BOLD, DIM, Safe, count};

const MOST_ROWS: usize = 15;

pub fn write(out: &mut impl Write, report: &Report) -> io::Result<()> {
    let requests = report.crawlers.iter().map(|crawler| crawler.requests as usize).sum();
    let [lines, requests, crawlers] = [
        (report.lines as usize, "line"),
        (requests, "request"),
        (report.crawlers.len(), "crawler"),
    ]
    .map(|(n, noun)| count(n, noun));
    writeln!(out, "{BOLD}{requests} by {crawlers}{BOLD:#} in {lines}.\n{CAVEAT}")?;
    tables(report).iter().try_for_each(|table| write_table(out, table))
}

fn write_table(out: &mut impl Write, Table { title, headings, rows }: &Table) -> io::Result<()> {
    let mut lines = vec![Vec::from_iter(headings.iter().map(ToString::to_string))];
    lines.extend(
        rows.iter()
            .take(MOST_ROWS)
            .map(|row| row.iter().map(|cell| Safe(cell).to_string()).collect()),
    );
    let width =
        |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max().unwrap_or(0);
    let is_numeric =
        |column: usize| lines[1..].iter().all(|cells| cells[column].parse::<f64>().is_ok());

    writeln!(out, "\n{BOLD}{title}{BOLD:#}")?;
    for (index, cells) in lines.iter().enumerate() {
        let pad = |(column, cell): (usize, &String)| match width(column) {
            width if is_numeric(column) => format!("  {cell:>width$}"),
            width => format!("  {cell:width$}"),
        };
        let (style, line) = (
            if index == 0 { DIM } else { Default::default() },
            String::from_iter(cells.iter().enumerate().map(pad)),
        );
        writeln!(out, "{style}{}{style:#}", line.trim_end())?;
    }
    match rows.len().saturating_sub(MOST_ROWS) {
        0 => Ok(()),
        rest => writeln!(out, "  … and {rest} more; --format html or json lists them"),
    }
}
