//! JSON and CSV.

use std::io::{self, Write};

use kapu_messages::is_unsafe;
use serde::Serialize;
use serde_json::Serializer;
use serde_json::ser::Formatter;

use super::safe::Safe;

/// One line of JSON, in which no character can steer a terminal.
pub fn json_line(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    value.serialize(&mut Serializer::with_formatter(&mut *out, Escaping(is_unsafe)))?;
    writeln!(out)
}

/// JSON that can also stand inside a `<script>`, which a `</script>` in a string would end.
pub fn json_for_html(value: &impl Serialize) -> String {
    let mut json = Vec::new();
    let formatter = Escaping(|character| is_unsafe(character) || character == '<');
    let written = value.serialize(&mut Serializer::with_formatter(&mut json, formatter));
    written.expect("the keys are strings, and memory takes every write");
    String::from_utf8(json).expect("JSON is UTF-8")
}

/// JSON itself only escapes the ASCII controls. This also escapes what its function is true for.
struct Escaping<F>(F);

impl<F: Fn(char) -> bool> Formatter for Escaping<F> {
    fn write_string_fragment<W: Write + ?Sized>(
        &mut self,
        out: &mut W,
        text: &str,
    ) -> io::Result<()> {
        let mut rest = text;
        while let Some((index, character)) =
            rest.char_indices().find(|&(_, character)| self.0(character))
        {
            write!(out, "{}\\u{:04x}", &rest[..index], u32::from(character))?;
            rest = &rest[index + character.len_utf8()..];
        }
        out.write_all(rest.as_bytes())
    }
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
