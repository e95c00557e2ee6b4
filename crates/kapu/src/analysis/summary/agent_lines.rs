//! What one pass over a file tells about whom it addresses.

use crate::agent::Agent;
use crate::profile::Profile;
use crate::profile::leniency::Leniency;
use crate::profile::naming::{Naming, names_agent};
use crate::reading::key::Key;
use crate::reading::records::Record;
use crate::reading::robots::{Absence, Robots};
use crate::reading::selection::{Initials, NameMatch};

/// Room for the names of most files, so that their list seldom has to grow.
const USUAL_NAME_COUNT: usize = 24;

/// The User-agent lines that any profile sees, and the traits of the file that profiles differ on.
pub(super) struct AgentLines<'a> {
    robots: &'a Robots,
    /// All but those that are a bare `*`.
    names: Vec<Record<'a>>,
    has_bare_star: bool,
    /// A line such as `User-agent: * foo`, which only some engines take for `*`.
    star_with_text: Option<&'a str>,
    /// The faults that the file's lines have between them.
    faults: Leniency,
    pub has_delays: bool,
}

/// Whether a file speaks of an agent.
pub(super) struct Mention {
    /// A line has its own token.
    pub is_named: bool,
    /// False if no line but `*` addresses it, under any of its names.
    pub may_be_addressed: bool,
}

/// The quirks of a profile that bear on the groups of one file. Profiles with the same layout see
/// the same lines and groups, and choose the same ones for an unnamed crawler.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct Layout {
    forgiven_faults: Leniency,
    accepts_star_with_text: bool,
    takes_first_group: bool,
    needs_adjacent_agents: bool,
    absence: Option<Absence>,
}

impl<'a> AgentLines<'a> {
    pub fn of(robots: &'a Robots) -> Self {
        let mut lines = Self {
            robots,
            names: Vec::new(),
            has_bare_star: false,
            star_with_text: None,
            faults: Leniency::NONE,
            has_delays: false,
        };
        let mut faults = Leniency::NONE;
        for record in robots.records().all() {
            faults = faults.and(record.needs());
            match record.key() {
                Key::UserAgent => lines.add(record),
                Key::CrawlDelay => lines.has_delays = true,
                _ => {}
            }
        }
        Self { faults, ..lines }
    }

    fn add(&mut self, record: Record<'a>) {
        let value = record.value();
        if value == "*" {
            self.has_bare_star |= counts_as_naming(record);
            return;
        }
        if Naming::LeadingToken.is_star(value) {
            self.star_with_text = Some(value);
        }
        if self.names.is_empty() {
            self.names.reserve(USUAL_NAME_COUNT);
        }
        self.names.push(record);
    }

    pub fn mention_of(&self, agent: &Agent<'_>) -> Mention {
        let mut is_named = self.has_bare_star && agent.token() == "*";
        let mut may_be_addressed = false;
        if self.names.is_empty() {
            return Mention { is_named, may_be_addressed };
        }
        let initials = Initials::of(agent);
        for &line in self.names.iter().filter(|line| initials.may_match(line.value_bytes())) {
            let value = line.value();
            is_named = is_named || (counts_as_naming(line) && names_agent(value, agent.token()));
            may_be_addressed = may_be_addressed || NameMatch::of(value, agent).is_some();
        }
        Mention { is_named, may_be_addressed }
    }

    pub fn layout(&self, profile: Profile) -> Layout {
        let quirks = profile.quirks();
        let is_star = |value| quirks.naming.is_star(value);
        Layout {
            forgiven_faults: Leniency(quirks.leniency.0 & self.faults.0),
            accepts_star_with_text: self.star_with_text.is_some_and(is_star),
            takes_first_group: quirks.takes_first_group,
            needs_adjacent_agents: quirks.needs_adjacent_agents,
            absence: self.robots.absence(profile),
        }
    }
}

/// Whether a crawler is named does not depend on its engine, so one profile judges the line.
fn counts_as_naming(line: Record<'_>) -> bool {
    Profile::Rfc9309.quirks().leniency.covers(line.needs())
}
