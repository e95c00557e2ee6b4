//! A diff for a pull request comment.

use std::io::{self, Write};

use super::summary::{MOST_ROWS, Summary, describe_other, describe_rule, left_out};
use crate::output;

fn code(text: &str) -> String {
    output::code(&output::shortened(text))
}

impl Summary<'_> {
    pub fn write_markdown(&self, out: &mut impl Write) -> io::Result<()> {
        writeln!(out, "### robots.txt\n\n**{}**", self.headline())?;
        let (sections, hidden) = self.sections();
        for section in sections {
            let alarm = if section.is_alarming() { "⚠️ " } else { "" };
            writeln!(out, "\n#### {alarm}{}\n", section.title(code))?;
            writeln!(
                out,
                "| Example URL | Now | Decided before by | Decided now by |\n|---|---|---|---|"
            )?;
            for change in section.changes.iter().take(MOST_ROWS) {
                let [before, after] = self.rules(change).map(|rule| describe_rule(rule, code));
                let verdict = if change.allowed_after() { "allowed" } else { "**blocked**" };
                writeln!(out, "| {} | {verdict} | {before} | {after} |", code(change.url()))?;
            }
            if let Some(rest) = left_out(section.changes.len(), MOST_ROWS, "changes") {
                writeln!(out, "\n{rest}")?;
            }
        }
        if let Some(rest) = hidden {
            writeln!(out, "\n{rest}")?;
        }

        let other = self.diff.other();
        if !other.is_empty() {
            writeln!(out, "\n#### Other lines\n")?;
        }
        let lines = other.iter().take(MOST_ROWS).map(|change| describe_other(change, code));
        lines
            .chain(left_out(other.len(), MOST_ROWS, "changes"))
            .try_for_each(|line| writeln!(out, "- {line}"))
    }
}
