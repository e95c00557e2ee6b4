//! `kapu rule`

use std::io::{self, Write};

use anyhow::Result;
use kapu_author::lint::{Rule, reference};

use crate::Answer;
use crate::output::{self, BAD, BOLD, DIM, GOOD};

/// List the lint rules, or explain one
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  kapu rule\n  kapu rule merged-groups")]
pub struct Args {
    /// The rule to explain
    #[arg(value_parser = Rule::named)]
    name: Option<&'static Rule>,
    /// Print the whole reference page
    #[arg(long, hide = true)]
    markdown: bool,
}

pub fn run(args: &Args) -> Result<Answer> {
    let out = &mut output::stdout();
    match args.name {
        _ if args.markdown => write!(out, "{}", reference())?,
        Some(rule) => explain(out, rule)?,
        None => list(out)?,
    }
    out.flush()?;
    Ok(Answer::Yes)
}

fn list(out: &mut impl Write) -> io::Result<()> {
    Rule::all().iter().try_for_each(|Rule { name, severity, summary, is_default, .. }| {
        let off = if *is_default { "" } else { " (off by default)" };
        writeln!(out, "{BOLD}{name:21}{BOLD:#} {DIM}{severity:7}{DIM:#}  {summary}{off}")
    })
}

fn explain(out: &mut impl Write, rule: &Rule) -> io::Result<()> {
    writeln!(out, "{BOLD}{}{BOLD:#} ({})\n", rule.name, rule.traits())?;
    writeln!(out, "{}", textwrap::fill(rule.explanation, 80))?;
    for (style, title, example) in [(BAD, "Wrong", rule.bad), (GOOD, "Better", rule.good)] {
        writeln!(out, "\n{style}{title}{style:#}\n{}", textwrap::indent(example, "  "))?;
    }
    Ok(())
}
