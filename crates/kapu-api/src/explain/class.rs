//! What the rules of a file do for one class of crawlers.

use std::collections::BTreeMap;
use std::rc::Rc;

use kapu::internal::{Effect, RuleAnalysis};
use kapu::{Access, Policy, Robots, WorkBudget};

use super::deciding_rule::{DecidingRule, deciding_rules};

/// Crawlers that read the same lines in the same way.
pub(super) struct Class {
    /// Its position among the classes of the file.
    pub index: usize,
    pub policy: Policy,
    pub access: Access,
    pub effects: BTreeMap<u32, Effect>,
    /// Empty until [`describe_rules`] has run.
    pub rules: Rc<[DecidingRule]>,
    /// False if the work limit was reached, so that `rules` may lack some.
    pub is_complete: bool,
    /// The index of the first class that is proved to give every URL the same verdict.
    pub verdicts_id: usize,
    /// The index of the first class with the same rules, which its engine may read a little differently.
    pub rules_id: usize,
}

/// Each kind of work has its own limit, so that a flood of one does not starve the others.
#[derive(Default)]
pub(super) struct Budgets {
    access: WorkBudget,
    effects: WorkBudget,
}

impl Class {
    pub fn new(policy: Policy, index: usize, budgets: &mut Budgets) -> Self {
        let access = policy.access_within(&mut budgets.access);
        let effects = RuleAnalysis::new(&policy).effects(&mut budgets.effects);
        let has_undecided_rule = effects.values().any(|effect| *effect == Effect::Undecided);
        let is_complete = access != Access::Undecided && !has_undecided_rule;
        Self {
            index,
            policy,
            access,
            effects,
            rules: Rc::default(),
            is_complete,
            verdicts_id: index,
            rules_id: index,
        }
    }

    /// For the crawlers that the work limit has left in no class.
    pub fn undecided(index: usize) -> Self {
        Self {
            index,
            policy: Robots::unavailable().policy("*"),
            access: Access::Undecided,
            effects: BTreeMap::new(),
            rules: Rc::default(),
            is_complete: false,
            verdicts_id: index,
            rules_id: index,
        }
    }

    /// Whether a rule such as `Disallow: /` blocks all but what some Allows open.
    pub fn is_mostly_closed(&self) -> bool {
        self.access == Access::Some && self.policy.blanket_rule().is_some()
    }

    /// The rules that set it apart from an open site, or from a closed one if it is mostly closed.
    pub fn limits(&self) -> Vec<&DecidingRule> {
        let lists_allows = self.is_mostly_closed();
        self.rules.iter().filter(|rule| rule.allows == lists_allows).collect()
    }

    /// The first line of each of its groups.
    pub fn group_lines(&self) -> Vec<u32> {
        self.policy.groups().map(|group| group.line()).collect()
    }
}

/// Sets [`Class::rules`], once it is known which classes give the same verdicts. Most engines read
/// a file alike, and then they share the work.
pub(super) fn describe_rules(classes: &mut [Class]) {
    let budget = &mut WorkBudget::default();
    for index in 0..classes.len() {
        let class = &classes[index];
        let first_alike = &classes[class.verdicts_id];
        classes[index].rules = if first_alike.index < index && first_alike.effects == class.effects
        {
            Rc::clone(&first_alike.rules)
        } else {
            deciding_rules(&class.policy, &class.effects, budget).into()
        };
    }
}
