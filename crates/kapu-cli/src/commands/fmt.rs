//! `kapu fmt`

use anyhow::{Result, anyhow};

use super::diff::report_effect;
use crate::Answer;
use crate::input::Source;
use crate::output::{self, SaveArgs};

const EXAMPLES: &str = "Examples:
  kapu fmt robots.txt --write
  kapu fmt robots.txt --minimize > short.txt";

/// Give a robots.txt consistent spelling and spacing, without changing a verdict
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The file; - is standard input
    source: Source,
    /// Also drop dead rules and merge groups
    #[arg(long)]
    minimize: bool,
    /// Print nothing, and exit with 1 if the file would change
    #[arg(long, conflicts_with = "write")]
    check: bool,
    /// Rewrite the file instead of printing the result
    #[arg(long)]
    write: bool,
    #[command(flatten)]
    save: SaveArgs,
}

pub fn run(args: &Args) -> Result<Answer> {
    let source = &args.source;
    let path = args.write.then(|| source.path_to_rewrite()).transpose()?;
    let old = source.read()?;
    let format = if args.minimize { kapu_author::minimize } else { kapu_author::format };
    let new = format(&old).map_err(|refusal| anyhow!(refusal.message(source.to_string())))?;

    if args.check {
        if new != old {
            output::summary(format_args!(
                "{source} would change; `--write` in place of `--check` does it"
            ));
        }
        return Ok(if new == old { Answer::Yes } else { Answer::No });
    }
    match path {
        Some(path) => args.save.rewrite(path, &old, &new)?,
        None => output::print_file(&new)?,
    }
    if args.minimize {
        report_effect(&source.to_string(), &old, &new, false)?;
    }
    Ok(Answer::Yes)
}
