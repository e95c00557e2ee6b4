//! Phrases that several operations use.

use kapu::{Reason, Verdict};
use kapu_messages::{Argument, Message, choice, list, message, value};

/// In a list of crawlers these come first, since a reader knows them.
const BEST_KNOWN: [&str; 6] = ["*", "Googlebot", "Bingbot", "YandexBot", "GPTBot", "ClaudeBot"];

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
pub(crate) fn crawlers(tokens: &[String]) -> Argument {
    let mut tokens: Vec<&str> = tokens.iter().map(String::as_str).collect();
    tokens.sort_by_key(|token| {
        BEST_KNOWN.iter().position(|known| known == token).unwrap_or(BEST_KNOWN.len())
    });
    let max_named =
        if tokens.len() > MAX_NAMED_CRAWLERS { NAMED_OF_A_LONG_LIST } else { MAX_NAMED_CRAWLERS };
    list(tokens.into_iter().map(crawler), max_named)
}

fn crawler(token: &str) -> Argument {
    match token {
        "*" => message!(any_unnamed_crawler).into(),
        _ => value(token),
    }
}
