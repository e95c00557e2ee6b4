//! What search engines may fetch: first Google, Bing and the rest, and then those that differ.

use kapu::{Access, Crawler};
use kapu_messages::{Argument, Message, choice, list, message};

use super::agent_set::AgentSet;
use super::engine_differences::engine_differences;
use super::limits::{self, Difference};
use super::paragraph::{Paragraph, Topic};
use crate::explain::analysis::AgentEntry;
use crate::explain::class::Class;
use crate::phrases::{MAJOR_CRAWLERS, engine_of};

const ROWS_OF_THE_FIRST_TABLE: usize = 12;
const ROWS_OF_A_LATER_TABLE: usize = 4;

/// How many sets of smaller search crawlers get a sentence.
const MAX_MINOR_SETS: usize = 4;

/// With more differences than this, a major engine gets a table of its own.
const MAX_DIFFERENCES: usize = 4;

/// Those of Googlebot, Bingbot and `*` that share a paragraph.
struct MajorSet<'a> {
    /// That of the first of them.
    class: &'a Class,
    tokens: Vec<&'a str>,
}

pub(super) fn paragraphs(all: &AgentSet<'_>) -> Vec<Paragraph> {
    let major_sets = major_sets(all);
    let is_minor =
        |it: &AgentEntry<'_>| !MAJOR_CRAWLERS.contains(&it.token()) && !it.is_unaddressed;
    let minor = all.search_engines().only(is_minor);
    let differing = minor.only(|entry| !has_expected_rules(all, entry));
    let share = match differing.len() {
        0 => "all",
        number if 2 * number < minor.len() => "most",
        _ => "some",
    };

    let told_classes: Vec<_> = major_sets.iter().map(|set| set.class).collect();
    let mut paragraphs = Vec::new();
    let mut has_told_of_engines = false;
    for (index, set) in major_sets.iter().enumerate() {
        let paragraph = major_paragraph(set, set.subject(share), &major_sets[..index]);
        // Without a table of its own, the set has nearly the rules above, and their pitfalls too.
        let would_repeat = has_told_of_engines && paragraph.rows.is_empty();
        paragraphs.push(paragraph);
        paragraphs.extend(on_home_page(set));
        if !would_repeat && let Some(paragraph) = engine_differences(all, set.class, &told_classes)
        {
            paragraphs.push(paragraph);
            has_told_of_engines = true;
        }
    }
    paragraphs.extend(minor_paragraphs(&differing, &major_sets));
    paragraphs
}

/// Google and Bing share a paragraph only if every verdict is the same. `*` stands for many engines,
/// so it joins one that has its rules, and [`engine_differences`] tells the rest.
fn major_sets<'a>(all: &AgentSet<'a>) -> Vec<MajorSet<'a>> {
    let major = all.only(|entry| MAJOR_CRAWLERS.contains(&entry.token()));
    let with_tokens = |(class, part): (_, AgentSet<'a>)| MajorSet { class, tokens: part.tokens() };
    let mut sets: Vec<_> = major.by_verdicts().into_iter().map(with_tokens).collect();

    let Some(unnamed) = all.analysis.find("*") else { return sets };
    let class = all.analysis.class_of(unnamed);
    let same_verdicts = sets.iter().position(|set| set.class.verdicts_id == class.verdicts_id);
    let same_rules = sets.iter().position(|set| set.class.rules_id == class.rules_id);
    match same_verdicts.or(same_rules) {
        Some(index) => sets[index].tokens.push("*"),
        None => sets.push(MajorSet { class, tokens: vec!["*"] }),
    }
    sets
}

/// Whether what is said of Google, or of "other search engines", holds for `entry`.
fn has_expected_rules(all: &AgentSet<'_>, entry: &AgentEntry<'_>) -> bool {
    let follows_googlebot =
        |crawler: &Crawler| crawler.operator() == "Google" && crawler.fallbacks() == ["Googlebot"];
    let leader =
        if entry.agent.crawler().is_some_and(follows_googlebot) { "Googlebot" } else { "*" };
    let analysis = all.analysis;
    analysis.find(leader).is_some_and(|it| analysis.rules_id_of(it) == analysis.rules_id_of(entry))
}

