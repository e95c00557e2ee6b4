//! `kapu agents`

use std::io::{self, Write};

use anyhow::Result;
use kapu::internal::{Work, classes};
use kapu::{Access, Agent, Claim, Crawler, Purpose, Robots};
use serde::Serialize;

use super::one_of;
use crate::Answer;
use crate::input::Source;
use crate::output::{self, BAD, BOLD, DIM, DOUBTFUL, GOOD, Safe};

const EXAMPLES: &str = "Examples:
  kapu agents
  kapu agents robots.txt --purpose ai-training";

/// List the known crawlers, and who gets all, some or none of a site
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// A robots.txt; without one, the catalogue alone is listed
    source: Option<Source>,
    /// Only crawlers with this purpose; repeat for several
    #[arg(long = "purpose", value_name = "P", ignore_case = true, value_parser = one_of(Purpose::ALL, Purpose::name))]
    purposes: Vec<Purpose>,
    /// The form of the output
    #[arg(long, value_enum, default_value_t)]
    format: Format,
}

#[derive(Clone, Copy, Default, clap::ValueEnum)]
enum Format {
    #[default]
    Text,
    Json,
    Csv,
}

struct Standing<'a> {
    agent: Agent<'a>,
    access: Option<Access>,
    group: Option<String>,
}

#[derive(Serialize)]
struct Row<'a> {
    agent: &'a str,
    operator: Option<&'a str>,
    purposes: Vec<&'a str>,
    access: Option<&'a str>,
    group: Option<&'a str>,
    profile: &'a str,
    obeys: Option<&'a str>,
    basis: Option<&'a str>,
    retired: bool,
}

pub fn run(args: &Args) -> Result<Answer> {
    let file = args.source.as_ref().map(Source::read_robots).transpose()?;
    let mut agents = match &file {
        Some(file) => Agent::everyone(&[&file.robots], None),
        None => Crawler::all().iter().map(Agent::from).collect(),
    };
    let purposes = if args.purposes.is_empty() { Purpose::ALL } else { &args.purposes };
    agents.retain(|agent| args.purposes.is_empty() || heading(agent, purposes).is_some());

    let mut standings = unjudged(&agents);
    if let Some(file) = &file {
        file.warn_of_its_form(&agents);
        judge(&file.robots, &agents, &mut standings);
    }
    let out = &mut output::stdout();
    match args.format {
        Format::Text if file.is_some() => write_access(out, &standings, purposes)?,
        Format::Text => write_catalogue(out, &standings, purposes)?,
        Format::Json => write_json(out, &standings)?,
        Format::Csv => write_csv(out, &standings)?,
    }
    out.flush()?;
    let is_undecided = standings.iter().any(|standing| standing.access == Some(Access::Undecided));
    Ok(if is_undecided { Answer::Undecided } else { Answer::Yes })
}

/// The JSON for the catalogue's crawlers, for `kapu serve`.
pub fn of_the_catalogue(robots: &Robots) -> serde_json::Value {
    let agents = Vec::from_iter(Crawler::all().iter().map(Agent::from));
    let mut standings = unjudged(&agents);
    judge(robots, &agents, &mut standings);
    serde_json::json!({ "agents": Vec::from_iter(standings.iter().map(row)) })
}

fn unjudged<'a>(agents: &[Agent<'a>]) -> Vec<Standing<'a>> {
    agents.iter().map(|&agent| Standing { agent, access: None, group: None }).collect()
}

fn judge(robots: &Robots, agents: &[Agent<'_>], standings: &mut [Standing<'_>]) {
    standings.iter_mut().for_each(|standing| standing.access = Some(Access::Undecided));
    for class in classes(robots, agents, &mut Work::default()) {
        let access = class.policy.access();
        for &(member, group) in &class.members {
            standings[member].access = Some(access);
            standings[member].group = group.map(str::to_owned);
        }
    }
}

/// The first of the agent's purposes that is asked for.
fn heading(agent: &Agent<'_>, purposes: &[Purpose]) -> Option<Purpose> {
    agent.crawler()?.purposes().iter().copied().find(|purpose| purposes.contains(purpose))
}

