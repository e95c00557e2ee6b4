//! `kapu fmt`: tidies a file.

use anyhow::Result;
use kapu_api::RobotsFile;
use kapu_api::format::{self, FormatRequest};
use kapu_messages::message;

use crate::answer::Answer;
use crate::input::Source;
use crate::output::diff_text::{IfSame, report_rewrite};
use crate::output::{self, SaveArgs};

const EXAMPLES: &str = "Examples:
  kapu fmt robots.txt --write
  kapu fmt robots.txt --minimize > short.txt";

/// Tidy a robots.txt's spelling and spacing, and change no verdict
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
    let path_to_write = if args.write { Some(args.source.path_to_rewrite()?) } else { None };
    let request = FormatRequest { text: args.source.read_robots()?, minimize: args.minimize };
    let formatted = format::run(&request)?.text;

    let original = &request.text;
    if args.check {
        return Ok(report_check(original, &formatted));
    }
    match path_to_write {
        Some(path) => args.save.rewrite(path, original.bytes(), &formatted)?,
        None => output::print_file(&formatted)?,
    }
    if args.minimize {
        report_rewrite(original, &formatted, IfSame::StaySilent)?;
    }
    Ok(Answer::Yes)
}

fn report_check(original: &RobotsFile, formatted: &[u8]) -> Answer {
    if formatted == original.bytes() {
        return Answer::Yes;
    }
    let file = original.name();
    output::summary(message!(
        hint_format,
        file,
        write_flag = "`--write`",
        check_flag = "`--check`"
    ));
    Answer::No
}
