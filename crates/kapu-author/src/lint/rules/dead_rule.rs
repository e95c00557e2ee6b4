//! Finds rules that can go, by proving that no URL changes its verdict for any crawler that obeys
//! their group. The rules that it reports can also all go together.

use std::cell::OnceCell;
use std::collections::{HashMap, HashSet};

use kapu::internal::RuleAnalysis;
use kapu::syntax::Key;
use kapu::{Agent, Crawler, Policy, Profile, WorkBudget};
use kapu_messages::message;

use super::conflicting_rules;
use crate::document::{Group, Line};
use crate::lint::context::Context;
use crate::lint::fix::{Fix, Safety};
use crate::lint::rule::{FixKind, Rule};
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;
use crate::sample_url::sample_url;

pub static RULE: Rule = Rule {
    name: "dead-rule",
    severity: Severity::Note,
    is_default: true,
    fix: Some(FixKind::Safe),
    summary: message!(dead_rule_summary),
    explanation: message!(dead_rule_explanation),
    bad: "User-agent: *\nDisallow: /shop/\nDisallow: /shop/cart/",
    good: "User-agent: *\nDisallow: /shop/",
    check,
};

/// The rules of one group that are dead as Google reads the file.
struct Suspects<'a> {
    group: Group<'a>,
    lines: Vec<&'a Line<'a>>,
}

fn check(file: &Context<'_>) -> Vec<Violation> {
    if file.lines.iter().any(makes_groups_unclear) {
        return Vec::new();
    }
    let Some(policies) = file.google_policies() else { return vec![Violation::unfinished()] };
    let budget = &mut file.new_budget();
    let mut violations = find_dead_rules(file, policies, budget);
    if budget.is_spent() {
        violations.push(Violation::unfinished());
    }
    violations
}

fn find_dead_rules(
    file: &Context<'_>,
    google_policies: &[Policy],
    budget: &mut WorkBudget,
) -> Vec<Violation> {
    // Google's policies are built already, and they alone show that most rules are needed.
    let mut google = Pruners::new(google_policies);
    let suspects = find_suspects(file, &google, budget);
    if suspects.is_empty() {
        return Vec::new();
    }
    let other_policies = other_policies(file, &suspects, budget);
    let mut others = Pruners::new(&other_policies);
    let lines_in_conflict = lines_in_conflict(file);

    let mut violations = Vec::new();
    // From the end, so that of two equal rules the first stays.
    for Suspects { group, lines } in suspects.iter().rev() {
        let mut rules_left = group.rules().count();
        for line in lines.iter().rev().filter(|line| !lines_in_conflict.contains(&line.number)) {
            // A group without a rule would run on into the next.
            if rules_left == 1 {
                break;
            }
            // Google is asked again, since a rule that made this one dead may have gone.
            if google.can_delete(group, line, budget) && others.can_delete(group, line, budget) {
                google.delete(group, line);
                others.delete(group, line);
                rules_left -= 1;
                violations.push(describe(line));
            }
        }
    }
    violations
}

/// True for a faulty User-agent line, and for joined directives. Until such a line is mended, it is
/// not known which rules are meant to be in one group.
fn makes_groups_unclear(line: &Line<'_>) -> bool {
    !line.is_legible
        && (line.meant_key == Some(Key::UserAgent) || !line.joined_directives().is_empty())
}

fn find_suspects<'a>(
    file: &'a Context<'_>,
    google: &Pruners<'_>,
    budget: &mut WorkBudget,
) -> Vec<Suspects<'a>> {
    let star_policy = OnceCell::new();
    let mut suspects = Vec::new();
    for group in file.groups().filter(Group::has_several_rules) {
        let mut lines: Vec<_> =
            candidates(&group).filter(|line| google.can_delete(&group, line, budget)).collect();
        if !group.is_for_star() && lines.iter().any(|line| line.is(Key::Allow)) {
            let star_policy = star_policy.get_or_init(|| file.robots.policy("*"));
            lines.retain(|line| !is_exception_to_star(line, star_policy));
        }
        if !lines.is_empty() {
            suspects.push(Suspects { group, lines });
        }
    }
    suspects
}

