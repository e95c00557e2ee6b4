//! An explanation for a pull request or a wiki.

use std::io::{self, Write};

use kapu_api::explain::{ExplainResponse, ExplainedLine, Paragraph, Topic};
use kapu_messages::{message, shortened};

use crate::output::markdown::{code, table_row, words};

pub fn write(out: &mut impl Write, response: &ExplainResponse, with_lines: bool) -> io::Result<()> {
    writeln!(out, "### {}", message!(explain_title))?;
    // A reader sees only this, and not what was printed on standard error.
    for warning in &response.warnings {
        writeln!(out, "\n⚠️ {}", words(warning))?;
    }
    for paragraph in &response.summary {
        write_paragraph(out, paragraph)?;
    }
    if with_lines {
        write_lines(out, &response.lines)?;
    }
    Ok(())
}

fn write_paragraph(out: &mut impl Write, paragraph: &Paragraph) -> io::Result<()> {
    let alarm = if paragraph.alarming { "⚠️ " } else { "" };
    let text = words(&paragraph.text);
    match paragraph.topic.label() {
        Some(label) => writeln!(out, "\n**{label}:** {text}")?,
        None => writeln!(out, "\n{alarm}{text}")?,
    }
    if !paragraph.rows.is_empty() {
        writeln!(out)?;
    }
    let separator = if paragraph.topic == Topic::Findings { ":" } else { " –" };
    for row in &paragraph.rows {
        writeln!(out, "- {}{separator} {}", words(&row.subject), words(&row.meaning))?;
    }
    Ok(())
}

fn write_lines(out: &mut impl Write, lines: &[ExplainedLine]) -> io::Result<()> {
    writeln!(out, "\n#### {}\n", message!(explain_heading_lines))?;
    writeln!(
        out,
        "| {} | {} | {} |",
        message!(explain_column_line),
        message!(explain_column_text),
        message!(explain_column_meaning),
    )?;
    writeln!(out, "|---|---|---|")?;
    for line in lines {
        let text = code(&shortened(&line.text));
        writeln!(out, "{}", table_row(&[&line.line.to_string(), &text, &words(&line.meaning)]))?;
    }
    Ok(())
}
