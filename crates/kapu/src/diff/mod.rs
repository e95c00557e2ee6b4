//! Compares two files for many crawlers at once.

mod settings;

use std::collections::HashMap;

pub use settings::OtherChange;

use strum::{VariantArray, VariantNames};

use crate::exact::{self, Change, Outcome};
use crate::matcher::Compiler;
use crate::names::impl_names;
use crate::roster::{Roster, Seat, sort_by_key};
use crate::selection::Selection;
use crate::work::{Undecided, WorkBudget};
use crate::{Access, Agent, Robots};
use settings::OtherChanges;

/// The result of [`Robots::diff`].
#[derive(Clone, Debug)]
pub struct Diff {
    changes: Vec<SharedChange>,
    other: Vec<OtherChange>,
    is_complete: bool,
}

impl Diff {
    /// Whether any verdict differs. [Other changes](Self::other) do not count.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(!self.changes.is_empty(), self.is_complete)
    }

    /// The changes of verdict; those that close or open the whole site come first.
    pub fn changes(&self) -> &[SharedChange] {
        &self.changes
    }

    /// The changes of Sitemap, Crawl-delay and extension lines.
    pub fn other(&self) -> &[OtherChange] {
        &self.other
    }

    /// False if the work limit was reached, so that there may be more changes.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}

/// A change, and all the agents that it happens to.
#[derive(Clone, Debug)]
pub struct SharedChange {
    change: Change,
    agents: Vec<String>,
    whole_site: Option<WholeSite>,
}

impl SharedChange {
    /// What changes.
    pub fn change(&self) -> &Change {
        &self.change
    }

    /// The tokens of the agents, in the order in which they were given.
    pub fn agents(&self) -> &[String] {
        &self.agents
    }

    /// Set if the change is part of closing or opening the whole site to them.
    pub fn whole_site(&self) -> Option<WholeSite> {
        self.whole_site
    }
}

/// A change that reaches the whole site.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum WholeSite {
    /// Every URL is now blocked.
    Closed,
    /// Every URL is now blocked, but for the exceptions that an Allow makes.
    MostlyClosed,
    /// The site was closed or mostly closed, and is less so now.
    Reopened,
    /// Every URL is now allowed.
    Opened,
}

impl_names!(WholeSite);

impl Robots {
    /// Compares this file with a newer one over all URLs, for each of `agents`.
    ///
    /// ```
    /// use kapu::{Agent, Outcome, Robots};
    ///
    /// let old = Robots::parse(b"User-agent: *\nDisallow: /cart/\n");
    /// let new = Robots::parse(b"User-agent: *\nDisallow: /cart\n");
    /// let diff = old.diff(&new, &Agent::everyone(&[&old, &new], None));
    /// assert_eq!(diff.outcome(), Outcome::Different);
    /// assert_eq!(diff.changes()[0].change().url(), "/cart");
    /// ```
    pub fn diff(&self, new: &Self, agents: &[Agent<'_>]) -> Diff {
        self.diff_within(new, agents, &mut WorkBudget::default())
    }

    /// Like [`diff`](Self::diff), within your own budget.
    pub fn diff_within(&self, new: &Self, agents: &[Agent<'_>], budget: &mut WorkBudget) -> Diff {
        diff_outside(self, new, agents, None, budget)
    }
}

/// [`Robots::diff`] for the URLs that a rule with this verdict and value would not match.
pub fn diff_outside(
    old: &Robots,
    new: &Robots,
    agents: &[Agent<'_>],
    rule: Option<(bool, &str)>,
    work: &mut WorkBudget,
) -> Diff {
    let mut differ = Differ {
        outside: rule,
        rosters: [old, new].map(Roster::new),
        changes: HashMap::new(),
        other: OtherChanges::new(old, new),
    };
    let (classes, mut is_complete) = sort_by_key(agents, |agent| {
        let [old, new] = &mut differ.rosters;
        Ok([old.seat(agent, work)?, new.seat(agent, work)?])
    });
    for (seats, members) in &classes {
        is_complete &= differ.compare_class(seats, &agents[members[0]], members, work).is_ok();
    }

    let tokens = |mut members: Vec<usize>| -> Vec<String> {
        members.sort_unstable();
        members.into_iter().map(|member| agents[member].token().to_owned()).collect()
    };
    let mut changes: Vec<_> = differ.changes.into_iter().collect();
    changes.sort_by_cached_key(|((whole_site, change), members)| {
        let lines = (change.line_after(), change.line_before());
        let first_member = members.iter().min().copied();
        // The shortest URL shows best what happens to a whole site.
        let length = whole_site.map(|_| change.url().len());
        (whole_site.is_none(), *whole_site, first_member, change.allowed_after(), length, lines)
    });
    let share = |((whole_site, change), members)| SharedChange {
        change,
        agents: tokens(members),
        whole_site,
    };
    let changes = changes.into_iter().map(share).collect();
    Diff { changes, other: differ.other.finish(agents, tokens), is_complete }
}

struct Differ<'a> {
    outside: Option<(bool, &'a str)>,
    rosters: [Roster<'a>; 2],
    changes: HashMap<(Option<WholeSite>, Change), Vec<usize>>,
    other: OtherChanges<'a>,
}

impl Differ<'_> {
    fn compare_class(
        &mut self,
        seats: &[Seat; 2],
        agent: &Agent<'_>,
        members: &[usize],
        work: &mut WorkBudget,
    ) -> Result<(), Undecided> {
        let old = self.rosters[0].selection(&seats[0], agent, work)?;
        let new = self.rosters[1].selection(&seats[1], agent, work)?;
        self.other.compare_settings([old.as_ref(), new.as_ref()], agent, members);
        if rule_texts(old.as_ref()).eq(rule_texts(new.as_ref())) {
            return Ok(());
        }

        let old = self.rosters[0].policy(agent, old.as_ref(), work)?;
        let new = self.rosters[1].policy(agent, new.as_ref(), work)?;
        let access = [&old, &new].map(|policy| work.on_a_share(|work| exact::access(policy, work)));
        let is_open_by_default = [&old, &new].map(|policy| policy.blanket_rule().is_none());
        let whole_site = match (access, is_open_by_default) {
            ([_, Access::None], _) => Some(WholeSite::Closed),
            ([_, Access::All], _) => Some(WholeSite::Opened),
            (_, [true, false]) => Some(WholeSite::MostlyClosed),
            ([Access::None, _], _) | (_, [false, true]) => Some(WholeSite::Reopened),
            _ => None,
        };
        let mut exceptions = Vec::new();
        if let Some((allow, value)) = self.outside {
            let mut compiler = Compiler::new(agent.profile().quirks());
            compiler.compile(allow, value, |reading| exceptions.push(reading.pattern.to_vec()));
        }
        let comparison = exact::compare_outside(&old, &new, &exceptions, work);
        let mut is_complete = comparison.is_complete();
        for (index, change) in comparison.changes.into_iter().enumerate() {
            if work.spend(100 * members.len()).is_err() && index > 0 {
                is_complete = false;
                break;
            }
            self.changes.entry((whole_site, change)).or_default().extend(members);
        }
        is_complete.then_some(()).ok_or(Undecided)
    }
}

fn rule_texts<'a>(selection: Option<&'a Selection<'_>>) -> impl Iterator<Item = (bool, &'a str)> {
    selection.into_iter().flat_map(Selection::rules).map(|rule| (rule.is_allow(), rule.pattern()))
}
