//! An explanation for the terminal.

use std::io::{self, Write};

use anstyle::Style;
use kapu_api::explain::{ExplainResponse, ExplainedLine, Paragraph, Topic};
use kapu_messages::{Message, code, message, shortened};

use crate::output::columns::{self, Row};
use crate::output::{BAD, BOLD, DIM, Safe};

pub fn write(out: &mut impl Write, response: &ExplainResponse, with_lines: bool) -> io::Result<()> {
    let mut previous_topic = None;
    for paragraph in &response.summary {
        if previous_topic.is_some_and(|topic| is_set_apart(topic, paragraph.topic)) {
            writeln!(out)?;
        }
        write_paragraph(out, paragraph, response)?;
        previous_topic = Some(paragraph.topic);
    }

    let is_folded = |paragraph: &Paragraph| paragraph.folded && paragraph.topic != Topic::Findings;
    if with_lines {
        writeln!(out)?;
        write_lines(out, &response.lines)?;
    } else if response.summary.iter().any(is_folded) {
        writeln!(out, "{DIM}{}{DIM:#}", message!(explain_hint_lines, flag = "--lines"))?;
    }
    Ok(())
}

/// A blank line follows the answer, and comes before the mistakes.
fn is_set_apart(previous: Topic, next: Topic) -> bool {
    previous != next && (previous.label().is_none() || next.label().is_none())
}

fn write_paragraph(
    out: &mut impl Write,
    paragraph: &Paragraph,
    response: &ExplainResponse,
) -> io::Result<()> {
    let text = match hint_after(paragraph, response) {
        Some(hint) => message!(two_sentences, first = &paragraph.text, second = hint),
        None => paragraph.text.clone(),
    };
    let style = if paragraph.alarming { BAD } else { Style::new() };
    let styled = match paragraph.topic.label() {
        Some(label) => format!("{BOLD}{label}:{BOLD:#} {}", Safe(text)),
        None => format!("{style}{}{style:#}", Safe(text)),
    };
    columns::write_wrapped(out, &styled)?;

    let rows = paragraph.rows.iter().map(|row| Row::new(&row.subject, &row.meaning));
    columns::write_rows(out, "  ", &rows.collect::<Vec<_>>())
}

fn hint_after(paragraph: &Paragraph, response: &ExplainResponse) -> Option<Message> {
    match paragraph.topic {
        Topic::Findings if !response.findings.is_empty() => {
            Some(message!(explain_hint_lint, command = code("kapu lint")))
        }
        Topic::Hiding => Some(message!(explain_hint_noindex, command = code("kapu noindex"))),
        _ => None,
    }
}

fn write_lines(out: &mut impl Write, lines: &[ExplainedLine]) -> io::Result<()> {
    let number_width = lines.last().map_or(0, |last| last.line.to_string().len());
    let mut rows = Vec::new();
    for line in lines {
        let text = shortened(&Safe(line.text.replace('\t', " ")).to_string());
        rows.push(Row::new(format_args!("{:number_width$}  {text}", line.line), &line.meaning));
    }
    columns::write_rows(out, "", &rows)
}
