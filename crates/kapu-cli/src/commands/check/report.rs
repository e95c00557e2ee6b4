//! Writes the rows of `kapu check` as they come.

use std::io::Write;

use anyhow::Result;
use kapu::{Agent, Verdict};
use serde::Serialize;

use super::explain::Explanation;
use super::{Args, Format, Reader};
use crate::Answer;
use crate::output::{self, DIM, Safe, Stdout, because, verdict_word};

#[derive(Serialize)]
struct Row<'a> {
    url: &'a str,
    agent: &'a str,
    profile: &'static str,
    allowed: bool,
    reason: &'static str,
    line: Option<u32>,
    rule: Option<String>,
    group: Option<&'a str>,
    crawl_delay: Option<f64>,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<Explanation<'a>>,
}

const COLUMNS: [&str; 9] =
    ["url", "agent", "profile", "allowed", "reason", "line", "rule", "group", "crawl_delay"];

pub struct Report<'a> {
    args: &'a Args,
    out: Stdout,
    agent_width: usize,
    rows: usize,
    blocked: usize,
}

impl<'a> Report<'a> {
    pub fn new(args: &'a Args, agents: &[Agent<'_>]) -> Self {
        let agent_width = agents.iter().map(|agent| agent.token().len()).max().unwrap_or(0);
        Self { args, out: output::stdout(), agent_width, rows: 0, blocked: 0 }
    }

    pub fn add(&mut self, url: &str, readers: &[Reader<'_>]) -> Result<()> {
        for reader in readers {
            let verdict = reader.policy.check(url);
            let explanation = self.args.explain.then(|| Explanation::new(reader, url));
            match self.args.format {
                Format::Text => self.write_text(url, reader, &verdict, explanation)?,
                Format::Jsonl => {
                    output::json_line(&mut self.out, &row(url, reader, &verdict, explanation))?
                }
                Format::Csv => self.write_csv(&row(url, reader, &verdict, None))?,
            }
            self.rows += 1;
            self.blocked += usize::from(!verdict.is_allowed());
        }
        Ok(())
    }

    pub fn flush(&mut self) -> Result<()> {
        Ok(self.out.flush()?)
    }

    pub fn finish(mut self) -> Result<Answer> {
        self.flush()?;
        if self.args.format == Format::Text && self.args.list.is_some() {
            let (allowed, blocked) = (self.rows - self.blocked, self.blocked);
            output::summary(format_args!("{allowed} allowed, {blocked} blocked"));
        }
        Ok(if self.blocked == 0 { Answer::Yes } else { Answer::No })
    }

    fn write_text(
        &mut self,
        url: &str,
        reader: &Reader<'_>,
        verdict: &Verdict<'_>,
        explanation: Option<Explanation<'_>>,
    ) -> Result<()> {
        if explanation.is_some() && self.rows > 0 {
            writeln!(self.out)?;
        }
        let (word, width) = (verdict_word(verdict.is_allowed()), self.agent_width);
        let agent = Safe(reader.agent.token()).to_string();
        let why = Safe(because(verdict));
        writeln!(self.out, "{word}  {agent:width$}  {}  {DIM}{why}{DIM:#}", Safe(url))?;
        if let Some(explanation) = explanation {
            explanation.write(&mut self.out)?;
        }
        Ok(())
    }

    fn write_csv(&mut self, row: &Row<'_>) -> Result<()> {
        fn text(value: Option<impl ToString>) -> String {
            value.map(|value| value.to_string()).unwrap_or_default()
        }
        if self.rows == 0 {
            output::csv_row(&mut self.out, COLUMNS)?;
        }
        let (allowed, line, delay) =
            (row.allowed.to_string(), text(row.line), text(row.crawl_delay));
        let (rule, group) = (row.rule.as_deref().unwrap_or(""), row.group.unwrap_or(""));
        let cells =
            [row.url, row.agent, row.profile, &allowed, row.reason, &line, rule, group, &delay];
        Ok(output::csv_row(&mut self.out, cells)?)
    }
}

fn row<'a>(
    url: &'a str,
    reader: &'a Reader<'_>,
    verdict: &Verdict<'a>,
    explanation: Option<Explanation<'a>>,
) -> Row<'a> {
    Row {
        url,
        agent: reader.name,
        profile: reader.policy.profile().name(),
        allowed: verdict.is_allowed(),
        reason: verdict.reason().name(),
        line: verdict.line(),
        rule: verdict.rule().map(|rule| rule.to_string()),
        group: verdict.group(),
        crawl_delay: reader.policy.crawl_delay().map(|delay| delay.as_secs_f64()),
        explanation,
    }
}
