//! Compares the table of a scan with one that the release wrote.

use std::collections::BTreeMap;
use std::fs::{self, File};
use std::path::Path;

use anyhow::{Context, Result, ensure};
use parquet::file::reader::{FileReader, SerializedFileReader};
use parquet::record::Field;

use crate::recorded::is_later_rule;

type Part = SerializedFileReader<File>;

/// A row's cells, by the name of their column.
type Row = BTreeMap<String, Field>;

/// Checks that each part in `folder` has the released columns, and that together they have the
/// released rows.
pub fn check(released_folder: &Path, folder: &Path) -> Result<()> {
    let released_parts = open_parts(released_folder)?;
    let parts = open_parts(folder)?;
    for part in &parts {
        check_columns(&released_parts[0], part)?;
        ensure!(schema_version(part) == Some("1"), "the metadata's kapu.schema is not 1");
    }

    let released_rows = rows_by_url(&released_parts)?;
    let rows = rows_by_url(&parts)?;
    ensure!(
        rows.len() == released_rows.len(),
        "the table has {} rows, but the release wrote {}",
        rows.len(),
        released_rows.len()
    );
    for (released_row, row) in released_rows.iter().zip(&rows) {
        check_row(released_row, row)
            .with_context(|| format!("the row of {}", released_row["url"]))?;
    }
    Ok(())
}

fn open_parts(folder: &Path) -> Result<Vec<Part>> {
    let mut parts = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        if path.extension().is_some_and(|extension| extension == "parquet") {
            parts.push(SerializedFileReader::new(File::open(path)?)?);
        }
    }
    Ok(parts)
}

fn check_columns(released_part: &Part, part: &Part) -> Result<()> {
    let columns = part.metadata().file_metadata().schema().get_fields();
    for released in released_part.metadata().file_metadata().schema().get_fields() {
        let name = released.name();
        let column = columns.iter().find(|column| column.name() == name);
        let column = column.with_context(|| format!("the column {name} is missing"))?;
        ensure!(column == released, "the column {name} is {column:?}, but was {released:?}");
    }
    Ok(())
}

fn schema_version(part: &Part) -> Option<&str> {
    let pairs = part.metadata().file_metadata().key_value_metadata()?;
    pairs.iter().find(|pair| pair.key == "kapu.schema")?.value.as_deref()
}

fn rows_by_url(parts: &[Part]) -> Result<Vec<Row>> {
    let mut rows: Vec<Row> = Vec::new();
    for part in parts {
        for row in part.get_row_iter(None)? {
            rows.push(row?.into_columns().into_iter().collect());
        }
    }
    rows.sort_by_key(|row| row["url"].to_string());
    Ok(rows)
}

fn check_row(released_row: &Row, row: &Row) -> Result<()> {
    for (column, released_cell) in released_row {
        let cell = &row[column];
        let is_match = if column == "lint" {
            released_rules_in(cell) == released_rules_in(released_cell)
        } else {
            cell == released_cell
        };
        ensure!(is_match, "{column} is {cell}, but the release wrote {released_cell}");
    }
    Ok(())
}

/// The list in a `lint` cell, without the rules that came later. `None` for a null.
fn released_rules_in(cell: &Field) -> Option<Vec<&Field>> {
    let Field::ListInternal(list) = cell else { return None };
    let is_later = |rule: &Field| matches!(rule, Field::Str(name) if is_later_rule(name));
    Some(list.elements().iter().filter(|rule| !is_later(rule)).collect())
}
