//! Why a crawler obeys one group and not another.

use crate::agent::Agent;
use crate::reading::robots::Robots;
use crate::reading::selection::Selection;

/// How a crawler's group was chosen.
///
/// ```
/// use kapu::{GroupChoice, Robots};
///
/// let robots = Robots::parse(b"User-agent: Googlebot\nDisallow: /drafts/\n");
/// let policy = robots.policy("Googlebot-Image");
/// assert_eq!(policy.explain("/").group_choice(), GroupChoice::Fallback);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum GroupChoice {
    /// A group names the crawler, so no other counts.
    Own,
    /// No group names it, and one names its fallback, as `Googlebot` is for `Googlebot-Image`.
    Fallback,
    /// No group names it, so it obeys `*`.
    Star,
    /// Under [`Profile::Legacy`](crate::Profile::Legacy), the first group for it or for `*`.
    FirstThatFits,
    /// No group names it, and none is for `*`.
    NoneFits,
    /// No group names it, and it is one of the crawlers that ignore `*`.
    IgnoresStar,
    /// It has no file to go by.
    NoFile,
}

impl GroupChoice {
    pub(super) fn of(
        robots: &Robots,
        agent: &Agent<'_>,
        selection: Option<&Selection<'_>>,
    ) -> Self {
        if robots.absence(agent.profile()).is_some() {
            return Self::NoFile;
        }
        let Some(selection) = selection else {
            return if agent.obeys_star() { Self::NoneFits } else { Self::IgnoresStar };
        };
        if agent.profile().quirks().takes_first_group {
            return Self::FirstThatFits;
        }
        if selection.name == "*" {
            return Self::Star;
        }
        if selection.is_for_own_token(agent) { Self::Own } else { Self::Fallback }
    }
}
