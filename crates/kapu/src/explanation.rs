//! The steps that lead to one verdict, as values for a program to word.

use crate::group::Rule;
use crate::matcher::Alias;
use crate::verdict::Verdict;

/// The result of [`Policy::explain`](crate::Policy::explain).
///
/// ```
/// use kapu::{Decision, GroupChoice, Robots};
///
/// let robots = Robots::parse(b"User-agent: *\nDisallow: /search\nAllow: /search/help\n");
/// let policy = robots.policy("Googlebot");
/// let explanation = policy.explain("/search/help");
///
/// assert_eq!(explanation.group_choice(), GroupChoice::Star);
/// let Some(Decision::LongerWins { winner, rival }) = explanation.decision() else { panic!() };
/// assert_eq!((winner.line(), rival.line()), (3, 2));
/// ```
#[derive(Clone, Debug)]
pub struct Explanation<'a> {
    pub(crate) verdict: Verdict<'a>,
    pub(crate) path: String,
    pub(crate) group_choice: GroupChoice,
    pub(crate) matches: Vec<RuleMatch<'a>>,
}

impl<'a> Explanation<'a> {
    /// The verdict itself.
    pub fn verdict(&self) -> Verdict<'a> {
        self.verdict
    }

    /// The path and query in the spelling in which they were compared with the rules.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// Why the crawler obeys [this group](crate::Policy::group), or none.
    pub fn group_choice(&self) -> GroupChoice {
        self.group_choice
    }

    /// Every rule that matches the path, the strongest first.
    pub fn matches(&self) -> &[RuleMatch<'a>] {
        &self.matches
    }

    /// Why the deciding rule won. `None` if no rule decided; the verdict's reason then says why.
    pub fn decision(&self) -> Option<Decision<'a>> {
        let winner = self.verdict.rule()?;
        let (strongest, others) = self.matches.split_first()?;
        if others.is_empty() {
            return Some(Decision::OnlyMatch { winner });
        }
        let Some(contrary) = others.iter().find(|other| other.allows != strongest.allows) else {
            return Some(Decision::AllAgree { winner });
        };
        let rival = contrary.rule;
        if contrary.length == strongest.length {
            Some(Decision::AllowWinsTie { winner, rival })
        } else {
            Some(Decision::LongerWins { winner, rival })
        }
    }
}

/// How a crawler's group was chosen.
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

/// Why one rule won over the others that match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`winner` decides, and `rival` is the strongest contrary rule")]
pub enum Decision<'a> {
    /// No other rule matches.
    OnlyMatch { winner: Rule<'a> },
    /// All rules that match give the same verdict, and this is the longest.
    AllAgree { winner: Rule<'a> },
    /// It is longer than any contrary rule.
    LongerWins { winner: Rule<'a>, rival: Rule<'a> },
    /// It is an Allow, and as long as the longest Disallow.
    AllowWinsTie { winner: Rule<'a>, rival: Rule<'a> },
}

/// A rule that matches a URL, whether or not it wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleMatch<'a> {
    pub(crate) rule: Rule<'a>,
    pub(crate) length: u32,
    pub(crate) allows: bool,
    pub(crate) alias: Option<Alias>,
}

impl<'a> RuleMatch<'a> {
    /// The rule.
    pub fn rule(&self) -> Rule<'a> {
        self.rule
    }

    /// Its length as the profile counts it. The longer rule wins.
    pub fn length(&self) -> u32 {
        self.length
    }

    /// Whether it allows the URL. For Yandex, an empty Disallow does.
    pub fn allows(&self) -> bool {
        self.allows
    }

    /// The engine's quirk through which it matches, if its text alone does not.
    pub fn alias(&self) -> Option<Alias> {
        self.alias
    }
}
