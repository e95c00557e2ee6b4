//! One module for each subcommand.

mod agents;
mod audit;
mod check;
mod completions;
mod diff;
mod edit;
mod fmt;
mod lint;
mod logs;
mod man;
mod new;
mod rule;
mod scan;
mod serve;
mod sitemap;
mod test;

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kapu::{Agent, Profile};

use crate::Answer;

#[derive(clap::Subcommand)]
pub enum Command {
    Check(check::Args),
    Agents(agents::Args),
    Diff(diff::Args),
    Test(test::Args),
    Lint(lint::Args),
    Rule(rule::Args),
    Fmt(fmt::Args),
    New(new::Args),
    Edit(edit::Args),
    Audit(audit::Args),
    Page(audit::PageArgs),
    Sitemap(sitemap::Args),
    Logs(logs::Args),
    Serve(serve::Args),
    Scan(scan::Args),
    Completions(completions::Args),
    Man(man::Args),
}

impl Command {
    pub fn run(self) -> Result<Answer> {
        match self {
            Self::Check(args) => check::run(&args),
            Self::Agents(args) => agents::run(&args),
            Self::Diff(args) => diff::run(&args),
            Self::Test(args) => test::run(&args),
            Self::Lint(args) => lint::run(&args),
            Self::Rule(args) => rule::run(&args),
            Self::Fmt(args) => fmt::run(&args),
            Self::New(args) => new::run(args),
            Self::Edit(args) => edit::run(&args),
            Self::Audit(args) => audit::run(&args),
            Self::Page(args) => audit::run_page(&args),
            Self::Sitemap(args) => sitemap::run(&args),
            Self::Logs(args) => logs::run(&args),
            Self::Serve(args) => serve::run(&args),
            Self::Scan(args) => scan::run(&args),
            Self::Completions(args) => completions::run(&args),
            Self::Man(args) => man::run(&args),
        }
    }
}

/// Parses one of `values` by its name, and lists the names in the help.
fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        let found = values.iter().find(|&&value| name(value).eq_ignore_ascii_case(&given));
        found.copied().ok_or("not a possible value")
    })
}

#[derive(clap::Args)]
struct ProfileArg {
    /// Read the file this way, instead of each crawler's own
    #[arg(long, value_name = "P", ignore_case = true, value_parser = one_of(Profile::ALL, Profile::name))]
    profile: Option<Profile>,
}

impl ProfileArg {
    fn apply<'a>(&self, agent: Agent<'a>) -> Agent<'a> {
        self.profile.map_or(agent, |profile| agent.with_profile(profile))
    }
}

/// The agent that a user named. A list or an empty name would quietly be read as someone else.
pub fn named_agent(name: &str) -> Result<Agent<'_>> {
    if name.trim().is_empty() {
        bail!(
            "an agent's name is empty; name a crawler, or `*` for one that the file does not name"
        );
    }
    if name.contains(',') && !name.contains(['/', '(']) {
        bail!("the agent `{name}` looks like a list; give each crawler on its own");
    }
    Ok(Agent::new(name))
}
