//! `kapu new`

mod interview;

use std::io::{self, IsTerminal};
use std::path::PathBuf;

use anyhow::{Result, anyhow, bail};
use kapu_author::edit::{Request, edit};
use kapu_author::preset::{Preset, starting_file};

use super::edit::Edits;
use super::one_of;
use crate::Answer;
use crate::output::{self, SaveArgs};

const EXAMPLES: &str = "Examples:
  kapu new
  kapu new --preset woocommerce --preset shop --block ai-training \\
    --sitemap https://example.com/sitemap.xml --output robots.txt";

/// Write a robots.txt from presets; with no arguments, from a few questions
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A kind of site; repeat to combine [default: open]
    #[arg(long = "preset", value_name = "NAME", value_delimiter = ',', ignore_case = true, value_parser = one_of(Preset::ALL, Preset::name))]
    presets: Vec<Preset>,
    /// Write this file instead of printing the result
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Replace FILE if it exists
    #[arg(long, requires = "output")]
    force: bool,
    #[command(flatten)]
    save: SaveArgs,
    #[command(flatten)]
    edits: Edits,
}

/// What to make, from flags or from answers.
#[derive(Default)]
struct Order {
    presets: Vec<Preset>,
    request: Request,
    output: Option<PathBuf>,
}

pub fn run(args: Args) -> Result<Answer> {
    let mut order =
        Order { presets: args.presets, request: args.edits.request()?, output: args.output };
    let is_bare = order.presets.is_empty() && order.request.is_empty();
    if is_bare && io::stdin().is_terminal() && io::stderr().is_terminal() {
        order = interview::ask(io::stdin().lock(), io::stderr(), order.output)?;
    }
    if order.presets.contains(&Preset::Staging) && order.presets.contains(&Preset::Open) {
        bail!("the presets open and staging contradict each other; keep one");
    }
    let made = edit(starting_file(&order.presets).as_bytes(), &order.request);
    let made = made.map_err(|refusal| anyhow!(refusal.message("the new file")))?;
    order.output.take_if(|path| path.as_os_str() == "-");
    match &order.output {
        Some(path) if path.is_dir() => bail!("{} is a folder; name a file in it", path.display()),
        None => output::print_file(&made.bytes)?,
        Some(path) if !path.exists() => output::create(path, &made.bytes)?,
        Some(path) if args.force => args.save.rewrite(path, &std::fs::read(path)?, &made.bytes)?,
        Some(path) => {
            bail!("{} exists already; change it with `kapu edit`, or pass --force", path.display())
        }
    }
    if let Some(path) = order.output {
        output::summary(format_args!(
            "Wrote {}. It must be served at /robots.txt.",
            path.display()
        ));
    }
    made.notes.iter().for_each(output::note);
    Ok(Answer::Yes)
}
