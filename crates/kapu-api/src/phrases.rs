//! Phrases that several operations use.

use kapu::{Crawler, Profile, Reason, Verdict};
use kapu_messages::{Argument, Message, choice, code, decimal, list, message, value};

/// In a list of crawlers these come first, since a reader knows them.
const BEST_KNOWN: [&str; 20] = [
    "Googlebot",
    "Bingbot",
    "*",
    "Yandex",
    "YandexBot",
    "GPTBot",
    "ClaudeBot",
    "Google-Extended",
    "CCBot",
    "OAI-SearchBot",
    "ChatGPT-User",
    "PerplexityBot",
    "Claude-SearchBot",
    "Bytespider",
    "facebookexternalhit",
    "Twitterbot",
    "AdsBot-Google",
    "Mediapartners-Google",
    "AhrefsBot",
    "SemrushBot",
];

/// The crawlers of the two engines that every owner asks about.
pub(crate) const MAJOR_CRAWLERS: [&str; 2] = ["Googlebot", "Bingbot"];

/// A group of this name speaks to every crawler that follows a draft. No crawler is called so.
const TRAINING_DRAFT_TOKEN: &str = "__usage_ai-training";

/// How many crawlers are named inside a sentence.
pub(crate) const MAX_FEW_CRAWLERS: usize = 3;

/// A list of up to this many crawlers is given in full.
const MAX_NAMED_CRAWLERS: usize = 12;

/// Of a longer list, this many are named and the rest are counted.
const NAMED_OF_A_LONG_LIST: usize = 5;

/// Selects the variant `allowed` or `blocked` of a catalogue entry.
pub(crate) fn allowed_or_blocked(is_allowed: bool) -> Argument {
    choice(if is_allowed { "allowed" } else { "blocked" })
}

/// The reason for a verdict in a few words, such as "line 8: Disallow: /cart/".
pub(crate) fn cause_of(verdict: &Verdict<'_>) -> Message {
    if let Some(rule) = verdict.rule() {
        return message!(cause_rule, line = rule.line(), rule = value(rule));
    }
    match verdict.reason() {
        Reason::NoGroup => message!(cause_no_group),
        Reason::RobotsTxtItself => message!(cause_robots_txt_itself),
        Reason::Unavailable => message!(cause_unavailable),
        Reason::Unreachable => message!(cause_unreachable),
        _ => message!(cause_no_matching_rule),
    }
}

/// A set of crawlers in one line, such as "Googlebot, Bingbot and 30 more".
pub fn crawler_list(tokens: &[String]) -> Argument {
    let max_named =
        if tokens.len() > MAX_NAMED_CRAWLERS { NAMED_OF_A_LONG_LIST } else { MAX_NAMED_CRAWLERS };
    let tokens = best_known_first(tokens.iter().map(String::as_str).collect());
    list(tokens.into_iter().map(crawler_name), max_named)
}

/// Like [`crawler_list`], short enough to stand inside a sentence.
pub(crate) fn few_crawlers(tokens: Vec<&str>) -> Argument {
    // "and 1 more" is no shorter than a name.
    let has_one_more = tokens.len() == MAX_FEW_CRAWLERS + 1;
    let max_named = if has_one_more { tokens.len() } else { MAX_FEW_CRAWLERS };
    list(best_known_first(tokens).into_iter().map(name_in_a_sentence), max_named)
}

/// A name that is not in the catalogue may be any word, such as `All`, so it is set off.
fn name_in_a_sentence(token: &str) -> Argument {
    match Crawler::find(token).map(Crawler::token) {
        Some(TRAINING_DRAFT_TOKEN) => message!(any_crawler_of_training_draft).into(),
        None if token != "*" => code(token),
        _ => crawler_name(token),
    }
}

/// The one of `tokens` to give as an example.
pub(crate) fn best_known_crawler(tokens: Vec<&str>) -> Argument {
    crawler_name(tokens.into_iter().min_by_key(|token| fame_rank(token)).unwrap_or_default())
}

pub(crate) fn best_known_first(mut tokens: Vec<&str>) -> Vec<&str> {
    tokens.sort_by_cached_key(|token| fame_rank(token));
    tokens
}

fn fame_rank(token: &str) -> usize {
    BEST_KNOWN.iter().position(|&known| known == token).unwrap_or(BEST_KNOWN.len())
}

/// The search engine that reads files in this way. `None` for the profiles that many share.
pub(crate) fn engine_name(profile: Profile) -> Option<&'static str> {
    match profile {
        Profile::Google => Some("Google"),
        Profile::Bing => Some("Bing"),
        Profile::Yandex => Some("Yandex"),
        _ => None,
    }
}

/// "Google" for Googlebot.
pub(crate) fn engine_of(token: &str) -> Option<&'static str> {
    engine_name(Crawler::find(token)?.profile())
}

/// Such as "1 second" or "0.5 seconds".
pub(crate) fn seconds(number: f64) -> Message {
    if number == 1.0 {
        message!(one_second)
    } else {
        message!(some_seconds, number = decimal(number))
    }
}

/// Whole sentences, one after the other. `None` if there are none.
pub fn sentences(all: impl IntoIterator<Item = Message>) -> Option<Message> {
    all.into_iter().reduce(|first, second| message!(two_sentences, first, second))
}

/// A token, or words in place of `*`.
pub fn crawler_name(token: &str) -> Argument {
    match token {
        "*" => message!(any_unnamed_crawler).into(),
        _ => value(token),
    }
}
