//! `kapu watch add`: writes sites into `kapu.toml`, and takes the first look at them.

use std::io::Write;
use std::sync::Arc;

use anyhow::Result;
use kapu_messages::{code, message, value};
use kapu_watch::{Addition, Settings, SiteStatus, Store, take_first_looks};

use super::process::raise_open_file_limit;
use super::settings_file::SettingsFile;
use super::text::print_remark;
use crate::answer::Answer;
use crate::input::network::network;
use crate::output::{self, Safe, SaveArgs};

/// Add sites, and take how they are now as their accepted state
#[derive(clap::Args)]
pub struct Args {
    /// The home page of a site
    #[arg(value_name = "URL", required = true)]
    urls: Vec<String>,
}

pub fn run(args: &Args, file: &SettingsFile) -> Result<Answer> {
    let old = if file.path.exists() { Some(file.read()?) } else { None };
    let old_content = old.as_deref().unwrap_or_default();
    let Addition { text, settings, added, known } =
        Addition::of(&file.name(), old_content, file.folder(), &args.urls)?;
    for site in known {
        output::note(message!(watch_added_already, site = value(site)));
    }
    if added.is_empty() {
        return Ok(Answer::Yes);
    }
    match &old {
        Some(old) => SaveArgs::WITHOUT_BACKUP.rewrite(&file.path, old, text.as_bytes())?,
        None => output::create(&file.path, text.as_bytes())?,
    }

    let settings = Arc::new(settings);
    let network = network()?;
    let fetcher = network.fetcher.clone();
    let looks = take_first_looks(Arc::clone(&settings), &added, fetcher, raise_open_file_limit()?);
    network.runtime.block_on(looks)?;

    report(&added, &settings)?;
    output::summary(message!(watch_next_step, command = code("kapu watch run")));
    Ok(Answer::Yes)
}

fn report(added: &[String], settings: &Settings) -> Result<()> {
    let mut store = Store::open(&settings.database)?;
    let mut out = output::stdout();
    for site in added {
        let status = SiteStatus::of(site, settings, &mut store)?;
        let added = message!(watch_added, site = value(site));
        let line = message!(two_sentences, first = added, second = status.coverage());
        writeln!(out, "{}", Safe(line))?;
        out.flush()?;
        status.remarks.iter().for_each(|remark| print_remark(site, remark));
    }
    Ok(())
}