/// Such an Allow does nothing yet, but it is needed once the rules of `*` are copied to its group,
/// as `group-hides-star` advises for a site that is open.
fn is_exception_to_star(line: &Line<'_>, star_policy: &Policy) -> bool {
    line.is(Key::Allow)
        && star_policy.blanket_rule().is_none()
        && !star_policy.is_allowed(&sample_url(&line.compared_value()))
}

/// The rules worth trying.
///
/// `Allow: /` is left alone, since people write it for clarity. So is an Allow beside a broken
/// Disallow, and the reverse, since it may be needed once the broken rule is mended.
fn candidates<'a>(group: &Group<'a>) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
    let has_broken_allow = has_broken_rule(group, Key::Allow);
    let has_broken_disallow = has_broken_rule(group, Key::Disallow);
    group.rules().filter(|line| is_sound(line)).filter(move |line| {
        if line.is(Key::Allow) {
            line.value != "/" && !has_broken_disallow
        } else {
            !has_broken_allow
        }
    })
}

fn has_broken_rule(group: &Group<'_>, key: Key) -> bool {
    let mut rules = group.lines.iter().filter(|line| line.meant_key == Some(key));
    rules.any(|line| !line.value.is_empty() && !is_sound(line))
}

fn is_sound(rule: &Line<'_>) -> bool {
    rule.is_legible && rule.pattern().is_some_and(|pattern| !pattern.contains([' ', '\t']))
}

/// The policies of the suspects' crawlers as the RFC reads the file, and those of Bing and Yandex.
fn other_policies(
    file: &Context<'_>,
    suspects: &[Suspects<'_>],
    budget: &mut WorkBudget,
) -> Vec<Policy> {
    let mut agents = Vec::new();
    for line in suspects.iter().flat_map(|suspects| suspects.group.agents()) {
        let name = line.agent_name();
        let first_word = name.split(' ').next().unwrap_or(name);
        for token in [name, first_word] {
            agents.push(Agent::raw(token).with_profile(Profile::Rfc9309));
        }
    }
    for crawler in Crawler::all() {
        if matches!(crawler.profile(), Profile::Bing | Profile::Yandex) {
            agents.push(Agent::from(crawler));
        }
    }
    let classes = file.robots.agent_classes(&agents, budget);
    classes.into_iter().map(|class| class.policy).collect()
}

/// These have a finding of their own, and only their author knows which of the two should go.
fn lines_in_conflict(file: &Context<'_>) -> HashSet<u32> {
    let conflicts = conflicting_rules::find_conflicts(file).conflicts;
    conflicts.iter().flat_map(|conflict| [conflict.loser.number, conflict.winner.number]).collect()
}

fn describe(line: &Line<'_>) -> Violation {
    let message =
        if line.is(Key::Allow) { message!(dead_rule_allow) } else { message!(dead_rule_disallow) };
    Violation::on_line(line, message, message!(dead_rule_help))
        .with_fix(Fix::new(Safety::Safe, [line.delete()]))
}

/// Tries out deletions in each of several policies. A line may go only if all that have it agree.
struct Pruners<'a> {
    analyses: Vec<RuleAnalysis<'a>>,
    /// By the number of a group's first line, the indexes of the policies that have that group.
    indexes_by_group: HashMap<u32, Vec<usize>>,
}

impl<'a> Pruners<'a> {
    fn new(policies: &'a [Policy]) -> Self {
        let mut indexes_by_group = HashMap::<_, Vec<_>>::new();
        for (index, policy) in policies.iter().enumerate() {
            for group in policy.groups() {
                indexes_by_group.entry(group.line()).or_default().push(index);
            }
        }
        Self { analyses: policies.iter().map(RuleAnalysis::new).collect(), indexes_by_group }
    }

    fn can_delete(&self, group: &Group<'_>, line: &Line<'_>, budget: &mut WorkBudget) -> bool {
        let Some(indexes) = self.indexes_by_group.get(&group.first().number) else { return false };
        !budget.is_spent()
            && indexes.iter().all(|&index| self.analyses[index].can_delete(line.number, budget))
    }

    fn delete(&mut self, group: &Group<'_>, line: &Line<'_>) {
        let Some(indexes) = self.indexes_by_group.get(&group.first().number) else { return };
        for &index in indexes {
            self.analyses[index].delete(line.number);
        }
    }
}
