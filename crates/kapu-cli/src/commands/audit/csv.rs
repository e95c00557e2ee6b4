//! An audit for a spreadsheet.

use std::io::{self, Write};

use kapu_audit::AuditReport;

use super::labels;
use super::tables::{self, Cell, FINDING_COLUMNS, PAGE_COLUMNS, Table};
use crate::output;

/// The notes have no place in the table, so they go to standard error.
pub fn write_table(out: &mut impl Write, report: &AuditReport, table: Table) -> io::Result<()> {
    for note in &report.notes {
        output::note(note);
    }
    if let Some(baseline) = &report.baseline {
        output::note(labels::baseline_summary(baseline));
    }
    match table {
        Table::Findings => write_findings(out, report),
        Table::Pages => write_pages(out, report),
    }
}

fn write_findings(out: &mut impl Write, report: &AuditReport) -> io::Result<()> {
    output::csv_row(out, FINDING_COLUMNS)?;
    let found = report.findings.iter().map(tables::finding_row);
    let mended = report.baseline.iter().flat_map(|baseline| &baseline.mended);
    for row in found.chain(mended.map(tables::mended_row)).chain(tables::incomplete_row(report)) {
        write_row(out, &row)?;
    }
    Ok(())
}

fn write_pages(out: &mut impl Write, report: &AuditReport) -> io::Result<()> {
    output::csv_row(out, PAGE_COLUMNS)?;
    for page in &report.pages {
        write_row(out, &tables::page_row(report, page))?;
    }
    Ok(())
}

fn write_row(out: &mut impl Write, row: &[Cell<'_>]) -> io::Result<()> {
    let cells: Vec<_> = row.iter().map(Cell::to_text).collect();
    output::csv_row(out, cells.iter().map(AsRef::as_ref))
}
