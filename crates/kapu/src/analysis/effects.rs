//! Works out what each rule of a policy does, so that a file can be explained from proofs.

use std::collections::BTreeMap;

use super::proof::overlap::{Requirement, find_shared_path};
use super::proof::view::View;
use super::pruner::Pruner;
use crate::base::work::{Undecided, WorkBudget};
use crate::matching::entry::Rank;
use crate::matching::pattern::EVERYTHING;
use crate::matching::policy::Policy;

/// What one Allow or Disallow does for one crawler.
///
/// The rules that [decide](Self::Decides) are enough to give every verdict of the policy.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Some URL gets its verdict only from this rule.
    Decides {
        /// A path that it decides. For an Allow, it is one that would otherwise be blocked.
        example: String,
    },
    /// All that it does is to overrule other rules, as an Allow does to the same Disallow.
    Cancels,
    /// Its URLs get the same verdict without it.
    Repeats {
        /// A line that gives that verdict. `None` if they are allowed because no rule matches.
        line: Option<u32>,
    },
    /// A contrary rule wins on all its URLs.
    Overruled {
        /// The line of that rule.
        line: u32,
    },
    /// No URL matches it. `/robots.txt` itself does not count.
    MatchesNothing,
    /// The work limit was reached.
    Undecided,
}

/// The effect of each rule of `policy`, by its line.
pub(super) fn rule_effects(
    policy: &Policy,
    view: &View<'_>,
    budget: &mut WorkBudget,
) -> BTreeMap<u32, Effect> {
    let ranks_by_line = ranks_by_line(policy, view);
    let mut pruner = Pruner::new(policy);

    let mut effects = BTreeMap::new();
    for (&line, ranks) in &ranks_by_line {
        let effect = effect_by_itself(policy, view, ranks, budget).unwrap_or(Effect::Undecided);
        if !matches!(effect, Effect::Decides { .. } | Effect::Undecided) {
            pruner.delete(line);
        }
        effects.insert(line, effect);
    }

    mark_repeats(policy, &mut effects, &mut pruner, budget);
    mark_cancelling_rules(&mut effects, &mut pruner, budget);

    for (line, effect) in &mut effects {
        if let Effect::Decides { example } = effect
            && let Ok(Some(path)) = opened_path(view, &ranks_by_line[line], &pruner, budget)
        {
            *example = path;
        }
    }
    effects
}

/// The entries of each rule. The one that its text describes comes before its aliases.
fn ranks_by_line(policy: &Policy, view: &View<'_>) -> BTreeMap<u32, Vec<Rank>> {
    let rules = policy.groups().flat_map(|group| group.rules());
    let mut by_line: BTreeMap<_, _> = rules.map(|rule| (rule.line(), Vec::new())).collect();
    for rank in view.ranks() {
        if let Some(line) = policy.line_of(rank) {
            by_line.entry(line).or_default().push(rank);
        }
    }
    for ranks in by_line.values_mut() {
        ranks.sort_by_key(|&rank| view.list.entry(rank).alias.is_some());
    }
    by_line
}

/// Whether a rule wins on any URL, without asking if it is needed there.
fn effect_by_itself(
    policy: &Policy,
    view: &View<'_>,
    ranks: &[Rank],
    budget: &mut WorkBudget,
) -> Result<Effect, Undecided> {
    let Some(&first) = ranks.first() else { return Ok(Effect::MatchesNothing) };
    for &rank in ranks {
        let any_url = Requirement::matches(EVERYTHING);
        let decides = Requirement::decided_by(view.list, rank);
        if let Some(example) = find_shared_path(any_url, decides, view.domain, budget)? {
            return Ok(Effect::Decides { example });
        }
    }
    let winner = view.list.decide_within(view.list.pattern(first), budget)?;
    Ok(match policy.line_of(winner) {
        Some(line) if winner.allows() != first.allows() => Effect::Overruled { line },
        line => Effect::Repeats { line },
    })
}

/// Finds the rules that win somewhere, but only over rules with the same verdict.
fn mark_repeats(
    policy: &Policy,
    effects: &mut BTreeMap<u32, Effect>,
    pruner: &mut Pruner<'_>,
    budget: &mut WorkBudget,
) {
    for (&line, effect) in effects.iter_mut().rev() {
        let Effect::Decides { example } = effect else { continue };
        if !pruner.can_delete(line, budget) {
            continue;
        }
        pruner.delete(line);
        let is_left = |rank| pruner.is_left(rank);
        *effect = match policy.list().decide_among(example.as_bytes(), is_left, budget) {
            Ok(next_best) => Effect::Repeats { line: policy.line_of(next_best) },
            Err(Undecided) => Effect::Undecided,
        };
    }
}

/// Finds the rules that are needed only against those that have been deleted.
fn mark_cancelling_rules(
    effects: &mut BTreeMap<u32, Effect>,
    pruner: &mut Pruner<'_>,
    budget: &mut WorkBudget,
) {
    let is_deciding = |effect: &Effect| matches!(effect, Effect::Decides { .. });
    if effects.values().all(is_deciding) {
        return;
    }
    for (&line, effect) in effects.iter_mut().rev() {
        if is_deciding(effect) && pruner.can_delete_from_rest(line, budget) {
            pruner.delete(line);
            *effect = Effect::Cancels;
        }
    }
}

/// A path that an Allow with these `ranks` opens. For `Allow: /*.css`, the path `/admin/x.css` shows
/// what it is for, where `/x.css` may be open anyway.
fn opened_path(
    view: &View<'_>,
    ranks: &[Rank],
    pruner: &Pruner<'_>,
    budget: &mut WorkBudget,
) -> Result<Option<String>, Undecided> {
    let stays = |rank| pruner.is_left(rank) && !ranks.contains(&rank);
    for &rank in ranks.iter().filter(|rank| rank.allows()) {
        let allows = false;
        let disallows = view.candidates(view.list.pattern(rank), allows, rank.., budget)?;
        for disallow in disallows.filter(|&disallow| stays(disallow)) {
            let with_it = Requirement::decided_by(view.list, rank);
            let without_it = Requirement::decided_by(view.list, disallow).among(&stays);
            if let Some(path) = find_shared_path(with_it, without_it, view.domain, budget)? {
                return Ok(Some(path));
            }
        }
    }
    Ok(None)
}
