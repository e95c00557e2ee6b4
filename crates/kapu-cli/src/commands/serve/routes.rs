//! The routes that answer about a text, with the code of the commands of the same names.

use std::cmp::Reverse;
use std::sync::Arc;

use anyhow::{Context, Result, anyhow, ensure};
use axum::Json;
use axum::extract::State;
use axum::extract::rejection::JsonRejection;
use axum::routing::{MethodRouter, post};
use kapu::{Agent, Robots};
use kapu_author::edit::{Edited, Request, Who, parse_sitemap};
use kapu_author::lint::{self, Selection};
use kapu_author::preset::{Preset, starting_file};
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};

use super::App;
use super::guard::Failure;
use crate::commands::{self, diff::Summary};

const MOST_FINDINGS: usize = 500;
const MOST_URLS: usize = 100;
const MOST_AGENTS: usize = 10;
const MOST_EDITS: usize = 10;
const LONGEST_URL: usize = 2_048;

/// A route that takes and gives JSON, and works off the threads that serve connections.
pub fn answer_with<T: DeserializeOwned + Send + 'static>(
    job: fn(&T) -> Result<Value>,
) -> MethodRouter<Arc<App>> {
    post(move |State(app): State<Arc<App>>, request: Result<Json<T>, JsonRejection>| async move {
        let (Json(request), core) = (request?, app.cores.clone().acquire_owned().await);
        let reply = tokio::task::spawn_blocking(move || (job(&request), core).0).await;
        Ok::<_, Failure>(Json(reply.context("the work failed")??))
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Text {
    text: String,
}

pub fn lint(Text { text }: &Text) -> Result<Value> {
    let mut findings = lint::lint(text.as_bytes(), &Selection::default());
    findings.sort_by_key(|finding| Reverse(finding.severity));
    let rows = findings.iter().take(MOST_FINDINGS).map(|found| {
        json!({
            "rule": found.rule.name, "severity": found.severity.name(), "message": found.message, "help": found.help,
            "line": found.line, "column": found.column, "length": found.length, "fix": found.fix.as_ref().map(|fix| fix.safety.name()),
        })
    });
    Ok(json!({ "findings": Vec::from_iter(rows), "total": findings.len() }))
}

pub fn agents(Text { text }: &Text) -> Result<Value> {
    Ok(commands::agents::of_the_catalogue(&Robots::parse(text.as_bytes())))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Fix {
    text: String,
    rule: String,
    line: u32,
}

pub fn fix(Fix { text, rule, line }: &Fix) -> Result<Value> {
    let fixed = lint::fix_one(text.as_bytes(), lint::rule_named(rule)?, *line);
    rewritten(fixed.map(|bytes| Edited { bytes, notes: Vec::new() }))
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Check {
    text: String,
    urls: Vec<String>,
    agents: Vec<String>,
}

pub fn check(Check { text, urls, agents }: &Check) -> Result<Value> {
    ensure!(
        urls.len() <= MOST_URLS && agents.len() <= MOST_AGENTS,
        "Test up to {MOST_URLS} URLs and {MOST_AGENTS} crawlers here; `kapu check` takes any number."
    );
    ensure!(
        urls.iter().chain(agents).all(|text| text.len() <= LONGEST_URL),
        "A URL or a name is longer than {LONGEST_URL} characters."
    );
    Ok(
        json!({ "rows": commands::check::explain_all(&Robots::parse(text.as_bytes()), urls, agents)? }),
    )
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Pair {
    old: String,
    new: String,
}

pub fn diff(Pair { old, new }: &Pair) -> Result<Value> {
    let (old, new) = (Robots::parse(old.as_bytes()), Robots::parse(new.as_bytes()));
    let agents = Agent::everyone(&[&old, &new], None);
    Ok(Summary::new(&old.diff(&new, &agents), [&old, &new], agents.len()).for_the_page())
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Edit {
    text: String,
    #[serde(default)]
    block: Vec<String>,
    #[serde(default)]
    unblock: Vec<String>,
}

pub fn edit(Edit { text, block, unblock }: &Edit) -> Result<Value> {
    let request = Request {
        block: each(block, Who::parse)?,
        unblock: each(unblock, Who::parse)?,
        ..Request::default()
    };
    rewritten(kapu_author::edit::edit(text.as_bytes(), &request))
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Wishes {
    presets: Vec<String>,
    block: Vec<String>,
    sitemaps: Vec<String>,
}

pub fn new(Wishes { presets, block, sitemaps }: &Wishes) -> Result<Value> {
    let preset = |name: &str| {
        Preset::ALL
            .iter()
            .copied()
            .find(|preset| preset.name() == name)
            .ok_or("there is no such preset")
    };
    let request = Request {
        block: each(block, Who::parse)?,
        sitemaps: each(sitemaps, parse_sitemap)?,
        ..Request::default()
    };
    rewritten(kapu_author::edit::edit(starting_file(&each(presets, preset)?).as_bytes(), &request))
}

fn each<T, E: std::fmt::Display>(
    values: &[String],
    parse: impl Fn(&str) -> Result<T, E>,
) -> Result<Vec<T>> {
    ensure!(values.len() <= MOST_EDITS, "Give at most {MOST_EDITS} values of a kind.");
    values.iter().map(|value| parse(value).map_err(|hint| anyhow!("`{value}`: {hint}"))).collect()
}

fn rewritten(result: Result<Edited, kapu_author::Refusal>) -> Result<Value> {
    let Edited { bytes, notes } =
        result.map_err(|refusal| anyhow!("{}.", refusal.message("The draft")))?;
    Ok(json!({ "text": String::from_utf8_lossy(&bytes), "notes": notes }))
}
