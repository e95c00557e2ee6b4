//! `kapu watch`: looks at sites again and again, and tells when one drops out of search.

mod accept;
mod add;
mod history;
mod page;
mod process;
mod run;
mod settings_file;
mod status;
mod test_alerts;
mod text;

use std::path::PathBuf;

use anyhow::Result;
use kapu_api::config::FILE_NAME;

use crate::answer::Answer;
use settings_file::SettingsFile;

const EXAMPLES: &str = "Examples:
  kapu watch add https://example.com
  kapu watch run --port 8310
  kapu watch run --once --format jsonl
  kapu watch status
  kapu watch history https://example.com --show 1 > restored.txt
  kapu watch accept https://example.com";

/// Watch sites, and raise an alert when one drops out of search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The settings. Paths in them count from its folder
    #[arg(long, value_name = "FILE", default_value = FILE_NAME, global = true)]
    config: PathBuf,
    #[command(subcommand)]
    action: Action,
}

#[derive(clap::Subcommand)]
enum Action {
    Add(add::Args),
    Run(run::Args),
    Status(status::Args),
    History(history::Args),
    Accept(accept::Args),
    /// Send a test to every receiver of alerts
    TestAlerts,
}

pub fn run(args: &Args) -> Result<Answer> {
    let file = SettingsFile::new(&args.config)?;
    match &args.action {
        Action::Add(args) => add::run(args, &file),
        Action::Run(args) => run::run(args, &file),
        Action::Status(args) => status::run(args, &file.load()?),
        Action::History(args) => history::run(args, &file.load()?),
        Action::Accept(args) => accept::run(args, &file.load()?),
        Action::TestAlerts => test_alerts::run(&file.load()?),
    }
}