fn major_paragraph(set: &MajorSet<'_>, who: Argument, earlier: &[MajorSet<'_>]) -> Paragraph {
    let has_table_above = earlier.iter().any(|it| it.class.access == Access::Some);
    let max_rows = if has_table_above { ROWS_OF_A_LATER_TABLE } else { ROWS_OF_THE_FIRST_TABLE };
    let paragraph = match nearest(earlier, set.class) {
        Some((base, difference))
            if difference.size() <= MAX_DIFFERENCES
                || base.class.rules_id == set.class.rules_id =>
        {
            Paragraph::new(Topic::Search, difference.describe(who, base.name()))
        }
        _ => limits::with_table(Topic::Search, who, set.class, max_rows),
    };
    let is_closed = set.class.access == Access::None || set.class.is_mostly_closed();
    Paragraph { alarming: is_closed && set.tokens != ["*"], ..paragraph }
}

/// Among many rows, or folded away, a blocked home page would be missed.
fn on_home_page(set: &MajorSet<'_>) -> Option<Paragraph> {
    if set.class.access != Access::Some || set.class.policy.is_allowed("/") {
        return None;
    }
    let engines: Vec<_> = set.tokens.iter().filter_map(|token| engine_of(token)).collect();
    if engines.is_empty() {
        return None;
    }
    let text = message!(explain_home_page_blocked, who = list(engines, MAJOR_CRAWLERS.len()));
    Some(Paragraph { alarming: true, ..Paragraph::new(Topic::Search, text) })
}

fn minor_paragraphs(differing: &AgentSet<'_>, major_sets: &[MajorSet<'_>]) -> Vec<Paragraph> {
    let mut sets = differing.by_rules();
    sets.sort_by_key(|(class, _)| class.access != Access::None);
    let left_out = sets.split_off(sets.len().min(MAX_MINOR_SETS));

    let mut paragraphs = Vec::new();
    for (class, part) in sets {
        let text = minor_sentence(part.without_relatives().names(), class, major_sets);
        paragraphs.extend(text.map(|text| Paragraph::new(Topic::Search, text)));
    }
    if !left_out.is_empty() {
        let agents = differing.union(left_out).without_relatives().names();
        let text = message!(explain_rules_not_shown, agents);
        paragraphs.push(Paragraph { folded: true, ..Paragraph::new(Topic::Search, text) });
    }
    paragraphs
}

/// `None` if their own rules come to the same as those of other search engines.
fn minor_sentence(who: Argument, class: &Class, major_sets: &[MajorSet<'_>]) -> Option<Message> {
    let same_rules = major_sets.iter().find(|base| base.class.rules_id == class.rules_id);
    if let Some(base) = same_rules
        && class.access == Access::Some
    {
        return Some(message!(explain_same_rules, who, base = base.name()));
    }
    match nearest(major_sets, class) {
        Some((base, difference)) if difference.size() == 0 && base.tokens.contains(&"*") => None,
        Some((base, difference)) => Some(difference.describe(who, base.name())),
        None => Some(limits::in_a_sentence(who, class)),
    }
}

/// The set from which `class` differs least, unless its own rules are shorter to tell.
fn nearest<'s, 'a>(
    sets: &'s [MajorSet<'a>],
    class: &Class,
) -> Option<(&'s MajorSet<'a>, Difference)> {
    let differences =
        sets.iter().filter_map(|set| Some((set, Difference::between(set.class, class)?)));
    let complete = differences.filter(|(_, difference)| difference.is_complete);
    let (set, difference) = complete.min_by_key(|(_, difference)| difference.size())?;
    if difference.size() <= class.limits().len() { Some((set, difference)) } else { None }
}

impl MajorSet<'_> {
    /// Such as "Google, Bing and most other search engines". `share` selects "most".
    fn subject(&self, share: &'static str) -> Argument {
        let share = choice(share);
        if self.tokens == ["*"] {
            return message!(explain_other_engines_alone, share).into();
        }
        let others = Argument::from(message!(explain_other_engines, share));
        let name = |token: &&str| engine_of(token).map_or(others.clone(), Argument::from);
        list(self.tokens.iter().map(name), self.tokens.len())
    }

    /// What a later sentence calls the set.
    fn name(&self) -> Argument {
        match engine_of(self.tokens[0]) {
            Some(engine) => engine.into(),
            None => message!(explain_other_engines, share = choice("all")).into(),
        }
    }
}
