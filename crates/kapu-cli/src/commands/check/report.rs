//! Writes the rows of `kapu check` as they come, and counts them.

use std::io::{self, Write};

use anyhow::{Result, bail};
use kapu::Agent;
use kapu_api::check::{CheckRow, FetchReport, NoVerdict};
use kapu_messages::{Message, message};

use super::explain;
use crate::answer::Answer;
use crate::commands::arguments::RowFormat;
use crate::output::{self, BAD, DIM, DOUBTFUL, GOOD, Safe, Stdout};

const CSV_COLUMNS: [&str; 9] =
    ["url", "agent", "profile", "allowed", "reason", "line", "rule", "group", "crawl_delay"];

/// These follow when the file was fetched.
const CSV_FETCH_COLUMNS: [&str; 4] = ["robots_url", "status", "redirects", "error"];

pub struct CheckReport {
    out: Stdout,
    format: RowFormat,
    /// The agents' tokens, padded to one width, in the order of each URL's rows.
    agent_labels: Vec<String>,
    verdict_labels: VerdictLabels,
    allowed: usize,
    blocked: usize,
    /// Why the first row without a verdict has none.
    no_verdict: Option<NoVerdict>,
}

/// Worded and coloured once, since a list can have millions of rows.
struct VerdictLabels {
    allowed: String,
    blocked: String,
    unknown: String,
}

impl CheckReport {
    pub fn new(format: RowFormat, agents: &[Agent<'_>]) -> Self {
        let width = agents.iter().map(|agent| agent.token().len()).max().unwrap_or(0);
        let label = |agent: &Agent<'_>| format!("{:width$}", Safe(agent.token()).to_string());
        Self {
            out: output::stdout(),
            format,
            agent_labels: agents.iter().map(label).collect(),
            verdict_labels: VerdictLabels {
                allowed: format!("{GOOD}{}{GOOD:#}", message!(verdict_allowed)),
                blocked: format!("{BAD}{}{BAD:#}", message!(verdict_blocked)),
                unknown: format!("{DOUBTFUL}{}{DOUBTFUL:#}", message!(verdict_unknown)),
            },
            allowed: 0,
            blocked: 0,
            no_verdict: None,
        }
    }

    /// Writes the rows of one URL: one for each agent.
    pub fn add(&mut self, rows: impl Iterator<Item = CheckRow>) -> io::Result<()> {
        for (agent_index, row) in rows.enumerate() {
            match self.format {
                RowFormat::Text => self.write_text(&row, agent_index)?,
                RowFormat::Jsonl => output::json_line(&mut self.out, &row)?,
                RowFormat::Csv => self.write_csv(&row)?,
            }
            match row.allowed {
                Some(true) => self.allowed += 1,
                Some(false) => self.blocked += 1,
                None => self.no_verdict = self.no_verdict.or(row.no_verdict),
            }
        }
        Ok(())
    }

    pub fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    pub fn totals(&self) -> Message {
        message!(check_totals, allowed = self.allowed, blocked = self.blocked)
    }

    pub fn answer(&self) -> Result<Answer> {
        match self.no_verdict {
            Some(NoVerdict::OtherOrigin) => bail!(
                "some URLs belong to another scheme, host or port; drop --robots to ask each its own"
            ),
            Some(NoVerdict::NotAUrl) => bail!("some URLs are mistyped, and were not checked"),
            None if self.blocked > 0 => Ok(Answer::No),
            None => Ok(Answer::Yes),
        }
    }

    fn is_first_row(&self) -> bool {
        self.allowed + self.blocked == 0 && self.no_verdict.is_none()
    }

    fn write_text(&mut self, row: &CheckRow, agent_index: usize) -> io::Result<()> {
        if row.explanation.is_some() && !self.is_first_row() {
            writeln!(self.out)?;
        }
        let verdict = match row.allowed {
            Some(true) => &self.verdict_labels.allowed,
            Some(false) => &self.verdict_labels.blocked,
            None => &self.verdict_labels.unknown,
        };
        let agent = &self.agent_labels[agent_index];
        let url = Safe(&row.url);
        writeln!(self.out, "{verdict}  {agent}  {url}  {DIM}{}{DIM:#}", Safe(&row.cause))?;
        if let Some(explanation) = &row.explanation {
            explain::write(&mut self.out, &row.url, explanation)?;
        }
        Ok(())
    }

    fn write_csv(&mut self, row: &CheckRow) -> io::Result<()> {
        if self.is_first_row() {
            let mut columns = CSV_COLUMNS.to_vec();
            if row.fetch.is_some() {
                columns.extend(CSV_FETCH_COLUMNS);
            }
            output::csv_row(&mut self.out, columns)?;
        }
        let cells: [&str; CSV_COLUMNS.len()] = [
            &row.url,
            &row.agent,
            row.profile.name(),
            &optional_cell(row.allowed),
            row.reason,
            &optional_cell(row.line),
            row.rule.as_deref().unwrap_or_default(),
            row.group.as_deref().unwrap_or_default(),
            &optional_cell(row.crawl_delay),
        ];
        let fetch_cells = row.fetch.as_ref().map(fetch_cells).unwrap_or_default();
        let fetch_cells = fetch_cells.iter().map(String::as_str);
        output::csv_row(&mut self.out, cells.into_iter().chain(fetch_cells))
    }
}

fn fetch_cells(fetch: &FetchReport) -> Vec<String> {
    let redirects: Vec<_> = fetch.redirects.iter().map(|url| url.as_str()).collect();
    vec![
        fetch.robots_url.to_string(),
        optional_cell(fetch.status),
        redirects.join(" "),
        optional_cell(fetch.error.as_ref()),
    ]
}

fn optional_cell(value: Option<impl ToString>) -> String {
    value.map(|value| value.to_string()).unwrap_or_default()
}
