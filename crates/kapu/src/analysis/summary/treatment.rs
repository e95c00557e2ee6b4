//! Whether a file treats a crawler worse than one that it does not name.

use strum::{VariantArray, VariantNames};

use super::example::{MAX_EXAMPLE_RULES, UNUSUAL_PATH, example_path};
use super::outline::Outline;
use super::reading::Reading;
use super::rule_changes::RuleChanges;
use crate::analysis::compare::blocks_more;
use crate::analysis::search::Access;
use crate::base::names::impl_names;
use crate::base::work::{Undecided, WorkBudget};
use crate::matching::one_off::rules_allow;
use crate::matching::policy::Policy;
use crate::reading::robots::Robots;

/// How a crawler's verdicts compare with those of an *unnamed crawler*: one that obeys `*`, that
/// the file does not name, and that has the same profile.
///
/// It covers every URL but `/robots.txt`. Crawl-delay does not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
pub enum Treatment {
    /// Every URL has the same verdict for both.
    Same,
    /// Some URL is blocked only for this crawler, and none is open only to it.
    Worse,
    /// Some URL is open only to this crawler, and none is blocked only for it.
    Better,
    /// Some URL is blocked only for this crawler, and another is open only to it.
    Mixed,
    /// The work limit was reached.
    Undecided,
}

impl_names!(Treatment);

impl Treatment {
    pub(super) fn of(own: Side<'_>, unnamed: Side<'_>, budget: &mut WorkBudget) -> Self {
        if let Some(treatment) = Self::by_access(own.reading.access, unnamed.reading.access) {
            return treatment;
        }
        Self::by_rules(own, unnamed, budget).unwrap_or(Self::Undecided)
    }

    /// Access settles it if one of the two gets all or nothing.
    fn by_access(own: Access, unnamed: Access) -> Option<Self> {
        match (own, unnamed) {
            (Access::Undecided, _) | (_, Access::Undecided) | (Access::Some, Access::Some) => None,
            (Access::All, Access::All) | (Access::None, Access::None) => Some(Self::Same),
            (Access::None, _) | (_, Access::All) => Some(Self::Worse),
            (Access::All, _) | (_, Access::None) => Some(Self::Better),
        }
    }

    fn by_rules(
        own: Side<'_>,
        unnamed: Side<'_>,
        budget: &mut WorkBudget,
    ) -> Result<Self, Undecided> {
        // A side without groups gets everything, so the other's access was left undecided.
        let (Some(own_rules), Some(unnamed_rules)) = (own.outline, unnamed.outline) else {
            return Err(Undecided);
        };
        let changes = RuleChanges::between(unnamed_rules, own_rules);
        let own = Rules { side: own, outline: own_rules };
        let unnamed = Rules { side: unnamed, outline: unnamed_rules };
        let loses_urls = own.blocks_more_than(unnamed, &changes.closing, budget)?;
        let gains_urls = unnamed.blocks_more_than(own, &changes.opening, budget)?;
        Ok(match (loses_urls, gains_urls) {
            (false, false) => Self::Same,
            (true, false) => Self::Worse,
            (false, true) => Self::Better,
            (true, true) => Self::Mixed,
        })
    }
}

/// One of the two crawlers.
#[derive(Clone, Copy)]
pub(super) struct Side<'a> {
    pub robots: &'a Robots,
    /// `None` if it obeys no group.
    pub outline: Option<&'a Outline<'a>>,
    pub reading: &'a Reading,
}

/// A side that obeys some group.
#[derive(Clone, Copy)]
struct Rules<'a> {
    side: Side<'a>,
    outline: &'a Outline<'a>,
}

impl<'a> Rules<'a> {
    /// Whether some URL is blocked here and allowed in `other`. `suspects` are the values of all
    /// the rules that could cause that.
    fn blocks_more_than(
        self,
        other: Self,
        suspects: &[&str],
        budget: &mut WorkBudget,
    ) -> Result<bool, Undecided> {
        if suspects.is_empty() {
            return Ok(false);
        }
        if other.side.reading.is_home_open && !self.side.reading.is_home_open {
            return Ok(true);
        }
        let quirks = self.side.reading.profile.quirks();
        let is_witness = |path: &[u8]| other.allows(path) && !self.allows(path);
        let examples = suspects.iter().take(MAX_EXAMPLE_RULES);
        let mut paths = examples.filter_map(|value| example_path(value, quirks));
        if paths.any(|path| is_witness(&path)) || is_witness(UNUSUAL_PATH) {
            return Ok(true);
        }
        if budget.is_spent() {
            return Err(Undecided);
        }
        blocks_more(other.policy(), self.policy(), budget)
    }

    fn allows(self, path: &[u8]) -> bool {
        rules_allow(&self.outline.selection, self.side.reading.profile.quirks(), path)
    }

    fn policy(self) -> &'a Policy {
        self.side.reading.policy(self.side.robots, self.outline)
    }
}
