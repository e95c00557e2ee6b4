//! The answer for one URL.

use strum::{VariantArray, VariantNames};

use crate::base::names::impl_names;
use crate::reading::group::Rule;

/// Whether a crawler may fetch a URL, and why.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Verdict<'a> {
    pub(super) is_allowed: bool,
    pub(super) reason: Reason,
    pub(super) rule: Option<Rule<'a>>,
    pub(super) group: Option<&'a str>,
}

impl<'a> Verdict<'a> {
    /// A verdict for which no group was consulted.
    #[inline]
    pub(super) fn without_group(reason: Reason) -> Self {
        let is_allowed = reason != Reason::Unreachable;
        Self { is_allowed, reason, rule: None, group: None }
    }

    /// Whether the URL may be fetched.
    pub fn is_allowed(&self) -> bool {
        self.is_allowed
    }

    /// What settled it.
    pub fn reason(&self) -> Reason {
        self.reason
    }

    /// The rule that decided, if the reason is [`Reason::Rule`].
    pub fn rule(&self) -> Option<Rule<'a>> {
        self.rule
    }

    /// The number of the line that decided, counting from 1.
    pub fn line(&self) -> Option<u32> {
        self.rule.map(|rule| rule.line())
    }

    /// The name of the group whose rules were consulted, as the file spells it.
    pub fn group(&self) -> Option<&'a str> {
        self.group
    }
}

/// What settled a [`Verdict`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, VariantArray, VariantNames)]
#[strum(serialize_all = "kebab-case")]
#[non_exhaustive]
pub enum Reason {
    /// An Allow or Disallow line.
    Rule,
    /// No rule of the crawler's group matches, so the URL is allowed.
    NoMatchingRule,
    /// No group applies to the crawler, so everything is allowed.
    NoGroup,
    /// `/robots.txt` is always allowed.
    RobotsTxtItself,
    /// The crawler has no file to go by, so everything is allowed.
    Unavailable,
    /// The file could not be fetched, so everything is blocked.
    Unreachable,
}

impl_names!(Reason);
