//! `kapu lint`

mod data;
mod settings;
mod text;

use std::io::Write;

use anyhow::Result;
use kapu_author::lint::{self, Finding, Safety, Selection};

use super::diff::report_effect;
use crate::Answer;
use crate::input::Source;
use crate::output::{self, SaveArgs, count, some_of};
use settings::RuleArgs;

const EXAMPLES: &str = "Examples:
  kapu lint robots.txt
  kapu lint robots.txt --fix
  kapu lint robots.txt --ignore dead-rule --fail-on error --format github";

/// Find mistakes in a robots.txt, and mend them
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The files; - is standard input
    #[arg(value_name = "SOURCE", required = true)]
    sources: Vec<Source>,
    /// Apply the fixes that are proved to change no verdict
    #[arg(long)]
    fix: bool,
    /// Also apply those that make the file do what it seems to mean, and show the URLs that change
    #[arg(long)]
    unsafe_fixes: bool,
    #[command(flatten)]
    rules: RuleArgs,
    /// Show every finding in full, instead of folding those of one kind
    #[arg(long)]
    unfold: bool,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    #[command(flatten)]
    save: SaveArgs,
}

#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Sarif,
    Github,
}

struct Linted {
    name: String,
    findings: Vec<Finding>,
}

pub fn run(args: &Args) -> Result<Answer> {
    let (mut linted, mut answer) = (Vec::new(), Answer::Yes);
    for source in &args.sources {
        let (selection, fail_on) = args.rules.for_source(source)?;
        // One unreadable file must not hide what is wrong with the others.
        match read_and_fix(args, source, &selection) {
            Ok(bytes) => {
                let findings = lint::lint(&bytes, &selection);
                if answer == Answer::Yes
                    && findings.iter().any(|finding| finding.severity >= fail_on)
                {
                    answer = Answer::No;
                }
                let is_dash = source.is_stdin() && !matches!(args.format, Format::Text);
                linted.push(Linted {
                    name: if is_dash { "-".into() } else { source.to_string() },
                    findings,
                });
            }
            Err(error) => {
                output::error(format_args!("{error:#}"));
                answer = Answer::CouldNot;
            }
        }
    }
    let out = &mut output::stdout();
    match args.format {
        _ if linted.is_empty() => {}
        Format::Text => text::write(out, &linted, args.unfold)?,
        Format::Json => data::write_json(out, &linted)?,
        Format::Sarif => data::write_sarif(out, &linted)?,
        Format::Github => data::write_github(out, &linted)?,
    }
    out.flush()?;
    Ok(answer)
}

fn read_and_fix(args: &Args, source: &Source, selection: &Selection) -> Result<Vec<u8>> {
    if !args.fix && !args.unsafe_fixes {
        return source.read();
    }
    let (path, old) = (source.path_to_rewrite()?, source.read()?);
    let fixed = match lint::fix(
        &old,
        selection,
        if args.unsafe_fixes { Safety::Unsafe } else { Safety::Safe },
    ) {
        Ok(fixed) if fixed.bytes != old => fixed,
        Ok(_) => return Ok(old),
        Err(refusal) => {
            output::note(format_args!(
                "nothing was fixed: {}",
                refusal.message(source.to_string())
            ));
            return Ok(old);
        }
    };
    args.save.rewrite(path, &old, &fixed.bytes)?;
    let mut rules = Vec::from_iter(fixed.mended.iter().map(|finding| finding.rule.name));
    rules.sort_unstable();
    rules.dedup();
    output::summary(format_args!(
        "{source}: fixed {} ({})",
        count(fixed.mended.len(), "finding"),
        some_of(&rules, 8)
    ));
    report_effect(&source.to_string(), &old, &fixed.bytes, false)?;
    Ok(fixed.bytes)
}
