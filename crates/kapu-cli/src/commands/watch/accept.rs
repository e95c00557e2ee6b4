//! `kapu watch accept`: closes a site's incidents, since the change was meant.

use std::io::Write;

use anyhow::{Result, bail};
use kapu_messages::{message, value};
use kapu_watch::{Settings, SiteStatus, Store};

use crate::answer::Answer;
use crate::output;

/// Close a site's open incidents, and take what they say as its accepted state
#[derive(clap::Args)]
pub struct Args {
    /// The site
    url: String,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Answer> {
    let site = settings.name_meant_by(&args.url)?;
    if settings.site(&site).is_none() {
        bail!("{site} is not watched; `kapu watch status` lists the sites");
    }
    let mut store = Store::open_if_there(&settings.database)?;
    let closed = store.accept(&site)?;
    if SiteStatus::of_network(&mut store)?.is_some() {
        output::note(message!(watch_network_not_accepted));
    }
    if closed.is_empty() {
        output::note(message!(watch_nothing_to_accept, site = value(&site)));
    }
    let mut out = output::stdout();
    for kind in closed {
        writeln!(out, "{}", message!(watch_acceptance, title = kind.title()))?;
    }
    out.flush()?;
    Ok(Answer::Yes)
}
