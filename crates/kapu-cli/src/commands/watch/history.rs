//! `kapu watch history`: what has changed when, and any earlier robots.txt.

use std::io::{self, Write};

use anyhow::{Result, bail};
use kapu_messages::{code, message, time};
use kapu_watch::{Entry, History, Settings, Sites, Store, Version};

use super::text::{self, ListFormat};
use crate::answer::Answer;
use crate::output::{self, BOLD, DIM};

/// As much as a person scrolls through.
const ENTRIES_IN_TEXT: usize = 100;

/// Show what has changed when, or print an earlier robots.txt
#[derive(clap::Args)]
pub struct Args {
    /// The site [default: all]
    url: Option<String>,
    /// Print this version of the site's robots.txt, byte for byte
    #[arg(long, value_name = "N", requires = "url", conflicts_with_all = ["last", "format"])]
    show: Option<u32>,
    /// Only the latest entries [default: 100 in text, all in jsonl]
    #[arg(long, value_name = "N")]
    last: Option<usize>,
    /// The form of the output; jsonl has only the events
    #[arg(long, value_enum, default_value_t)]
    format: ListFormat,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Answer> {
    let mut store = Store::open_if_there(&settings.database)?;
    let site = args.url.as_deref().map(|url| settings.name_meant_by(url)).transpose()?;
    // A site that is no longer watched keeps its history.
    if let Some(site) = &site
        && settings.site(site).is_none()
        && !store.has_seen(site)?
    {
        bail!("{site} is not watched; `kapu watch status` lists the sites");
    }

    let names: Vec<&str> = settings.sites.iter().map(|site| site.name.as_str()).collect();
    match (&site, args.show, args.format) {
        (Some(site), Some(number), _) => show_version(&mut store, site, number)?,
        (_, _, ListFormat::Jsonl) => list_events(&mut store, site.as_deref(), args.last)?,
        (_, _, ListFormat::Text) => {
            let sites = site.as_deref().map_or(Sites::All(&names), Sites::One);
            list_entries(&History::of(&mut store, sites, args.last.unwrap_or(ENTRIES_IN_TEXT))?)?;
        }
    }
    Ok(Answer::Yes)
}

fn show_version(store: &mut Store, site: &str, number: u32) -> Result<()> {
    let Some(file) = store.version(site, number)? else {
        bail!("{site} has no version {number}; `kapu watch history {site}` lists its versions");
    };
    if file.is_cut {
        output::warning(message!(watch_version_cut));
    }
    Ok(output::print_file(&file.body)?)
}

fn list_events(store: &mut Store, site: Option<&str>, last: Option<usize>) -> Result<()> {
    let events = store.events(site)?;
    let left_out = events.len().saturating_sub(last.unwrap_or(usize::MAX));
    let mut out = output::stdout();
    for (_, event) in &events[left_out..] {
        output::json_line(&mut out, event)?;
    }
    Ok(out.flush()?)
}

fn list_entries(history: &History) -> io::Result<()> {
    let mut out = output::stdout();
    for entry in &history.entries {
        write_entry(&mut out, entry)?;
    }
    out.flush()?;

    if let Some(left_out) = history.note() {
        output::note(message!(hint_see, what = left_out, flag = "--last"));
    } else if history.entries.is_empty() {
        output::summary(message!(watch_history_empty));
    }
    if history.entries.iter().any(|entry| matches!(entry, Entry::Version(_))) {
        output::summary(message!(
            watch_history_hint,
            command = code("kapu watch history URL --show N")
        ));
    }
    Ok(())
}

fn write_entry(out: &mut impl Write, entry: &Entry) -> io::Result<()> {
    if let Entry::Event(event) = entry {
        return text::write_event(out, event, ListFormat::Text);
    }
    let site = text::site(entry.site());
    writeln!(out, "{DIM}{}{DIM:#}  {site}  {BOLD}{}{BOLD:#}", time(entry.time()), entry.title())?;
    if let Entry::Version(Version { effect: Some(effect), .. }) = entry {
        text::write_under(out, &effect.headline)?;
        for setting in effect.settings.iter().chain(&effect.more_settings) {
            text::write_under(out, setting)?;
        }
    }
    Ok(())
}
