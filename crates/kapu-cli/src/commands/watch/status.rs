//! `kapu watch status`: how each site stood at its last look.

use std::io::{self, Write};

use anstyle::Style;
use anyhow::Result;
use kapu_messages::{choice, code, message};
use kapu_watch::{Health, OpenIncident, Settings, SiteStatus, Status, Store};
use strum::VariantArray;

use super::text::{self, ListFormat, style_of};
use crate::answer::Answer;
use crate::output::columns::{width_for, write_indented};
use crate::output::{self, BAD, BOLD, DIM, DOUBTFUL, GOOD};

/// Show how each site stood at its last look, the worst first; exit with 1 if an incident is open
#[derive(clap::Args)]
pub struct Args {
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: ListFormat,
}

pub fn run(args: &Args, settings: &Settings) -> Result<Answer> {
    let status = Status::of(settings, &mut Store::open_if_there(&settings.database)?)?;
    let mut out = output::stdout();
    if args.format == ListFormat::Text {
        writeln!(out, "{BOLD}{}{BOLD:#}\n", status.headline())?;
    }
    for site in status.network.iter().chain(&status.sites) {
        match args.format {
            ListFormat::Text => write_site(&mut out, site)?,
            ListFormat::Jsonl => output::json_line(&mut out, site)?,
        }
    }
    out.flush()?;

    settings.warnings.iter().for_each(output::warning);
    status.backlogs.iter().for_each(|backlog| output::warning(backlog.message()));
    if args.format == ListFormat::Text && status.sites.iter().any(|it| !it.incidents.is_empty()) {
        let (history, accept) = (code("kapu watch history URL"), code("kapu watch accept URL"));
        output::summary(message!(watch_status_hint, history, accept));
    }
    Ok(answer_of(&status))
}

pub fn answer_of(status: &Status) -> Answer {
    if status.has_incident() {
        Answer::No
    } else if status.count(Health::Unknown) > 0 {
        Answer::Undecided
    } else {
        Answer::Yes
    }
}

fn write_site(out: &mut impl Write, status: &SiteStatus) -> io::Result<()> {
    let style = style_of_health(status.health);
    let label_of = |health: &Health| message!(watch_health, health = choice(health.name()));
    let width = width_for(Health::VARIANTS.iter().map(label_of));
    let health = label_of(&status.health);
    write!(out, "{style}{health:width$}{style:#}  {}", text::site(&status.site))?;
    if let Some(time) = status.looked_at {
        write!(
            out,
            "  {DIM}{}{DIM:#}",
            message!(watch_looked_at, time = kapu_messages::time(time))
        )?;
    }
    writeln!(out)?;

    for incident in &status.incidents {
        write_incident(out, incident)?;
    }
    status.remarks.iter().try_for_each(|remark| text::write_under(out, &remark.message))
}

fn write_incident(out: &mut impl Write, incident: &OpenIncident) -> io::Result<()> {
    let style = style_of(incident.severity);
    let since = message!(watch_since, time = kapu_messages::time(incident.since));
    writeln!(out, "  {style}{}{style:#}  {DIM}{since}{DIM:#}", incident.kind.name())?;
    write_indented(out, "    ", &incident.message)
}

fn style_of_health(health: Health) -> Style {
    match health {
        Health::Error => BAD,
        Health::Warning | Health::Unknown | Health::Flawed => DOUBTFUL,
        Health::Fine => GOOD,
    }
}
