//! Writes the rows of `kapu check` as they come.

use std::io::Write;

use anyhow::Result;
use kapu::{Agent, Reason, Verdict};
use serde::Serialize;

use super::explain::Explanation;
use super::live::Trace;
use super::{Args, Reader, RowFormat, Rules};
use crate::Answer;
use crate::output::{self, DIM, DOUBTFUL, Safe, Stdout, because, verdict_word};

#[derive(Serialize)]
struct Row<'a> {
    url: &'a str,
    agent: &'a str,
    profile: &'static str,
    allowed: Option<bool>,
    reason: &'static str,
    line: Option<u32>,
    rule: Option<String>,
    group: Option<&'a str>,
    crawl_delay: Option<f64>,
    #[serde(flatten)]
    download: Option<&'a Trace>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Explanation<'a>>,
}

const COLUMNS: [&str; 9] =
    ["url", "agent", "profile", "allowed", "reason", "line", "rule", "group", "crawl_delay"];
const DOWNLOAD_COLUMNS: [&str; 4] = ["robots_url", "status", "redirects", "error"];

pub struct Report<'a> {
    args: &'a Args,
    out: Stdout,
    agent_width: usize,
    allowed: usize,
    blocked: usize,
    unanswered: usize,
}

impl<'a> Report<'a> {
    pub fn new(args: &'a Args, agents: &[Agent<'_>]) -> Self {
        let agent_width = agents.iter().map(|agent| agent.token().len()).max().unwrap_or(0);
        Self { args, out: output::stdout(), agent_width, allowed: 0, blocked: 0, unanswered: 0 }
    }

    pub fn add(&mut self, url: &str, rules: &Rules<'_>) -> Result<()> {
        let download = rules.download.as_ref();
        let is_governed = download.is_none_or(|download| download.governs(url));
        for reader in &rules.readers {
            let verdict = is_governed.then(|| reader.policy.check(url));
            let row = Row {
                url,
                agent: reader.name,
                profile: reader.policy.profile().name(),
                allowed: verdict.map(|verdict| verdict.is_allowed()),
                reason: verdict.map_or("other-origin", |verdict| verdict.reason().name()),
                line: verdict.and_then(|verdict| verdict.line()),
                rule: verdict.and_then(|verdict| verdict.rule()).map(|rule| rule.to_string()),
                group: verdict.and_then(|verdict| verdict.group()),
                crawl_delay: verdict
                    .and(reader.policy.crawl_delay())
                    .map(|delay| delay.as_secs_f64()),
                download,
                explanation: (self.args.explain && is_governed)
                    .then(|| Explanation::new(reader, url)),
            };
            match self.args.format {
                RowFormat::Text => self.write_text(&row, reader, verdict)?,
                RowFormat::Jsonl => output::json_line(&mut self.out, &row)?,
                RowFormat::Csv => self.write_csv(&row)?,
            }
            *match row.allowed {
                Some(true) => &mut self.allowed,
                Some(false) => &mut self.blocked,
                None => &mut self.unanswered,
            } += 1;
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }

    pub fn finish(mut self) -> Result<Answer> {
        self.flush()?;
        if self.args.format == RowFormat::Text && self.args.list.is_some() {
            output::summary(format_args!("{} allowed, {} blocked", self.allowed, self.blocked));
        }
        if self.unanswered > 0 {
            output::error(
                "some URLs belong to another scheme, host or port; drop --robots to ask each its own",
            );
            return Ok(Answer::CouldNot);
        }
        Ok(if self.blocked == 0 { Answer::Yes } else { Answer::No })
    }

    fn is_first_row(&self) -> bool {
        self.allowed + self.blocked + self.unanswered == 0
    }

    fn write_text(
        &mut self,
        row: &Row<'_>,
        reader: &Reader<'_>,
        verdict: Option<Verdict<'_>>,
    ) -> Result<()> {
        if row.explanation.is_some() && !self.is_first_row() {
            writeln!(self.out)?;
        }
        let word = verdict.map_or(format!("{DOUBTFUL}unknown{DOUBTFUL:#}"), |v| {
            verdict_word(v.is_allowed()).to_string()
        });
        let why = match (verdict, row.download) {
            (None, _) => "another origin's robots.txt governs it".into(),
            (Some(verdict), Some(download))
                if matches!(verdict.reason(), Reason::Unavailable | Reason::Unreachable) =>
            {
                format!("{} ({})", because(&verdict), download.summary)
            }
            (Some(verdict), _) => because(&verdict),
        };
        let (agent, width) = (Safe(reader.agent.token()).to_string(), self.agent_width);
        writeln!(self.out, "{word}  {agent:width$}  {}  {DIM}{}{DIM:#}", Safe(row.url), Safe(why))?;
        if let Some(explanation) = &row.explanation {
            explanation.write(&mut self.out)?;
        }
        Ok(())
    }

    fn write_csv(&mut self, row: &Row<'_>) -> Result<()> {
        fn text(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        if self.is_first_row() {
            let more = DOWNLOAD_COLUMNS.into_iter().filter(|_| row.download.is_some());
            output::csv_row(&mut self.out, COLUMNS.into_iter().chain(more))?;
        }
        let (allowed, line, delay) = (text(row.allowed), text(row.line), text(row.crawl_delay));
        let (rule, group) = (row.rule.as_deref().unwrap_or(""), row.group.unwrap_or(""));
        let cells =
            [row.url, row.agent, row.profile, &allowed, row.reason, &line, rule, group, &delay];
        let more = row.download.map(|d| {
            [d.robots_url.clone(), text(d.status), d.redirects.join(" "), text(d.error.as_ref())]
        });
        Ok(output::csv_row(
            &mut self.out,
            cells.into_iter().chain(more.iter().flatten().map(String::as_str)),
        )?)
    }
}
