//! A diff for the terminal.

use std::io::{self, Write};

use super::summary::{MOST_ROWS, Summary, describe_other, describe_rule, left_out};
use crate::output::{BAD, BOLD, DIM, Safe, shortened, verdict_word};

impl Summary<'_> {
    pub fn write_text(&self, out: &mut impl Write) -> io::Result<()> {
        let plain = |text: &str| Safe(shortened(text)).to_string();
        writeln!(out, "{BOLD}{}{BOLD:#}", self.headline())?;
        let (sections, hidden) = self.sections();
        for section in sections {
            let style = if section.is_alarming() { BAD } else { BOLD };
            writeln!(out, "\n{style}{}{style:#}", section.title(plain))?;
            let shown = &section.changes[..section.changes.len().min(MOST_ROWS)];
            let width = shown.iter().map(|change| change.url().len()).max().unwrap_or(0).min(40);
            for change in shown {
                let [before, after] = self.rules(change).map(|rule| describe_rule(rule, plain));
                let (verdict, url) = (verdict_word(change.allowed_after()), plain(change.url()));
                writeln!(out, "  now {verdict}  {url:width$}  {DIM}{before} → {after}{DIM:#}")?;
            }
            if let Some(rest) = left_out(section.changes.len(), MOST_ROWS, "changes") {
                writeln!(out, "  {rest}")?;
            }
        }
        if let Some(rest) = hidden {
            writeln!(out, "\n{rest}")?;
        }

        let other = self.diff.other();
        if !other.is_empty() {
            writeln!(out, "\n{BOLD}Other lines{BOLD:#}")?;
        }
        let lines = other.iter().take(MOST_ROWS).map(|change| describe_other(change, plain));
        lines
            .chain(left_out(other.len(), MOST_ROWS, "changes"))
            .try_for_each(|line| writeln!(out, "  {line}"))
    }
}
