//! Who is let in and who is shut out, among the crawlers that are no search engines.

use kapu::{Access, Purpose};
use kapu_messages::{Argument, Message, choice, count, message};

use super::agent_set::{AgentSet, main_purpose};
use super::paragraph::{Paragraph, Topic};
use crate::explain::analysis::{AgentEntry, FileAnalysis};
use crate::phrases::{MAX_FEW_CRAWLERS, best_known_crawler};

/// How a crawler fares. Sentences come in this order.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, strum::IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
enum AccessLevel {
    ShutOut,
    MostlyShutOut,
    OwnLimits,
    /// It has Google's rules.
    LikeGoogle,
    /// It has the rules of other search engines, where Google has its own.
    LikeOtherEngines,
    Everywhere,
    Undecided,
}

impl AccessLevel {
    /// Such as "GPTBot and CCBot are shut out." `who` stands for `number` crawlers.
    fn sentence(self, who: Argument, number: usize) -> Message {
        message!(explain_access_level, who, number = count(number), level = choice(self.into()))
    }
}

pub(super) fn paragraphs(set: &AgentSet<'_>) -> Vec<Paragraph> {
    let mut paragraphs = Vec::new();
    for topic in [Topic::AiTraining, Topic::AiAnswers, Topic::LinkPreviews] {
        let part = set.only(|entry| topic_of(entry) == topic && !entry.is_unaddressed);
        paragraphs.extend(Paragraph::of_sentences(topic, sentences_on(&part)));
    }
    paragraphs.extend(Paragraph::of_sentences(Topic::OtherCrawlers, sentences_on_others(set)));
    paragraphs
}

fn topic_of(entry: &AgentEntry<'_>) -> Topic {
    match main_purpose(entry) {
        Some(Purpose::Search) => Topic::Search,
        Some(Purpose::AiTraining) => Topic::AiTraining,
        Some(Purpose::AiSearch | Purpose::AiUser) => Topic::AiAnswers,
        Some(Purpose::Social) => Topic::LinkPreviews,
        _ => Topic::OtherCrawlers,
    }
}

fn level_of(analysis: &FileAnalysis<'_>, entry: &AgentEntry<'_>) -> AccessLevel {
    let class = analysis.class_of(entry);
    let is_like = |token| {
        analysis.find(token).is_some_and(|engine| analysis.rules_id_of(engine) == class.rules_id)
    };
    // Where the same rules give Google other verdicts than the rest, the summary tells them apart.
    let has_verdicts_of = |token| {
        analysis
            .find(token)
            .is_some_and(|engine| analysis.verdicts_id_of(engine) == class.verdicts_id)
    };
    let goes_with_others =
        has_verdicts_of("*") && has_verdicts_of("Bingbot") && !has_verdicts_of("Googlebot");
    match class.access {
        Access::All => AccessLevel::Everywhere,
        Access::None => AccessLevel::ShutOut,
        Access::Some if class.is_mostly_closed() => AccessLevel::MostlyShutOut,
        Access::Some if goes_with_others => AccessLevel::LikeOtherEngines,
        Access::Some if is_like("Googlebot") => AccessLevel::LikeGoogle,
        Access::Some if is_like("*") => AccessLevel::LikeOtherEngines,
        Access::Some => AccessLevel::OwnLimits,
        _ => AccessLevel::Undecided,
    }
}

fn by_level<'a>(set: &AgentSet<'a>) -> Vec<(AccessLevel, AgentSet<'a>)> {
    let mut parts = set.split_by(|entry| level_of(set.analysis, entry));
    parts.sort_by_key(|(level, _)| *level);
    parts
}

/// One sentence for each level, which together account for all of `set`.
fn sentences_on(set: &AgentSet<'_>) -> Vec<Message> {
    let mut parts = by_level(set);
    // The majority comes last, as "the others". A block is the news, so it stays first.
    let is_majority = |part: &AgentSet<'_>| 2 * part.len() > set.len();
    parts.sort_by_key(|(level, part)| is_majority(part) && *level != AccessLevel::ShutOut);
    let last = parts.len().saturating_sub(1);

    let mut sentences = Vec::new();
    for (index, (level, part)) in parts.into_iter().enumerate() {
        let number = count(part.len());
        let example = best_known_crawler(part.tokens());
        let who = if part.len() == set.len() {
            message!(explain_all_crawlers, number, example).into()
        } else if part.len() > MAX_FEW_CRAWLERS && index == last {
            message!(explain_other_crawlers, number, example).into()
        } else {
            part.names()
        };
        sentences.push(level.sentence(who, part.len()));
    }
    sentences
}

/// There are hundreds, so only those are named that do not fare as an unnamed crawler does.
fn sentences_on_others(set: &AgentSet<'_>) -> Vec<Message> {
    let analysis = set.analysis;
    let Some(unnamed) = analysis.find("*") else { return Vec::new() };
    let usual = level_of(analysis, unnamed);
    let others = set.only(|it| topic_of(it) == Topic::OtherCrawlers && !it.is_unaddressed);

    let mut sentences = Vec::new();
    for (level, part) in by_level(&others) {
        if level != usual {
            sentences.push(level.sentence(part.names(), part.len()));
        }
    }
    let unaddressed = set.only(|entry| entry.is_unaddressed);
    if usual != AccessLevel::Everywhere && !unaddressed.is_empty() {
        let example = best_known_crawler(unaddressed.tokens());
        let others = count(unaddressed.len() - 1);
        sentences.push(message!(explain_star_is_ignored, example, others));
    }
    let who = if sentences.is_empty() {
        message!(explain_all_others)
    } else {
        message!(explain_the_rest)
    };
    sentences.push(usual.sentence(who.into(), others.len()));
    sentences
}
