//! `kapu watch run`: the watcher itself, for one round or until it is stopped.

use std::io::{self, Write};
use std::pin::pin;
use std::sync::Arc;

use anyhow::{Result, bail};
use kapu_messages::{Message, count, message, value};
use kapu_watch::{Event, Output, Remark, Rounds, Settings, Status, Store, Watcher, WatcherLock};
use tokio::sync::watch;

use super::page::PageArgs;
use super::process::{raise_open_file_limit, stop_signal};
use super::settings_file::{SettingsFile, receivers_of};
use super::status::answer_of;
use super::text::{ListFormat, print_remark, write_event};
use crate::answer::Answer;
use crate::input::network::network;
use crate::output;

/// Look at every site again and again, print the events, and send them as alerts
#[derive(clap::Args)]
pub struct Args {
    /// Stop after one round, and exit with 1 if an incident is open
    #[arg(long)]
    once: bool,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: ListFormat,
    #[command(flatten)]
    page: PageArgs,
}

struct Printer(ListFormat);

impl Output for Printer {
    fn event(&self, event: &Event) -> io::Result<()> {
        let mut out = output::stdout();
        write_event(&mut out, event, self.0)?;
        out.flush()
    }

    fn remark(&self, site: &str, remark: &Remark) {
        print_remark(site, remark);
    }

    fn warning(&self, warning: &Message) {
        output::warning(warning);
    }
}

pub fn run(args: &Args, file: &SettingsFile) -> Result<Answer> {
    let content = file.read()?;
    let watcher = watcher_for(file.parse(&content)?, args.format)?;
    let settings = Arc::clone(&watcher.settings);
    let mut store = Store::open(&settings.database)?;
    let _lock = WatcherLock::take(&settings.database)?;

    if let Some(note) = Status::of(&settings, &mut store)?.note_on_first_looks() {
        output::note(note);
    }

    let runtime = &network()?.runtime;
    let (present_settings, settings_for_page) = watch::channel(Arc::clone(&settings));
    runtime.block_on(args.page.start(settings_for_page))?;
    if !args.once {
        runtime.block_on(keep_watching(watcher, file, content, &present_settings, args.format))?;
        return Ok(Answer::Yes);
    }

    let is_complete =
        runtime.block_on(async { anyhow::Ok(watcher.run(Rounds::One, stop_signal()?).await?) })?;
    if !is_complete {
        bail!("stopped before the end of the round");
    }
    let status = Status::of(&settings, &mut store)?;
    status.backlogs.iter().for_each(|backlog| output::warning(backlog.message()));
    output::summary(status.headline());
    Ok(match answer_of(&status) {
        Answer::No => Answer::No,
        _ if !status.backlogs.is_empty() => Answer::CouldNot,
        other => other,
    })
}

fn watcher_for(settings: Settings, format: ListFormat) -> Result<Watcher> {
    let receivers = receivers_of(&settings)?;
    settings.warnings.iter().for_each(output::warning);
    Ok(Watcher {
        settings: Arc::new(settings),
        receivers,
        fetcher: network()?.fetcher.clone(),
        max_open_files: raise_open_file_limit()?,
        output: Arc::new(Printer(format)),
    })
}

/// Each edit of the file ends one watcher, and starts the next.
async fn keep_watching(
    mut watcher: Watcher,
    file: &SettingsFile,
    mut content: Vec<u8>,
    present_settings: &watch::Sender<Arc<Settings>>,
    format: ListFormat,
) -> Result<()> {
    let mut stop = pin!(stop_signal()?);
    loop {
        announce(&watcher);
        let settings = Arc::clone(&watcher.settings);
        let mut successor = None;
        let end = async {
            tokio::select! {
                () = &mut stop => {}
                next = next_watcher(file, &mut content, &settings, format) => successor = Some(next),
            }
        };
        watcher.run(Rounds::Endless, end).await?;

        let Some(successor) = successor else { return Ok(()) };
        output::note(message!(watch_reloaded, file = value(file.name())));
        present_settings.send_replace(Arc::clone(&successor.settings));
        watcher = successor;
    }
}

fn announce(watcher: &Watcher) {
    let every = humantime::format_duration(watcher.settings.every).to_string();
    output::summary(message!(watch_started, number = count(watcher.settings.sites.len()), every));
    if watcher.receivers.is_empty() {
        output::note(message!(watch_no_alerts));
    }
}

/// Waits for an edit that has no mistake. One that has must not end the watching.
async fn next_watcher(
    file: &SettingsFile,
    content: &mut Vec<u8>,
    present: &Settings,
    format: ListFormat,
) -> Watcher {
    loop {
        *content = file.next_content(content).await;
        let watcher = file.parse(content).and_then(|settings| {
            if settings.database != present.database {
                bail!("another database needs a new start of the watcher");
            }
            watcher_for(settings, format)
        });
        match watcher {
            Ok(watcher) => return watcher,
            Err(error) => {
                output::warning(message!(watch_not_reloaded, cause = format!("{error:#}")))
            }
        }
    }
}
