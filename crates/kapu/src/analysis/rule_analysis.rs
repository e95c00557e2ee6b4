//! Questions about the rules of one policy: what each does, which can go, and which stand in
//! another's way.

use std::collections::BTreeMap;

use super::effects::{Effect, rule_effects};
use super::proof::overlap::{Requirement, find_shared_path};
use super::proof::view::View;
use super::pruner::Pruner;
use crate::base::work::{Undecided, WorkBudget};
use crate::matching::entry::Rank;
use crate::matching::policy::Policy;
use crate::matching::url_pattern::url_patterns;
use crate::reading::group::Rule;

/// A policy, prepared for many such questions.
pub struct RuleAnalysis<'a> {
    policy: &'a Policy,
    view: View<'a>,
    pruner: Pruner<'a>,
}

/// A search for the rules that give one verdict to some URLs of a pattern.
struct RuleQuery<'a> {
    pattern: &'a str,
    allows: bool,
    /// False for the lines to pass over.
    is_wanted: &'a dyn Fn(u32) -> bool,
    max_rules: usize,
}

impl<'a> RuleAnalysis<'a> {
    /// Prepares `policy`.
    pub fn new(policy: &'a Policy) -> Self {
        Self { policy, view: View::of(policy), pruner: Pruner::new(policy) }
    }

    /// The effect of each rule, by its line.
    pub fn effects(&self, budget: &mut WorkBudget) -> BTreeMap<u32, Effect> {
        rule_effects(self.policy, &self.view, budget)
    }

    /// Whether it is proved that deleting `line` changes no verdict, both in the whole policy and
    /// in what is left of it.
    pub fn can_delete(&self, line: u32, budget: &mut WorkBudget) -> bool {
        self.pruner.can_delete(line, budget)
    }

    /// Leaves `line` out of what is left for [`can_delete`](Self::can_delete). The other questions
    /// are always about the whole policy.
    pub fn delete(&mut self, line: u32) {
        self.pruner.delete(line);
    }

    /// The line of each Disallow that must go if all of `pattern` is to be open, with a URL that it
    /// blocks. The pattern is written as for [`Policy::find_allowed`].
    ///
    /// Both `Disallow: /a/` and `Disallow: /a/b/` block `/a/b/c`, though only the second decides it.
    pub fn disallows_within(
        &self,
        pattern: &str,
        budget: &mut WorkBudget,
    ) -> Result<BTreeMap<u32, String>, Undecided> {
        let query =
            RuleQuery { pattern, allows: false, is_wanted: &|_| true, max_rules: usize::MAX };
        self.find(&query, budget)
    }

    /// The lines of up to `max_rules` contrary rules that win on some URLs of `rule`, each with such
    /// a URL. Only those count that [decide](Effect::Decides) in `effects`.
    pub fn exceptions_to(
        &self,
        rule: Rule<'_>,
        effects: &BTreeMap<u32, Effect>,
        max_rules: usize,
        budget: &mut WorkBudget,
    ) -> Result<BTreeMap<u32, String>, Undecided> {
        let is_wanted = &|line| matches!(effects.get(&line), Some(Effect::Decides { .. }));
        let allows = !rule.is_allow();
        self.find(&RuleQuery { pattern: rule.pattern(), allows, is_wanted, max_rules }, budget)
    }

    /// The line of each rule that is asked for, with a URL on which it beats every contrary rule.
    fn find(
        &self,
        query: &RuleQuery<'_>,
        budget: &mut WorkBudget,
    ) -> Result<BTreeMap<u32, String>, Undecided> {
        let list = self.view.list;
        let is_contrary = |rank: Rank| rank.allows() != query.allows;
        let mut found = BTreeMap::new();
        for pattern in url_patterns(query.pattern, self.policy.profile()) {
            // It matches every URL of the pattern, so no weaker entry wins on any of them.
            let covering = list.decide_among(&pattern, is_contrary, budget)?;
            let candidates = self.view.candidates(&pattern, query.allows, ..covering, budget)?;
            // `/d/index.html` shows what its Allow is for better than the alias `/d/` does.
            let is_alias = |&rank: &Rank| list.entry(rank).alias.is_some();
            let own_patterns = candidates.clone().filter(|rank| !is_alias(rank));
            for rank in own_patterns.chain(candidates.filter(is_alias)) {
                let Some(line) = self.policy.line_of(rank) else { continue };
                if found.contains_key(&line) || !(query.is_wanted)(line) {
                    continue;
                }
                let is_present = |other| other == rank || is_contrary(other);
                let wins = Requirement::decided_by(list, rank).among(&is_present);
                let in_pattern = Requirement::matches(&pattern);
                if let Some(path) = find_shared_path(in_pattern, wins, self.view.domain, budget)? {
                    found.insert(line, path);
                }
                if found.len() == query.max_rules {
                    return Ok(found);
                }
            }
        }
        Ok(found)
    }
}
