//! JSON and CSV.

use std::io::{self, Write};

use serde::Serialize;

use super::safe::{Safe, is_unsafe};

/// One line of JSON, in which no character can steer a terminal.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    if !json.contains(is_unsafe) {
        return writeln!(out, "{json}");
    }
    // JSON only requires the ASCII controls to be escaped. The others can only be inside strings.
    for character in json.chars() {
        if is_unsafe(character) {
            write!(out, "\\u{:04x}", u32::from(character))?;
        } else {
            write!(out, "{character}")?;
        }
    }
    writeln!(out)
}

/// One row of CSV, in which no cell becomes a formula.
pub fn csv_row<'a>(
    out: &mut impl Write,
    cells: impl IntoIterator<Item = &'a str>,
) -> io::Result<()> {
    for (index, cell) in cells.into_iter().enumerate() {
        if index > 0 {
            write!(out, ",")?;
        }
        csv_cell(out, cell)?;
    }
    writeln!(out)
}

fn csv_cell(out: &mut impl Write, cell: &str) -> io::Result<()> {
    // A leading apostrophe makes a spreadsheet show a formula instead of running it.
    let is_formula = cell.trim_start().starts_with(['=', '+', '-', '@']);
    let guard = if is_formula { "'" } else { "" };
    // Semicolons too: in much of the world a spreadsheet splits at them.
    if cell.contains([',', ';', '"']) {
        write!(out, "\"{guard}{}\"", Safe(cell.replace('"', "\"\"")))
    } else {
        write!(out, "{guard}{}", Safe(cell))
    }
}
