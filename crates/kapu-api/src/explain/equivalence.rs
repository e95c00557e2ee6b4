//! Finds the classes that can be told of together, since they have the same rules or verdicts.

use std::collections::{BTreeSet, HashMap};

use kapu::internal::Effect;
use kapu::{Access, Outcome, WorkBudget};

use super::class::Class;

/// A comparison lists every change, where one is enough. Among 25,000 rules, Yandex has thousands, and
/// finding them all would take a third of the time of an explanation.
const STEPS_FOR_A_FIRST_LOOK: usize = 2_000_000;

/// A reason to expect that two classes give the same verdicts.
#[derive(PartialEq, Eq, Hash)]
enum Resemblance {
    /// They allow every URL, or none.
    Access(Access),
    /// Their deciding rules have the same text.
    Rules(BTreeSet<String>),
    /// They obey the same groups, under different profiles.
    Groups { lines: Vec<u32>, is_mostly_closed: bool },
}

/// Sets [`Class::verdicts_id`] and [`Class::rules_id`]. Only classes that look alike are compared,
/// since there can be thousands.
pub(super) fn link_classes(classes: &mut [Class]) {
    let budget = &mut WorkBudget::default();
    let mut classes_by_resemblance: HashMap<Resemblance, Vec<usize>> = HashMap::new();
    for index in 0..classes.len() {
        let class = &classes[index];
        let resemblances = resemblances(class);
        let known = resemblances.iter().filter_map(|it| classes_by_resemblance.get(it));
        let alike: Vec<_> = known.flatten().map(|&earlier| &classes[earlier]).collect();

        let same = alike.iter().find(|earlier| give_same_verdicts(earlier, class, budget));
        let verdicts_id = same.map_or(index, |earlier| earlier.verdicts_id);
        let rules_id = same.or(alike.first()).map_or(index, |earlier| earlier.rules_id);
        classes[index].verdicts_id = verdicts_id;
        classes[index].rules_id = rules_id;

        for resemblance in resemblances {
            let alike = classes_by_resemblance.entry(resemblance).or_default();
            if !alike.contains(&verdicts_id) {
                alike.push(verdicts_id);
            }
        }
    }
}

fn resemblances(class: &Class) -> Vec<Resemblance> {
    match class.access {
        Access::All | Access::None => vec![Resemblance::Access(class.access)],
        Access::Some if class.is_complete => {
            let is_mostly_closed = class.is_mostly_closed();
            vec![
                Resemblance::Rules(deciding_texts(class)),
                Resemblance::Groups { lines: class.group_lines(), is_mostly_closed },
            ]
        }
        _ => Vec::new(),
    }
}

fn deciding_texts(class: &Class) -> BTreeSet<String> {
    let decides = |line| matches!(class.effects.get(&line), Some(Effect::Decides { .. }));
    let rules = class.policy.groups().flat_map(|group| group.rules());
    rules.filter(|rule| decides(rule.line())).map(|rule| rule.to_string()).collect()
}

/// Whether that is proved of two classes that look alike.
fn give_same_verdicts(one: &Class, other: &Class, budget: &mut WorkBudget) -> bool {
    if one.access != Access::Some {
        return true;
    }
    let compare =
        |budget: &mut WorkBudget| one.policy.compare_within(&other.policy, budget).outcome();
    let outcome = match compare(&mut WorkBudget::new(STEPS_FOR_A_FIRST_LOOK)) {
        Outcome::Undecided => compare(budget),
        settled => settled,
    };
    outcome == Outcome::Same
}
