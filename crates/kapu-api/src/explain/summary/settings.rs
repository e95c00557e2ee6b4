//! The paragraphs on delays, content signals and sitemaps.

use std::collections::{BTreeMap, HashMap};

use kapu::syntax::{Directive, Key, Lines};
use kapu::{Access, Crawler, Robots};
use kapu_messages::{Argument, Message, count, list, message, value};

use super::agent_set::AgentSet;
use super::paragraph::{Paragraph, Topic};
use crate::explain::analysis::AgentEntry;
use crate::explain::class::Class;
use crate::explain::signals::{Signals, split_scope};
use crate::file::RobotsFile;
use crate::phrases::seconds;

/// Of different delays or signals, this many get a sentence.
const MAX_SENTENCES: usize = 3;
const MAX_SITEMAPS: usize = 1;

pub(super) fn delays(set: &AgentSet<'_>) -> Option<Paragraph> {
    let let_in = let_in(set);
    let delay_of = |entry: &AgentEntry<'_>| {
        let delay = set.analysis.class_of(entry).policy.requested_crawl_delay();
        delay.filter(|delay| !delay.is_zero())
    };

    let mut sentences = Vec::new();
    for (delay, part) in let_in.split_by(delay_of) {
        let Some(delay) = delay else { continue };
        let time = seconds(delay.as_secs_f64());
        sentences.push(message!(explain_delay, who = addressees(&part, &let_in), time));
    }
    let is_folded = cut(&mut sentences, |number| message!(explain_more_delays, number));

    let ignoring = let_in.only(|entry| delay_of(entry).is_some() && entry.ignores_delay());
    let ignoring =
        ignoring.only(|entry| !entry.agent.crawler().is_some_and(Crawler::is_control_token));
    if !ignoring.is_empty() {
        let agents = ignoring.without_relatives().names();
        sentences.push(message!(explain_delay_ignored, agents));
    }
    Some(Paragraph { folded: is_folded, ..Paragraph::of_sentences(Topic::Delay, sentences)? })
}

pub(super) fn signals(file: &RobotsFile, set: &AgentSet<'_>) -> Option<Paragraph> {
    let signal_lines = signal_lines(file);
    if signal_lines.is_empty() {
        return None;
    }
    let statements_by_class: Vec<_> =
        set.analysis.classes.iter().map(|class| statements_for(class, &signal_lines)).collect();

    let let_in = let_in(set);
    let mut sentences = Vec::new();
    for (statements, part) in let_in.split_by(|entry| &statements_by_class[entry.class]) {
        let who = addressees(&part, &let_in);
        let tell = |uses| message!(explain_signals, who = who.clone(), uses);
        sentences.extend(statements.iter().map(tell));
    }
    if sentences.is_empty() {
        return None;
    }
    let is_folded = cut(&mut sentences, |number| message!(explain_more_signals, number));
    sentences.push(message!(explain_signals_block_nothing));
    let paragraph = Paragraph::of_sentences(Topic::ContentSignals, sentences)?;
    Some(Paragraph { folded: is_folded, ..paragraph })
}

pub(super) fn sitemaps(robots: &Robots) -> Paragraph {
    let number = robots.sitemaps().count();
    let text = if number == 0 {
        message!(explain_no_sitemap)
    } else {
        message!(explain_sitemaps, urls = list(robots.sitemaps().map(value), MAX_SITEMAPS))
    };
    Paragraph { folded: number > MAX_SITEMAPS, ..Paragraph::new(Topic::Sitemaps, text) }
}

/// A setting means nothing to a crawler that is shut out.
fn let_in<'a>(set: &AgentSet<'a>) -> AgentSet<'a> {
    set.only(|entry| set.analysis.class_of(entry).access != Access::None)
}

/// `part` of `all` as the object of a sentence. The `*` group has too many crawlers to name.
fn addressees(part: &AgentSet<'_>, all: &AgentSet<'_>) -> Argument {
    if !part.has("*") || !part.analysis.is_for_everyone {
        return part.without_relatives().names();
    }
    let named_count = |set: &AgentSet<'_>| set.only(|entry| entry.has_own_group).len();
    if named_count(part) == named_count(all) {
        message!(explain_crawlers).into()
    } else if named_count(part) == 0 {
        message!(lint_unnamed_crawlers).into()
    } else {
        message!(explain_most_crawlers).into()
    }
}

/// Replaces the sentences past the limit by one that counts them. True if there were any.
fn cut(sentences: &mut Vec<Message>, more: fn(Argument) -> Message) -> bool {
    if sentences.len() <= MAX_SENTENCES {
        return false;
    }
    let number = count(sentences.len() - MAX_SENTENCES);
    sentences.truncate(MAX_SENTENCES);
    sentences.push(more(number));
    true
}

/// What one line says, and of which pages.
struct SignalLine {
    scope: Option<String>,
    signals: Signals,
}

fn signal_lines(file: &RobotsFile) -> HashMap<u32, SignalLine> {
    let text = file.text();
    let mut found = HashMap::new();
    for line in Lines::new(&text).take_while(|line| line.content.start < Robots::SIZE_LIMIT) {
        let Some(directive) = Directive::read(&text, line.content) else { continue };
        let Some(key @ (Key::ContentSignal | Key::ContentUsage)) = directive.key else { continue };
        let value = String::from_utf8_lossy(&text[directive.value]);
        let (scope, statement) = split_scope(&value);
        let signals = Signals::read(key, statement);
        found.insert(line.number, SignalLine { scope: scope.map(str::to_owned), signals });
    }
    found
}

/// What `class` is told of the whole site, and then of each part that has lines of its own.
fn statements_for(class: &Class, signal_lines: &HashMap<u32, SignalLine>) -> Vec<Message> {
    let mut signals_by_scope: BTreeMap<Option<&str>, Signals> = BTreeMap::new();
    for line in class.policy.setting_lines().filter_map(|number| signal_lines.get(&number)) {
        let signals = signals_by_scope.entry(line.scope.as_deref()).or_default();
        *signals = signals.and(line.signals);
    }
    signals_by_scope.iter().filter_map(|(scope, signals)| signals.describe(*scope)).collect()
}
