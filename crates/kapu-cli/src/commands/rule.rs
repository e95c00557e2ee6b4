//! `kapu rule`

use std::io::{self, Write};

use anyhow::Result;
use kapu_author::lint::{Rule, all_rules, rule_named};

use crate::Answer;
use crate::output::{self, BAD, BOLD, DIM, GOOD};

/// List the lint rules, or explain one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kapu rule\n  kapu rule merged-groups")]
pub struct Args {
    /// The rule to explain
    #[arg(value_parser = rule_named)]
    name: Option<&'static Rule>,
    /// Print the whole reference page
    #[arg(long, hide = true)]
    markdown: bool,
}

pub fn run(args: &Args) -> Result<Answer> {
    let out = &mut output::stdout();
    match args.name {
        _ if args.markdown => write_reference(out)?,
        Some(rule) => explain(out, rule)?,
        None => list(out)?,
    }
    out.flush()?;
    Ok(Answer::Yes)
}

fn list(out: &mut impl Write) -> io::Result<()> {
    all_rules().iter().try_for_each(|Rule { name, severity, summary, is_default, .. }| {
        let off = if *is_default { "" } else { " (off by default)" };
        writeln!(out, "{BOLD}{name:21}{BOLD:#} {DIM}{severity:7}{DIM:#}  {summary}{off}")
    })
}

fn explain(out: &mut impl Write, rule: &Rule) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#} ({})\n", rule.name, rule.traits())?;
    writeln!(out, "{}", textwrap::fill(&rule.explanation.to_string(), 80))?;
    for (style, title, example) in [(BAD, "Wrong", rule.bad), (GOOD, "Better", rule.good)] {
        writeln!(out, "\n{style}{title}{style:#}\n{}", textwrap::indent(example, "  "))?;
    }
    Ok(())
}

const REFERENCE_HEADING: &str = "\
# Lint rules

<!-- Made by `kapu rule --markdown`; edit the rule's own file. -->

[Linting](lint.md) tells how to run, choose and silence them.

| Rule | Kind | Finds |
|---|---|---|";

/// The page `docs/rules.md`.
fn write_reference(out: &mut impl Write) -> io::Result<()> {
    writeln!(out, "{REFERENCE_HEADING}")?;
    for rule @ Rule { name, summary, .. } in all_rules() {
        writeln!(out, "| [`{name}`](#{name}) | {} | {summary} |", rule.traits())?;
    }
    for Rule { name, explanation, bad, good, .. } in all_rules() {
        writeln!(out, "\n## {name}\n\n{explanation}")?;
        writeln!(out, "\n```text\n{bad}\n```\n\nBetter:\n\n```text\n{good}\n```")?;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_reference_page_is_current() {
        let page = std::fs::read(concat!(env!("CARGO_MANIFEST_DIR"), "/../../docs/rules.md"));
        let mut current = Vec::new();
        super::write_reference(&mut current).unwrap();
        assert!(page.unwrap() == current, "run `cargo run -- rule --markdown > docs/rules.md`");
    }
}
