//! The steps that lead to one verdict, as values for a program to word.

use std::cmp::Reverse;

use super::compile::{Alias, Compiled, Compiler};
use super::group_choice::GroupChoice;
use super::pattern;
use super::policy::Policy;
use super::verdict::Verdict;
use crate::reading::group::Rule;

impl Policy {
    /// Like [`check`](Self::check), with each step that led to the verdict. It tries every rule, so
    /// it is for people to read and not for a crawler's loop. [`Explanation`] has an example.
    pub fn explain(&self, url: &str) -> Explanation<'_> {
        let path = self.path_of(url);
        Explanation {
            verdict: self.check(url),
            group_choice: self.group_choice(),
            matches: self.matching_rules(&path),
            path: String::from_utf8_lossy(&path).into_owned(),
        }
    }

    /// Every rule that matches `path`, the winner first.
    fn matching_rules(&self, path: &[u8]) -> Vec<RuleMatch<'_>> {
        let mut compiler = Compiler::new(self.profile().quirks());
        let mut matches = Vec::new();
        for rule in self.groups().flat_map(|group| group.rules()) {
            let mut strongest: Option<RuleMatch<'_>> = None;
            compiler.compile(rule.is_allow(), rule.pattern(), |compiled| {
                let Compiled { pattern, weight: length, allows, alias } = compiled;
                // A rule can match through several of its patterns.
                let is_stronger = strongest.is_none_or(|found| length > found.length);
                if is_stronger && pattern::matches(pattern, path) {
                    strongest = Some(RuleMatch { rule, length, allows, alias });
                }
            });
            matches.extend(strongest);
        }
        // Stable, so that the earliest line comes first among equals.
        matches.sort_by_key(|found| Reverse((found.length, found.allows)));
        matches
    }
}

/// The result of [`Policy::explain`].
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
    verdict: Verdict<'a>,
    path: String,
    group_choice: GroupChoice,
    matches: Vec<RuleMatch<'a>>,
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

    /// Why the crawler obeys [this group](Policy::group), or none.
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

/// Why one rule won over the others that match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[expect(missing_docs, reason = "`winner` decides, and `rival` is the strongest contrary rule")]
pub enum Decision<'a> {
    /// No other rule matches.
    OnlyMatch { winner: Rule<'a> },
    /// All rules that match give the same verdict, and this is the longest.
    AllAgree { winner: Rule<'a> },
    /// It is longer than any matching rule with the opposite verdict.
    LongerWins { winner: Rule<'a>, rival: Rule<'a> },
    /// It is an Allow, and as long as the longest Disallow.
    AllowWinsTie { winner: Rule<'a>, rival: Rule<'a> },
}

/// A rule that matches a URL, whether or not it wins.
///
/// ```
/// let robots = kapu::Robots::parse(b"User-agent: *\nDisallow: /a\nAllow: /*.css\n");
/// let policy = robots.policy("examplebot");
/// let explanation = policy.explain("/a.css");
///
/// let [winner, loser] = explanation.matches() else { panic!() };
/// assert_eq!((winner.rule().pattern(), winner.length()), ("/*.css", 6));
/// assert_eq!((loser.rule().pattern(), loser.length()), ("/a", 2));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RuleMatch<'a> {
    rule: Rule<'a>,
    length: u32,
    allows: bool,
    alias: Option<Alias>,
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
