//! The meaning of an Allow or Disallow line, over all the crawlers that read it.

use std::collections::{HashMap, HashSet};

use kapu::internal::Effect;
use kapu::{Profile, Robots, Rule};
use kapu_messages::{Message, list, message};

use super::meaning::Meaning;
use crate::agent::is_in_use;
use crate::explain::analysis::FileAnalysis;
use crate::explain::class::Class;
use crate::phrases::{allowed_or_blocked, engine_name};

pub(super) struct RuleLines<'a> {
    analysis: &'a FileAnalysis<'a>,
    /// The rules that some profile finds in a group.
    rules: HashMap<u32, RuleLine<'a>>,
    /// The profiles of the crawlers that were asked about.
    profiles: HashSet<Profile>,
    /// The indices of the classes that have more than retired or mistyped names.
    classes_in_use: HashSet<usize>,
}

struct RuleLine<'a> {
    rule: Rule<'a>,
    /// The profiles that can read it.
    profiles: Vec<Profile>,
    /// The classes that obey it, and what it does for each.
    effects: Vec<(&'a Class, &'a Effect)>,
    /// It is the first rule of a group in which none decides anything.
    holds_group_together: bool,
}

impl<'a> RuleLines<'a> {
    pub fn new(robots: &'a Robots, analysis: &'a FileAnalysis<'a>) -> Self {
        let mut rules = HashMap::new();
        for &profile in Profile::ALL {
            for rule in robots.groups(profile).flat_map(|group| group.rules()) {
                let line = rules.entry(rule.line()).or_insert_with(|| RuleLine::new(rule));
                line.profiles.push(profile);
            }
        }
        for class in &analysis.classes {
            for (number, effect) in &class.effects {
                if let Some(line) = rules.get_mut(number) {
                    line.effects.push((class, effect));
                }
            }
        }
        mark_rules_that_end_a_group(robots, &mut rules);
        let profiles = analysis.entries.iter().map(|entry| entry.agent.profile()).collect();
        let in_use = analysis.entries.iter().filter(|entry| is_in_use(entry.token()));
        let classes_in_use = in_use.map(|entry| entry.class).collect();
        Self { analysis, rules, profiles, classes_in_use }
    }

    pub fn meaning(&self, number: u32) -> Meaning {
        let Some(line) = self.rules.get(&number) else {
            return Meaning::nothing(message!(meaning_outside_group));
        };
        if let Some(words) = line.what_it_does() {
            return self.with_reservations(Meaning::new(words), line);
        }
        let is_undecided = line.effects.iter().any(|(_, effect)| **effect == Effect::Undecided);
        if is_undecided || !self.analysis.is_complete() {
            return Meaning::new(message!(meaning_undecided));
        }
        let Some((_, effect)) = line.effects.first() else { return self.unread(line) };

        let reason = why_idle(line.rule, effect);
        let is_customary = line.rule.pattern().is_empty() || line.rule.to_string() == "Allow: /";
        match (line.holds_group_together, is_customary) {
            (true, true) => Meaning::new(message!(meaning_only_ends_group, reason)),
            (true, false) => Meaning::nothing(reason).and(message!(meaning_leave_a_rule)),
            (false, _) => Meaning::nothing(reason),
        }
    }

    fn unread(&self, line: &RuleLine<'_>) -> Meaning {
        if self.profiles.iter().any(|profile| line.profiles.contains(profile)) {
            return Meaning::unaddressed(self.analysis);
        }
        Meaning::nothing(message!(meaning_unreadable))
    }

    /// Adds for whom a line does nothing, although it could work.
    fn with_reservations(&self, meaning: Meaning, line: &RuleLine<'_>) -> Meaning {
        if !line.effects.iter().any(|(class, _)| self.classes_in_use.contains(&class.index)) {
            return meaning.and(message!(meaning_name_not_in_use));
        }
        let is_left_out =
            |profile: &Profile| self.profiles.contains(profile) && line.is_lost_on(*profile);
        let left_out = Profile::ALL.iter().copied().filter(is_left_out);
        let engines: Vec<_> = left_out.filter_map(engine_name).collect();
        if engines.is_empty() {
            return meaning;
        }
        let engines = list(engines, Profile::ALL.len());
        meaning.and(message!(meaning_nothing_for_engines, engines))
    }
}

impl<'a> RuleLine<'a> {
    fn new(rule: Rule<'a>) -> Self {
        Self { rule, profiles: Vec::new(), effects: Vec::new(), holds_group_together: false }
    }

    fn is_needed(&self) -> bool {
        self.effects.iter().any(|(_, effect)| is_needed(effect))
    }

    /// `None` if no crawler needs it.
    fn what_it_does(&self) -> Option<Message> {
        if let Some(urls) = self.effects.iter().find_map(|(class, _)| self.urls_for(class)) {
            let verdict = allowed_or_blocked(self.rule.is_allow());
            return Some(message!(meaning_decides, verdict, urls));
        }
        if !self.is_needed() {
            return None;
        }
        if self.rule.pattern().is_empty() {
            return Some(message!(meaning_empty_disallow_cancels));
        }
        Some(message!(meaning_cancels, verdict = allowed_or_blocked(self.rule.is_allow())))
    }

    fn urls_for<'c>(&self, class: &'c Class) -> Option<&'c Message> {
        let index = class.rules.binary_search_by_key(&self.rule.line(), |rule| rule.line).ok()?;
        Some(&class.rules[index].meaning)
    }

    /// Whether an engine cannot read the line, or obeys it to no effect.
    fn is_lost_on(&self, profile: Profile) -> bool {
        if self.rule.pattern().is_empty() {
            return false;
        }
        let own = self.effects.iter().filter(|(class, _)| class.policy.profile() == profile);
        let effects: Vec<_> = own.map(|(_, effect)| *effect).collect();
        // A line that repeats another still has its way.
        let fails =
            |effect: &&Effect| matches!(effect, Effect::MatchesNothing | Effect::Overruled { .. });
        !self.profiles.contains(&profile) || (!effects.is_empty() && effects.iter().all(fails))
    }
}

fn is_needed(effect: &Effect) -> bool {
    matches!(effect, Effect::Decides { .. } | Effect::Cancels)
}

/// A group without any rule would run on into the next, so one of its idle rules must stay.
fn mark_rules_that_end_a_group(robots: &Robots, rules: &mut HashMap<u32, RuleLine<'_>>) {
    for group in robots.groups(Profile::Google) {
        if group.rules().any(|rule| rules[&rule.line()].is_needed()) {
            continue;
        }
        if let Some(first) = group.rules().next()
            && let Some(line) = rules.get_mut(&first.line())
        {
            line.holds_group_together = true;
        }
    }
}

fn why_idle(rule: Rule<'_>, effect: &Effect) -> Message {
    let pattern = rule.pattern();
    let verdict = allowed_or_blocked(rule.is_allow());
    match *effect {
        _ if pattern.is_empty() => message!(meaning_empty_rule, verdict),
        Effect::Repeats { line: Some(line) } => message!(meaning_repeats, verdict, line),
        Effect::Repeats { line: None } => message!(meaning_open_anyway),
        Effect::Overruled { line } => message!(meaning_overruled, verdict, line),
        _ if !pattern.starts_with(['/', '*']) => message!(meaning_no_slash),
        _ if pattern == "/robots.txt$" => message!(meaning_robots_txt_itself),
        _ => message!(meaning_matches_nothing),
    }
}
