//! Compares output with what the release gave, in the way that suits its format.

use std::fs;

use anyhow::{Context, Result, ensure};
use serde::Deserialize;
use serde_json::{Map, Value, json};

use crate::compare::{MORE, compare};
use crate::sandbox::Sandbox;

/// Whose verdicts a generated file must keep. Comparing for everyone would fail as soon as the
/// catalogue gains a crawler that `--block ai-training` covers.
const COMPARED_AGENTS: [&str; 10] = [
    "*",
    "Googlebot",
    "Google-Extended",
    "AdsBot-Google",
    "Mediapartners-Google",
    "Bingbot",
    "GPTBot",
    "OAI-SearchBot",
    "ClaudeBot",
    "CCBot",
];

/// What the release printed or wrote.
#[derive(Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Expected {
    /// Exactly this text.
    Text(String),
    Json(String),
    /// Each value stands for one line, though it may be recorded on several.
    Jsonl(String),
    Csv(String),
    /// Annotations for GitHub Actions.
    Github(String),
    /// Any robots.txt with the same verdicts and settings as this one.
    RobotsTxt(String),
}

impl Expected {
    pub fn check(&self, actual: &str) -> Result<()> {
        match self {
            Self::Text(expected) => compare("the text", &json!(expected), &json!(actual)),
            Self::Json(expected) => compare("json", &parse_json(expected)?, &parse_json(actual)?),
            Self::Jsonl(expected) => check_json_lines(expected, actual),
            Self::Csv(expected) => check_csv(expected, actual),
            Self::Github(expected) => {
                compare("annotations", &parse_annotations(expected)?, &parse_annotations(actual)?)
            }
            Self::RobotsTxt(expected) => check_meaning(expected, actual),
        }
    }
}

pub fn parse_json(text: &str) -> Result<Value> {
    serde_json::from_str(text).with_context(|| format!("this is no JSON: {text:?}"))
}

fn check_json_lines(expected: &str, actual: &str) -> Result<()> {
    let values = serde_json::Deserializer::from_str(expected).into_iter::<Value>();
    let expected_rows: Value = values.collect::<Result<_, _>>()?;
    let actual_rows: Value = actual.lines().map(parse_json).collect::<Result<_>>()?;
    compare("rows", &expected_rows, &actual_rows)
}

fn check_csv(expected: &str, actual: &str) -> Result<()> {
    let released_columns = csv_columns(expected)?;
    let columns = csv_columns(actual)?;
    ensure!(
        columns.starts_with(&released_columns),
        "the columns are {columns:?}, but the release began with {released_columns:?}"
    );
    compare("rows", &csv_rows(expected)?, &csv_rows(actual)?)
}

fn csv_columns(text: &str) -> Result<Vec<String>> {
    let mut reader = csv::Reader::from_reader(text.as_bytes());
    Ok(reader.headers()?.iter().map(String::from).collect())
}

/// An object for each row, with the columns as its fields.
fn csv_rows(text: &str) -> Result<Value> {
    let open_table = text.trim_end().strip_suffix(MORE);
    let table = open_table.unwrap_or(text);
    let columns = csv_columns(table)?;
    let mut rows = Vec::new();
    for record in csv::Reader::from_reader(table.as_bytes()).records() {
        let record = record?;
        rows.push(columns.iter().zip(&record).collect());
    }
    if open_table.is_some() {
        rows.push(json!(MORE));
    }
    Ok(Value::Array(rows))
}

fn parse_annotations(text: &str) -> Result<Value> {
    let parse = |line| parse_annotation(line).with_context(|| format!("no annotation: {line:?}"));
    text.lines().map(parse).collect()
}

/// Reads a line such as `::error file=robots.txt,line=2::Some words` into an object.
fn parse_annotation(line: &str) -> Option<Value> {
    let (head, message) = line.strip_prefix("::")?.split_once("::")?;
    let (level, properties) = head.split_once(' ')?;
    let mut fields = Map::new();
    fields.insert("level".into(), level.into());
    fields.insert("message".into(), message.into());
    for property in properties.split(',') {
        let (name, value) = property.split_once('=')?;
        fields.insert(name.into(), value.into());
    }
    Some(Value::Object(fields))
}

/// Asks `kapu diff`, which has cases of its own.
fn check_meaning(expected: &str, actual: &str) -> Result<()> {
    let sandbox = Sandbox::empty();
    fs::write(sandbox.path("released.txt"), expected)?;
    fs::write(sandbox.path("actual.txt"), actual)?;
    let agents = COMPARED_AGENTS.join(" --agent ");
    let diff = sandbox.run(&format!("diff released.txt actual.txt --format json --agent {agents}"));
    let no_difference = json!({"changes": [], "other": [], "result": "same"});
    compare("diff", &no_difference, &parse_json(&diff.stdout)?)
        .context("the robots.txt means something else")
}
