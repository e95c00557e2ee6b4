//! The result of comparing two files for many crawlers.

use strum::{VariantArray, VariantNames};

use super::comparison::{Change, Outcome};
use super::other_changes::OtherChange;
use crate::base::names::impl_names;

/// The result of [`Robots::diff`](crate::Robots::diff).
#[derive(Clone, Debug)]
pub struct Diff {
    pub(super) changes: Vec<SharedChange>,
    pub(super) other: Vec<OtherChange>,
    pub(super) is_complete: bool,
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
    pub(super) change: Change,
    pub(super) agents: Vec<String>,
    pub(super) whole_site: Option<WholeSite>,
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
