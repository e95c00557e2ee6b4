//! The result of comparing two policies.

use strum::{VariantArray, VariantNames};

use crate::base::names::impl_names;

/// Whether any verdict differs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Outcome {
    /// It is proved that none does.
    Same,
    /// At least one does, and there is a URL to show it.
    Different,
    /// No difference was found before the work limit was reached.
    Undecided,
}

impl_names!(Outcome);

impl Outcome {
    pub(super) fn of(has_changes: bool, is_complete: bool) -> Self {
        if has_changes {
            Self::Different
        } else if is_complete {
            Self::Same
        } else {
            Self::Undecided
        }
    }
}

/// The URLs whose verdict has changed for the same reason, with one of them as an example.
///
/// One line decided them all before, and one line with the opposite verdict decides them now.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Change {
    pub(super) url: String,
    pub(super) allowed_after: bool,
    pub(super) line_before: Option<u32>,
    pub(super) line_after: Option<u32>,
}

impl Change {
    /// A short path whose verdict changes.
    pub fn url(&self) -> &str {
        &self.url
    }

    /// The old verdict.
    pub fn allowed_before(&self) -> bool {
        !self.allowed_after
    }

    /// The new verdict.
    pub fn allowed_after(&self) -> bool {
        self.allowed_after
    }

    /// The line that decided in the old file, if any did.
    pub fn line_before(&self) -> Option<u32> {
        self.line_before
    }

    /// The line that decides in the new file, if any does.
    pub fn line_after(&self) -> Option<u32> {
        self.line_after
    }
}

/// The result of [`Policy::compare`](crate::Policy::compare).
#[derive(Clone, Debug)]
pub struct Comparison {
    pub(super) changes: Vec<Change>,
    pub(super) is_complete: bool,
}

impl Comparison {
    /// Whether any verdict differs.
    pub fn outcome(&self) -> Outcome {
        Outcome::of(!self.changes.is_empty(), self.is_complete)
    }

    /// One change for each pair of lines that disagree on some URL.
    pub fn changes(&self) -> &[Change] {
        &self.changes
    }

    /// False if the work limit was reached, so that there may be more changes.
    pub fn is_complete(&self) -> bool {
        self.is_complete
    }
}
