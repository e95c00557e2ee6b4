//! The known crawlers, and who gets all, some or none of a site.

use kapu::{Access, Agent, Basis, Claim, Crawler, Profile, Purpose, Robots, WorkBudget};
use kapu_messages::Message;
use serde::{Deserialize, Serialize};

use crate::file::RobotsFile;

/// Which crawlers to list, and the file to judge them by.
#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AgentsRequest {
    /// Without a file, the catalogue alone is listed. In JSON that must be said with `null`.
    #[serde(deserialize_with = "Option::deserialize")]
    pub text: Option<RobotsFile>,
    /// Only crawlers with one of these purposes. All crawlers, if it is empty.
    #[serde(default)]
    pub purposes: Vec<Purpose>,
}

/// A row for each crawler.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AgentsResponse {
    /// The crawlers of the catalogue, in its order.
    pub agents: Vec<AgentRow>,
    /// `*`, and the other names in the file.
    pub uncatalogued: Vec<AgentRow>,
    /// What is wrong with the form of the file.
    pub warnings: Vec<Message>,
}

/// One crawler. What only the catalogue can tell is missing for an uncatalogued one.
#[derive(Debug, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AgentRow {
    /// Its token.
    pub agent: String,
    /// Who runs it.
    pub operator: Option<&'static str>,
    /// What it fetches for, the main purpose first.
    pub purposes: Vec<Purpose>,
    /// How much of the site it may fetch, if a file was given.
    pub access: Option<Access>,
    /// The name under which the file addresses it.
    pub group: Option<String>,
    /// How it reads a file.
    pub profile: Profile,
    /// Whether it is said to obey robots.txt.
    pub obeys: Option<Claim>,
    /// How sure the catalogue's entry is.
    pub basis: Option<Basis>,
    /// Whether its operator has stopped using the token.
    pub retired: bool,
}

/// Lists the crawlers. Every request has an answer.
pub fn run(request: &AgentsRequest) -> AgentsResponse {
    let mut agents = match &request.text {
        Some(file) => Agent::everyone(&[file.robots()], None),
        None => Crawler::all().iter().map(Agent::from).collect(),
    };
    if !request.purposes.is_empty() {
        agents.retain(|agent| has_any_purpose(agent, &request.purposes));
    }

    let mut rows: Vec<_> = agents.iter().map(AgentRow::from_catalogue).collect();
    let mut warnings = Vec::new();
    if let Some(file) = &request.text {
        fill_in_access(&mut rows, file.robots(), &agents);
        warnings = file.warnings(&agents);
    }

    let is_in_catalogue = |row: &AgentRow| row.operator.is_some();
    let (catalogued, uncatalogued) = rows.into_iter().partition(is_in_catalogue);
    AgentsResponse { agents: catalogued, uncatalogued, warnings }
}

fn has_any_purpose(agent: &Agent<'_>, wanted: &[Purpose]) -> bool {
    let Some(crawler) = agent.crawler() else { return false };
    crawler.purposes().iter().any(|purpose| wanted.contains(purpose))
}

/// `rows` and `agents` are in the same order.
fn fill_in_access(rows: &mut [AgentRow], robots: &Robots, agents: &[Agent<'_>]) {
    // If the budget runs out, some agents are in no class, and keep this.
    for row in rows.iter_mut() {
        row.access = Some(Access::Undecided);
    }
    let classes = robots.agent_classes(agents, &mut WorkBudget::default());
    let mut budget = WorkBudget::default();
    for class in classes {
        let access = class.policy.access_within(&mut budget);
        for member in class.members {
            let row = &mut rows[member.index];
            row.access = Some(access);
            row.group = member.group.map(str::to_owned);
        }
    }
}

impl AgentRow {
    fn from_catalogue(agent: &Agent<'_>) -> Self {
        let crawler = agent.crawler();
        Self {
            agent: agent.token().to_owned(),
            operator: crawler.map(Crawler::operator),
            purposes: crawler.map(Crawler::purposes).unwrap_or_default().to_vec(),
            access: None,
            group: None,
            profile: agent.profile(),
            obeys: crawler.map(Crawler::obeys_rules),
            basis: crawler.map(Crawler::basis),
            retired: crawler.is_some_and(Crawler::is_retired),
        }
    }
}

impl AgentsResponse {
    /// All rows in one list: `*`, then the catalogue, then the other names in the file.
    pub fn rows(&self) -> Vec<&AgentRow> {
        let (mut rows, other_names): (Vec<_>, Vec<_>) =
            self.uncatalogued.iter().partition(|row| row.agent == "*");
        rows.extend(&self.agents);
        rows.extend(other_names);
        rows
    }

    /// The catalogue's crawlers, listed under each of `purposes`, or under every purpose if that is
    /// empty. A crawler is listed only once, under the first of its own purposes that has a list.
    pub fn by_purpose(&self, purposes: &[Purpose]) -> Vec<(Purpose, Vec<&AgentRow>)> {
        let headings = if purposes.is_empty() { Purpose::ALL } else { purposes };
        let heading_of =
            |row: &AgentRow| row.purposes.iter().copied().find(|own| headings.contains(own));
        let mut lists = Vec::new();
        for &heading in headings {
            let rows = self.agents.iter().filter(|row| heading_of(row) == Some(heading));
            lists.push((heading, rows.collect()));
        }
        lists
    }

    /// Whether the work limit left some crawler's access undecided.
    pub fn is_undecided(&self) -> bool {
        self.rows().iter().any(|row| row.access == Some(Access::Undecided))
    }
}
