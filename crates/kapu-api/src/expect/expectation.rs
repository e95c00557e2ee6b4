//! Reads `[[expect]]` tables. It refuses one that would pass without testing anything, such as an
//! empty table.

use kapu::{Agent, Policy, Profile, Undecided};
use kapu_input::has_http_scheme;
use kapu_messages::{Message, message, value};
use toml::Spanned;

use crate::agent;
use crate::config::{Config, ExpectTable, Located};
use crate::error::{ConfigFault, Error};
use crate::phrases::allowed_or_blocked;

const DEFAULT_AGENT: &str = "Googlebot";

/// One table: each of its expectations must hold for each of its agents.
pub(super) struct Table<'a> {
    pub agents: Vec<Agent<'a>>,
    pub expectations: Vec<Expectation<'a>>,
}

/// One URL or pattern, and the verdict that it should get.
pub(super) struct Expectation<'a> {
    pub text: &'a Located,
    scope: Scope,
    allowed: bool,
}

#[derive(Clone, Copy)]
enum Scope {
    OneUrl,
    AllUrlsOfPattern,
}

pub(super) fn read_tables<'a>(
    config: &Config,
    tables: &'a [Spanned<ExpectTable>],
) -> Result<Vec<Table<'a>>, Error> {
    tables.iter().map(|table| read_table(config, table)).collect()
}

fn read_table<'a>(config: &Config, table: &'a Spanned<ExpectTable>) -> Result<Table<'a>, Error> {
    let agents = read_agents(config, table.get_ref())?;
    let expectations = list_expectations(table.get_ref());
    for expectation in &expectations {
        if let Some(fault) = expectation.fault() {
            return Err(config.fault(expectation.text.span(), fault));
        }
    }
    if agents.is_empty() || expectations.is_empty() {
        return Err(config.fault(table.span(), ConfigFault::EmptyTable));
    }
    Ok(Table { agents, expectations })
}

fn read_agents<'a>(config: &Config, table: &'a ExpectTable) -> Result<Vec<Agent<'a>>, Error> {
    let profile = read_profile(config, table)?;
    let Some(names) = &table.agents else {
        return Ok(vec![agent::read_as(Agent::new(DEFAULT_AGENT), profile)]);
    };
    let mut agents = Vec::new();
    for name in names {
        let named = agent::one_or_purpose(name.get_ref());
        let named = named.map_err(|error| config.fault(name.span(), error.into()))?;
        agents.extend(named.into_iter().map(|agent| agent::read_as(agent, profile)));
    }
    Ok(agents)
}

fn read_profile(config: &Config, table: &ExpectTable) -> Result<Option<Profile>, Error> {
    let Some(name) = &table.profile else { return Ok(None) };
    match name.get_ref().parse() {
        Ok(profile) => Ok(Some(profile)),
        Err(_) => Err(config.fault(name.span(), ConfigFault::UnknownProfile)),
    }
}

fn list_expectations(table: &ExpectTable) -> Vec<Expectation<'_>> {
    let mut list = Vec::new();
    for text in &table.allow {
        list.push(Expectation { text, scope: Scope::OneUrl, allowed: true });
    }
    for text in &table.allow_all {
        list.push(Expectation { text, scope: Scope::AllUrlsOfPattern, allowed: true });
    }
    for text in &table.block {
        list.push(Expectation { text, scope: Scope::OneUrl, allowed: false });
    }
    for text in &table.block_all {
        list.push(Expectation { text, scope: Scope::AllUrlsOfPattern, allowed: false });
    }
    list
}

impl Expectation<'_> {
    fn fault(&self) -> Option<ConfigFault> {
        let text = self.text.get_ref();
        match self.scope {
            Scope::OneUrl if text.starts_with('/') || has_http_scheme(text) => None,
            Scope::OneUrl => Some(ConfigFault::NotAUrl),
            Scope::AllUrlsOfPattern if text == "/robots.txt$" => {
                Some(ConfigFault::PatternForRobotsTxt)
            }
            Scope::AllUrlsOfPattern if text.starts_with(['/', '*']) => None,
            Scope::AllUrlsOfPattern => Some(ConfigFault::NotAPattern),
        }
    }

    /// A URL that gets the other verdict, or `None` if it is proved that there is none.
    pub fn counterexample(&self, policy: &Policy) -> Result<Option<String>, Undecided> {
        let text = self.text.get_ref();
        match self.scope {
            Scope::OneUrl if policy.is_allowed(text) == self.allowed => Ok(None),
            Scope::OneUrl => Ok(Some(text.clone())),
            Scope::AllUrlsOfPattern if self.allowed => policy.find_blocked(text),
            Scope::AllUrlsOfPattern => policy.find_allowed(text),
        }
    }

    /// The same in any language and at any place of the file: `Googlebot block-all /admin/`.
    pub fn key(&self, agent: &Agent<'_>) -> String {
        let list = match (self.allowed, self.scope) {
            (true, Scope::OneUrl) => "allow",
            (true, Scope::AllUrlsOfPattern) => "allow-all",
            (false, Scope::OneUrl) => "block",
            (false, Scope::AllUrlsOfPattern) => "block-all",
        };
        format!("{} {list} {}", agent.token(), self.text.get_ref())
    }

    /// Such as "all of /admin/ should be blocked for Googlebot".
    pub fn describe(&self, agent: &Agent<'_>) -> Message {
        let text = value(self.text.get_ref());
        let verdict = allowed_or_blocked(self.allowed);
        let agent = value(agent.token());
        match self.scope {
            Scope::OneUrl => message!(expect_url, url = text, verdict, agent),
            Scope::AllUrlsOfPattern => message!(expect_pattern, pattern = text, verdict, agent),
        }
    }
}
