//! Where search engines get different verdicts from the same rules.

use kapu::Purpose;
use kapu_messages::{Argument, list, message};

use super::agent_set::{AgentSet, main_purpose};
use super::limits::Difference;
use super::paragraph::{Paragraph, Topic};
use crate::explain::class::Class;
use crate::phrases::engine_name;

/// How the engines that have the rules of `shown` differ from it. Those with the verdicts of one of
/// `told_classes` have a paragraph already.
pub(super) fn engine_differences(
    set: &AgentSet<'_>,
    shown: &Class,
    told_classes: &[&Class],
) -> Option<Paragraph> {
    let differing = set.only(|entry| {
        let class = set.analysis.class_of(entry);
        let is_search_engine = entry.token() == "*" || main_purpose(entry) == Some(Purpose::Search);
        let is_told = told_classes.iter().any(|told| told.verdicts_id == class.verdicts_id);
        is_search_engine && class.rules_id == shown.rules_id && !is_told
    });

    let mut sentences = Vec::new();
    for (class, part) in differing.by_verdicts() {
        let who = engines_of(&part);
        match Difference::between(shown, class) {
            Some(difference) => sentences.extend(difference.describe_reading(who)),
            None => sentences.push(message!(explain_access_undecided, who)),
        }
    }
    if sentences.is_empty() {
        return None;
    }
    sentences.insert(0, message!(explain_engines_differ));
    Paragraph::of_sentences(Topic::Search, sentences)
}

/// Such as "Yandex and smaller engines".
fn engines_of(set: &AgentSet<'_>) -> Argument {
    let parts = set.split_by(|entry| engine_name(entry.agent.profile()));
    let mut names: Vec<Argument> =
        parts.iter().filter_map(|(name, _)| *name).map(Into::into).collect();
    if names.is_empty() {
        return message!(explain_smaller_engines_alone).into();
    }
    if names.len() < parts.len() {
        names.push(message!(explain_smaller_engines).into());
    }
    list(names, parts.len())
}
