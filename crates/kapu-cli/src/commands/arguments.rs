//! Arguments that several commands take.

use anyhow::{Result, bail};
use clap::builder::{PossibleValuesParser, TypedValueParser};
use kapu::{Agent, Profile};
use kapu_author::edit::{Who, crawlers_for, is_list};

/// Parses one of `values` by its name, and lists the names in the help.
pub fn one_of<T: Copy + Send + Sync>(
    values: &'static [T],
    name: fn(T) -> &'static str,
) -> impl TypedValueParser<Value = T> {
    PossibleValuesParser::new(values.iter().map(|&value| name(value))).try_map(move |given| {
        let found = values.iter().find(|&&value| name(value).eq_ignore_ascii_case(&given));
        found.copied().ok_or("not a possible value")
    })
}

#[derive(clap::Args)]
pub struct ProfileArg {
    /// Read the file this way, instead of each crawler's own
    #[arg(long, value_name = "P", ignore_case = true, value_parser = one_of(Profile::ALL, Profile::name))]
    pub profile: Option<Profile>,
}

impl ProfileArg {
    pub fn apply<'a>(&self, agent: Agent<'a>) -> Agent<'a> {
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
    if is_list(name) {
        bail!("the agent `{name}` looks like a list; give each crawler on its own");
    }
    if let Ok(Who::Purpose(purpose)) = Who::parse(name) {
        bail!(
            "`{name}` is a purpose; name one of the crawlers in `kapu agents --purpose {}`",
            purpose.name()
        );
    }
    Ok(Agent::new(name))
}

/// The same, or all crawlers with the purpose of that name.
pub fn named_agents(name: &str) -> Result<Vec<Agent<'_>>> {
    let Ok(Who::Purpose(purpose)) = Who::parse(name) else { return Ok(vec![named_agent(name)?]) };
    Ok(crawlers_for(purpose).map(Agent::from).collect())
}

/// The forms of a stream of rows.
#[derive(Clone, Copy, Default, PartialEq, clap::ValueEnum)]
pub enum RowFormat {
    #[default]
    Text,
    Jsonl,
    Csv,
}

/// The forms of a report on a site.
#[derive(Clone, Copy, Default, clap::ValueEnum)]
pub enum ReportFormat {
    #[default]
    Text,
    Json,
    Csv,
    Html,
}
