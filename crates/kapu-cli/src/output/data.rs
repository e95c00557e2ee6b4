//! JSON and CSV.

use std::io::{self, Write};

use serde::Serialize;

use super::safe::{Safe, is_unsafe};

pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    let json = serde_json::to_string(value)?;
    if !json.contains(is_unsafe) {
        return writeln!(out, "{json}");
    }
    // JSON only requires the ASCII controls to be escaped. The others can only be inside strings.
    for c in json.chars() {
        if is_unsafe(c) { write!(out, "\\u{:04x}", u32::from(c))? } else { write!(out, "{c}")? }
    }
    writeln!(out)
}

pub fn csv_row<'a>(
    out: &mut impl Write,
    cells: impl IntoIterator<Item = &'a str>,
) -> io::Result<()> {
    for (index, cell) in cells.into_iter().enumerate() {
        let comma = if index == 0 { "" } else { "," };
        // A leading apostrophe makes a spreadsheet show a formula instead of running it.
        let guard = if cell.trim_start().starts_with(['=', '+', '-', '@']) { "'" } else { "" };
        // Semicolons too: in much of the world a spreadsheet splits at them.
        if cell.contains([',', ';', '"']) {
            write!(out, "{comma}\"{guard}{}\"", Safe(cell.replace('"', "\"\"")))?;
        } else {
            write!(out, "{comma}{guard}{}", Safe(cell))?;
        }
    }
    writeln!(out)
}
