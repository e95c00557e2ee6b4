//! An audit for a spreadsheet.

use std::io::{self, Write};

use kapu_audit::AuditReport;

use crate::output;

const COLUMNS: [&str; 5] = ["rule", "severity", "url", "message", "help"];

/// The notes have no place in the table, so they go to standard error.
pub fn write_findings(out: &mut impl Write, report: &AuditReport) -> io::Result<()> {
    for note in &report.notes {
        output::note(note);
    }
    output::csv_row(out, COLUMNS)?;
    for finding in &report.findings {
        let message = finding.message.to_string();
        let help = finding.help.to_string();
        let cells = [finding.rule, finding.severity.name(), &finding.url, &message, &help];
        output::csv_row(out, cells)?;
    }
    Ok(())
}
