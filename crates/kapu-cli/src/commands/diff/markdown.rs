//! A diff for a pull request comment.

use std::io::{self, Write};

use kapu_api::diff::{DiffSummary, Section, SectionRow};
use kapu_messages::message;

use crate::output::markdown::{code, table_row, words};
use crate::output::with_hint;

pub fn write(out: &mut impl Write, summary: &DiffSummary) -> io::Result<()> {
    writeln!(out, "### robots.txt\n\n**{}**", words(&summary.headline))?;
    // A pull request shows only this, and not what was printed on standard error.
    for warning in &summary.warnings {
        writeln!(out, "\n⚠️ {}", words(warning))?;
    }
    for section in &summary.sections {
        write_section(out, section)?;
    }
    if let Some(more) = &summary.more_sections {
        writeln!(out, "\n{}", with_hint(more))?;
    }

    if !summary.settings.is_empty() {
        writeln!(out, "\n#### {}\n", message!(diff_settings_title))?;
    }
    for setting in &summary.settings {
        writeln!(out, "- {}", words(setting))?;
    }
    if let Some(more) = &summary.more_settings {
        writeln!(out, "- {}", with_hint(more))?;
    }
    Ok(())
}

fn write_section(out: &mut impl Write, section: &Section) -> io::Result<()> {
    let alarm = if section.alarming { "⚠️ " } else { "" };
    writeln!(out, "\n#### {alarm}{}\n", words(&section.title))?;
    writeln!(
        out,
        "| {} | {} | {} | {} |",
        message!(diff_column_url),
        message!(diff_column_verdict),
        message!(diff_column_before),
        message!(diff_column_after),
    )?;
    writeln!(out, "|---|---|---|---|")?;
    for row in &section.changes {
        write_row(out, row)?;
    }
    if let Some(more) = &section.more_changes {
        writeln!(out, "\n{}", with_hint(more))?;
    }
    Ok(())
}

fn write_row(out: &mut impl Write, row: &SectionRow) -> io::Result<()> {
    let verdict = if row.allowed_after {
        message!(verdict_allowed).to_string()
    } else {
        format!("**{}**", message!(verdict_blocked))
    };
    let url = code(&row.url);
    writeln!(out, "{}", table_row(&[&url, &verdict, &words(&row.before), &words(&row.after)]))
}
