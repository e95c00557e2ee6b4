//! A log report for the terminal.

use std::io::{self, Write};

use kapu_logs::report::LogReport;
use kapu_messages::{count, message};

use super::tables::{Table, tables};
use crate::output::{BOLD, DIM, Safe};

const MAX_ROWS: usize = 15;

pub fn write(out: &mut impl Write, report: &LogReport) -> io::Result<()> {
    let headline = message!(
        logs_requests_by_crawlers,
        requests = count(report.crawler_requests()),
        crawlers = count(report.crawlers.len()),
    );
    let requests_by_crawlers = format!("{BOLD}{headline}{BOLD:#}");
    writeln!(out, "{}", message!(logs_summary, requests_by_crawlers, lines = count(report.lines)))?;
    writeln!(out, "{}", message!(logs_caveat))?;
    writeln!(
        out,
        "{}",
        message!(logs_hint_caveat, ranges_flag = "--ranges", since_flag = "--since")
    )?;
    for table in tables(report) {
        write_table(out, &table)?;
    }
    Ok(())
}

fn write_table(out: &mut impl Write, table: &Table) -> io::Result<()> {
    let headings: Vec<String> = table.headings.iter().map(ToString::to_string).collect();
    let mut rows: Vec<Vec<String>> = Vec::new();
    for row in table.rows.iter().take(MAX_ROWS) {
        rows.push(row.iter().map(|cell| Safe(cell).to_string()).collect());
    }
    let columns = measure_columns(&headings, &rows);

    writeln!(out, "\n{BOLD}{}{BOLD:#}", table.title)?;
    writeln!(out, "{DIM}{}{DIM:#}", lay_out(&headings, &columns))?;
    for row in &rows {
        writeln!(out, "{}", lay_out(row, &columns))?;
    }
    if table.rows.len() > MAX_ROWS {
        let more = message!(logs_more_rows, number = table.rows.len() - MAX_ROWS);
        writeln!(out, "  {more}; --format html or json lists them")?;
    }
    Ok(())
}

struct Column {
    /// In characters.
    width: usize,
    /// Numbers are aligned to the right.
    is_numeric: bool,
}

fn measure_columns(headings: &[String], rows: &[Vec<String>]) -> Vec<Column> {
    let mut columns = Vec::new();
    for (index, heading) in headings.iter().enumerate() {
        let mut column = Column { width: heading.chars().count(), is_numeric: true };
        for row in rows {
            column.width = column.width.max(row[index].chars().count());
            column.is_numeric &= row[index].parse::<f64>().is_ok();
        }
        columns.push(column);
    }
    columns
}

fn lay_out(cells: &[String], columns: &[Column]) -> String {
    let mut line = String::new();
    for (cell, &Column { width, is_numeric }) in cells.iter().zip(columns) {
        if is_numeric {
            line += &format!("  {cell:>width$}");
        } else {
            line += &format!("  {cell:width$}");
        }
    }
    line.trim_end().to_owned()
}
