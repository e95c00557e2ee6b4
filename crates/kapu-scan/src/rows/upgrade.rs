//! Adds today's columns to rows that the first release wrote.
//!
//! Those that follow from a row's URL or access are filled in. The others would need its record,
//! and are null.

use std::collections::HashMap;

use arrow_array::cast::AsArray;
use arrow_array::{ArrayRef, RecordBatch, StringArray, new_null_array};
use arrow_schema::ArrowError;
use kapu::{Access, Agent};

use super::Rows;
use super::address::AddressColumns;
use super::column::Column;
use super::crawler::CrawlerColumns;
use crate::address::{Address, key_of_text};
use crate::settings::{Settings, column_prefix};
use crate::tally::Tally;

impl Rows {
    /// Every column of `old` stays as it is.
    pub(crate) fn upgraded(settings: &Settings, old: &RecordBatch) -> Result<Self, ArrowError> {
        let mut derived = address_columns(old)?;
        for token in &settings.agents {
            derived.extend(crawler_columns(old, token)?);
        }
        let derived: HashMap<String, ArrayRef> =
            derived.into_iter().map(|column| (column.name, column.values)).collect();

        let schema = Self::new(settings, &[]).batch.schema();
        let mut columns = Vec::new();
        for field in schema.fields() {
            let known = old.column_by_name(field.name()).or_else(|| derived.get(field.name()));
            columns.push(match known {
                Some(values) => values.clone(),
                None => new_null_array(field.data_type(), old.num_rows()),
            });
        }
        let batch = RecordBatch::try_new(schema, columns)?;
        Ok(Self { tally: Tally::of(settings, &batch), batch })
    }
}

fn address_columns(old: &RecordBatch) -> Result<Vec<Column>, ArrowError> {
    let sources = text_column(old, "source")?;
    let urls = text_column(old, "url")?;
    let redirects = text_column(old, "redirect")?;

    let mut columns = AddressColumns::default();
    for ((source, url), redirect) in sources.iter().zip(urls).zip(redirects) {
        let is_file_of_its_own = url == source;
        let redirect_key = redirect.and_then(key_of_text);
        columns.push(&Address::of(url, is_file_of_its_own), redirect_key.as_deref());
    }
    Ok(columns.finish())
}

fn crawler_columns(old: &RecordBatch, token: &str) -> Result<[Column; 3], ArrowError> {
    let mut columns = CrawlerColumns::new(Agent::new(token));
    for name in text_column(old, &format!("{}_access", column_prefix(token)))? {
        let access: Option<Access> = name.and_then(|name| name.parse().ok());
        columns.push_only_access(access);
    }
    let (_released_columns, added_columns) = columns.finish();
    Ok(added_columns)
}

fn text_column<'a>(batch: &'a RecordBatch, name: &str) -> Result<&'a StringArray, ArrowError> {
    let values = batch.column_by_name(name).and_then(|values| values.as_string_opt());
    values.ok_or_else(|| ArrowError::SchemaError(format!("the column {name} is missing")))
}