fn write_catalogue(
    out: &mut impl Write,
    standings: &[Standing<'_>],
    purposes: &[Purpose],
) -> io::Result<()> {
    writeln!(
        out,
        "{DIM}  {:28}  {:17}  {:8}  {:8}  {:11}  notes{DIM:#}",
        "crawler", "operator", "profile", "obeys", "basis"
    )?;
    for &purpose in purposes {
        writeln!(out, "{BOLD}{purpose}{BOLD:#}")?;
        let listed = standings.iter().filter(|s| heading(&s.agent, purposes) == Some(purpose));
        for c in listed.filter_map(|standing| standing.agent.crawler()) {
            let notes = [
                c.fallbacks().first().map(|fallback| format!("falls back to {fallback}")),
                (!c.obeys_star()).then(|| "ignores *".into()),
                c.is_control_token().then(|| "only controls use".into()),
                c.is_retired().then(|| "retired".into()),
            ];
            let notes = Vec::from_iter(notes.into_iter().flatten()).join(", ");
            let (token, operator, profile, obeys, basis) =
                (c.token(), c.operator(), c.profile(), c.obeys_rules(), c.basis());
            let row =
                format!("  {token:28}  {operator:17}  {profile:8}  {obeys:8}  {basis:11}  {notes}");
            writeln!(out, "{}", row.trim_end())?;
        }
    }
    Ok(())
}

fn write_access(
    out: &mut impl Write,
    standings: &[Standing<'_>],
    purposes: &[Purpose],
) -> io::Result<()> {
    for purpose in purposes.iter().copied().map(Some).chain([None]) {
        let listed =
            Vec::from_iter(standings.iter().filter(|s| heading(&s.agent, purposes) == purpose));
        if !listed.is_empty() {
            writeln!(
                out,
                "{BOLD}{}{BOLD:#}",
                purpose.map_or("not in the catalogue", Purpose::name)
            )?;
        }
        for (access, style) in [
            (Access::None, BAD),
            (Access::Some, DOUBTFUL),
            (Access::All, GOOD),
            (Access::Undecided, DIM),
        ] {
            let names =
                listed.iter().filter(|s| s.access == Some(access)).map(|s| marked_name(&s.agent));
            let lines = wrap(&Vec::from_iter(names), 88);
            for (index, line) in lines.iter().enumerate() {
                let label = if index == 0 { access.name() } else { "" };
                writeln!(out, "  {style}{label:4}{style:#}  {line}")?;
            }
        }
    }
    writeln!(
        out,
        "\n{DIM}! does not claim to obey robots.txt, or is reported not to   ? no statement is known{DIM:#}"
    )
}

fn marked_name(agent: &Agent<'_>) -> String {
    match agent.crawler().map(Crawler::obeys_rules) {
        Some(Claim::No) => format!("{}!", agent.token()),
        Some(Claim::Unstated) => format!("{}?", agent.token()),
        None if agent.token() == "*" => "any unnamed crawler".into(),
        _ => Safe(agent.token()).to_string(),
    }
}

/// Joins names with commas, and breaks lines only between them.
fn wrap(names: &[String], width: usize) -> Vec<String> {
    let mut lines = Vec::<String>::new();
    for name in names {
        match lines.last_mut() {
            Some(line) if line.len() + name.len() + 2 < width => *line += &format!(", {name}"),
            last => {
                last.into_iter().for_each(|line| line.push(','));
                lines.push(name.clone());
            }
        }
    }
    lines
}

fn row<'a>(Standing { agent, access, group }: &'a Standing<'_>) -> Row<'a> {
    let crawler = agent.crawler();
    Row {
        agent: agent.token(),
        operator: crawler.map(Crawler::operator),
        purposes: crawler.iter().flat_map(|c| c.purposes()).map(|purpose| purpose.name()).collect(),
        access: access.map(Access::name),
        group: group.as_deref(),
        profile: agent.profile().name(),
        obeys: crawler.map(|crawler| crawler.obeys_rules().name()),
        basis: crawler.map(|crawler| crawler.basis().name()),
        retired: crawler.is_some_and(Crawler::is_retired),
    }
}

fn write_json(out: &mut impl Write, standings: &[Standing<'_>]) -> io::Result<()> {
    let (agents, others): (Vec<_>, Vec<_>) =
        standings.iter().map(row).partition(|row| row.operator.is_some());
    output::json_line(out, &serde_json::json!({ "agents": agents, "uncatalogued": others }))
}

fn write_csv(out: &mut impl Write, standings: &[Standing<'_>]) -> io::Result<()> {
    output::csv_row(
        out,
        [
            "agent", "operator", "purposes", "access", "group", "profile", "obeys", "basis",
            "retired",
        ],
    )?;
    standings.iter().map(row).try_for_each(|row| {
        let (purposes, retired) = (row.purposes.join(" "), row.retired.to_string());
        let [operator, access, group, obeys, basis] =
            [row.operator, row.access, row.group, row.obeys, row.basis]
                .map(Option::unwrap_or_default);
        output::csv_row(
            out,
            [row.agent, operator, &purposes, access, group, row.profile, obeys, basis, &retired],
        )
    })
}
