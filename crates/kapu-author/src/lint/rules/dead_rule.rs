use std::collections::{HashMap, HashSet};

use kapu::internal::{Pruner, classes};

use super::conflicting_rules;
use super::prelude::*;
use crate::document::joined_directives;

pub(super) const RULE: Rule = Rule {
    name: "dead-rule",
    severity: Severity::Note,
    is_default: true,
    fix: "safe",
    summary: "A rule whose deletion changes no verdict",
    explanation: "It is proved that every URL gets the same verdict without this rule, for every \
        crawler that obeys its group. `Allow: /` and an empty Disallow are idiom, and not \
        reported. Neither are rules that another finding explains.",
    bad: "User-agent: *\nDisallow: /shop/\nDisallow: /shop/cart/",
    good: "User-agent: *\nDisallow: /shop/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    // Until these are mended, it is not known which rules are meant to stand together.
    let blurs_groups = |line: &Line<'_>| {
        !line.is_legible
            && (line.meant == Some(Key::UserAgent) || !joined_directives(line).is_empty())
    };
    if file.lines.iter().any(blurs_groups) {
        return;
    }
    let work = &mut file.work();
    // Google's reading alone clears most rules, and it is at hand.
    let mut google = Judges::new(file.audiences());
    let mut suspects = Vec::new();
    for group in file.groups().filter(|group| group.rules().nth(1).is_some()) {
        let dead =
            Vec::from_iter(candidates(group).filter(|line| google.can_delete(group, line, work)));
        suspects.extend((!dead.is_empty()).then_some((group, dead)));
    }
    if suspects.is_empty() {
        return;
    }

    let named = suspects.iter().flat_map(|&(group, _)| tokens(group, Profile::Rfc9309));
    let named = named.flat_map(|name| [name, name.split(' ').next().unwrap_or(name)]);
    let engines = Crawler::all()
        .iter()
        .filter(|crawler| matches!(crawler.profile(), Profile::Bing | Profile::Yandex));
    let agents = Vec::from_iter(
        named
            .map(|name| Agent::raw(name).with_profile(Profile::Rfc9309))
            .chain(engines.map(Agent::from)),
    );
    let policies =
        Vec::from_iter(classes(&file.robots, &agents, work).into_iter().map(|class| class.policy));
    let mut others = Judges::new(&policies);
    let conflicts = conflicting_rules::conflicts(file);
    let in_conflict: HashSet<_> =
        conflicts.iter().flat_map(|c| [c.loser.number, c.winner.number]).collect();

    // From the end, so that of two equal rules the first stays.
    for (group, lines) in suspects.into_iter().rev() {
        let mut left = group.rules().count();
        for line in lines.into_iter().rev().filter(|line| !in_conflict.contains(&line.number)) {
            // A group without a rule would run on into the next.
            if left == 1
                || !google.can_delete(group, line, work)
                || !others.can_delete(group, line, work)
            {
                continue;
            }
            left -= 1;
            google.delete(group, line);
            others.delete(group, line);
            let why = if line.is(Key::Allow) {
                "what it opens is open without it"
            } else {
                "other rules decide all that it matches"
            };
            report
                .line(line, format!("this rule changes no verdict: {why}"))
                .help("delete it")
                .fix(Safety::Safe, || [line.delete()]);
        }
    }
}

/// Beside a broken rule, a contrary one may be the exception to what that rule was meant to do.
fn candidates<'a>(group: Group<'a>) -> impl Iterator<Item = &'a Line<'a>> {
    let is_sound = |line: &Line<'_>| {
        line.is_legible && line.pattern().is_some_and(|p| !p.contains([' ', '\t']))
    };
    let has_broken = |key| {
        group
            .lines
            .iter()
            .any(|line| line.meant == Some(key) && !line.value.is_empty() && !is_sound(line))
    };
    let (broken_allow, broken_disallow) = (has_broken(Key::Allow), has_broken(Key::Disallow));
    let is_fair = move |line: &Line<'_>| {
        if line.is(Key::Allow) { line.value != "/" && !broken_disallow } else { !broken_allow }
    };
    group.rules().filter(move |line| is_sound(line) && is_fair(line))
}

/// The policies that must all agree before a line may go.
struct Judges<'a> {
    pruners: Vec<Pruner<'a>>,
    /// For the first line of each group, the pruners that have it.
    by_group: HashMap<u32, Vec<usize>>,
}

impl<'a> Judges<'a> {
    fn new(policies: &'a [Policy]) -> Self {
        let mut by_group = HashMap::<_, Vec<_>>::new();
        for (index, policy) in policies.iter().enumerate() {
            policy.groups().for_each(|group| by_group.entry(group.line()).or_default().push(index));
        }
        Self { pruners: policies.iter().map(Pruner::new).collect(), by_group }
    }

    fn can_delete(&self, group: Group<'_>, line: &Line<'_>, work: &mut Work) -> bool {
        let judges = self.by_group.get(&group.first().number).map_or(&[][..], Vec::as_slice);
        !judges.is_empty()
            && !work.is_spent()
            && judges.iter().all(|&judge| self.pruners[judge].can_delete(line.number, work))
    }

    fn delete(&mut self, group: Group<'_>, line: &Line<'_>) {
        for &judge in self.by_group.get(&group.first().number).into_iter().flatten() {
            self.pruners[judge].delete(line.number);
        }
    }
}
