//! Writes a first `kapu.toml`, which pins down what today's rules do.

use kapu::{Access, Agent, Policy, Robots, Rule, WorkBudget};
use kapu_author::Refusal;
use kapu_messages::{Message, message};

use crate::agent;
use crate::error::Error;
use crate::file::RobotsFile;

// More would make a file that nobody reads.
const MAX_RULES_FOR_AN_AGENT: usize = 40;
const MAX_AGENTS: usize = 200;

/// These are pinned even if the file does not name them.
const ALWAYS_PINNED: [&str; 3] = ["*", "Googlebot", "Bingbot"];

/// A longer array is written with one item to a line.
const MAX_ARRAY_WIDTH: usize = 80;

/// The file whose behaviour is to be pinned.
#[derive(Debug)]
pub struct InitRequest {
    /// The file.
    pub text: RobotsFile,
    /// The value for the key `robots`: a URL, or a path from the folder of `kapu.toml`.
    pub location: Option<String>,
}

/// A `kapu.toml` that the file passes.
#[derive(Debug)]
pub struct InitResponse {
    /// Its content.
    pub text: String,
    /// What is wrong with the form of the robots.txt.
    pub warnings: Vec<Message>,
}

/// Writes one `[[expect]]` table for each set of crawlers that the file treats alike.
pub fn init(request: &InitRequest) -> Result<InitResponse, Error> {
    let file = &request.text;
    if let Some(other_kind) = kapu_author::what_else_it_is(file.bytes()) {
        return Err(file.refused(Refusal::NotRobotsTxt(other_kind)));
    }
    let agents = agents_to_pin(file.robots());

    let mut text = format!("# {}\n# {}\n", message!(init_heading), message!(init_keys));
    if let Some(location) = &request.location {
        text += &format!("robots = {}\n", toml::Value::from(location.as_str()));
    }
    for table in tables_for(file.robots(), &agents) {
        text += &table.to_toml();
    }
    Ok(InitResponse { text, warnings: file.warnings(&agents) })
}

/// The big search engines, an unnamed crawler, and whoever has a group.
fn agents_to_pin(robots: &Robots) -> Vec<Agent<'_>> {
    let mut agents = Agent::everyone(&[robots], None);
    agents.retain(|agent| {
        ALWAYS_PINNED.contains(&agent.token()) || (can_be_named(agent) && has_group(robots, agent))
    });
    agents.truncate(MAX_AGENTS);
    agents
}

/// Whether its token, once written into `kapu.toml`, is read back as the same crawler.
fn can_be_named(agent: &Agent<'_>) -> bool {
    agent::one(agent.token()).is_ok_and(|read_back| read_back.token() == agent.token())
}

fn has_group(robots: &Robots, agent: &Agent<'_>) -> bool {
    // A crawler from outside the catalogue is only known because the file names it.
    if agent.crawler().is_none() {
        return true;
    }
    let policy = robots.policy_for(*agent);
    policy.group().is_some_and(|group| group.eq_ignore_ascii_case(agent.token()))
}

/// One `[[expect]]` table.
struct Table {
    agents: Vec<String>,
    pins: Pins,
}

fn tables_for(robots: &Robots, agents: &[Agent<'_>]) -> Vec<Table> {
    let mut budget = WorkBudget::default();
    let mut tables: Vec<Table> = Vec::new();
    for agent in agents {
        let pins = Pins::of(&robots.policy_for(*agent), &mut budget);
        let token = agent.token().to_owned();
        match tables.iter_mut().find(|table| table.pins == pins) {
            Some(table) => table.agents.push(token),
            None => tables.push(Table { agents: vec![token], pins }),
        }
    }
    tables
}

impl Table {
    fn to_toml(&self) -> String {
        let arrays = [
            ("agents", &self.agents),
            ("allow", &self.pins.allowed.urls),
            ("allow-all", &self.pins.allowed.patterns),
            ("block", &self.pins.blocked.urls),
            ("block-all", &self.pins.blocked.patterns),
        ];
        let mut text = "\n[[expect]]\n".to_owned();
        for (key, items) in arrays {
            if !items.is_empty() {
                text += &format!("{key} = {}\n", toml_array(items));
            }
        }
        text
    }
}

fn toml_array(items: &[String]) -> String {
    let one_line = toml::Value::from(items.to_vec()).to_string();
    if one_line.len() <= MAX_ARRAY_WIDTH {
        return one_line;
    }
    let mut lines = "[\n".to_owned();
    for item in items {
        lines += &format!("    {},\n", toml::Value::from(item.as_str()));
    }
    lines + "]"
}

/// What is true today for one crawler.
#[derive(Default, PartialEq)]
struct Pins {
    allowed: Examples,
    blocked: Examples,
}

/// Single URLs with one verdict, and patterns of which every URL has it.
#[derive(Default, PartialEq)]
struct Examples {
    urls: Vec<String>,
    patterns: Vec<String>,
}

impl Pins {
    fn of(policy: &Policy, budget: &mut WorkBudget) -> Self {
        let mut pins = Self::default();
        match policy.access_within(budget) {
            Access::All => push_once(&mut pins.allowed.patterns, "/"),
            Access::None => push_once(&mut pins.blocked.patterns, "/"),
            _ => {
                push_once(&mut pins.examples_for(policy.is_allowed("/")).urls, "/");
                let rules = policy.groups().flat_map(|group| group.rules());
                let sound_rules = rules.filter(|rule| rule.pattern().starts_with(['/', '*']));
                for rule in sound_rules.take(MAX_RULES_FOR_AN_AGENT) {
                    pins.add_rule(rule, policy, budget);
                }
            }
        }
        pins
    }

    /// Pins the whole pattern if the rule has no exceptions, and otherwise one URL that it decides.
    fn add_rule(&mut self, rule: Rule<'_>, policy: &Policy, budget: &mut WorkBudget) {
        let pattern = rule.pattern();
        let mut find_url = |allowed: bool| {
            if allowed {
                policy.find_allowed_within(pattern, budget)
            } else {
                policy.find_blocked_within(pattern, budget)
            }
        };
        let examples = self.examples_for(rule.is_allow());
        let url_with_opposite_verdict = find_url(!rule.is_allow());
        let has_no_exception = url_with_opposite_verdict == Ok(None);
        if has_no_exception {
            push_once(&mut examples.patterns, pattern);
        } else if let Ok(Some(url)) = find_url(rule.is_allow()) {
            push_once(&mut examples.urls, &url);
        }
    }

    fn examples_for(&mut self, allowed: bool) -> &mut Examples {
        if allowed { &mut self.allowed } else { &mut self.blocked }
    }
}

fn push_once(list: &mut Vec<String>, item: &str) {
    if !list.iter().any(|known| known == item) {
        list.push(item.to_owned());
    }
}
