//! Finds User-agent values that miss a known crawler: a list of names, a whole header, or a name
//! that is off by its punctuation or by one typo.

use std::collections::HashMap;
use std::sync::LazyLock;

use kapu::syntax::Key;
use kapu::{Agent, Crawler};
use kapu_messages::message;

use crate::document::{Line, has_lost_bytes};
use crate::lint::context::Context;
use crate::lint::fix::{Fix, Safety};
use crate::lint::rule::{FixKind, Rule};
use crate::lint::severity::Severity;
use crate::lint::violation::{Advice, Violation};

pub static RULE: Rule = Rule {
    name: "misspelled-agent",
    severity: Severity::Warning,
    is_default: true,
    fix: Some(FixKind::Unsafe),
    summary: message!(misspelled_agent_summary),
    explanation: message!(misspelled_agent_explanation),
    bad: "User-agent: Google-Bot\nDisallow: /beta/",
    good: "User-agent: Googlebot\nDisallow: /beta/",
    check,
};

const LIST_SEPARATORS: [char; 3] = [',', ';', '|'];

/// Typos are looked for only in these well-known names, here without case or punctuation. One
/// letter away from a rarer name there is often another real crawler.
const OFTEN_MISTYPED: [&str; 9] = [
    "googlebot",
    "googlebotimage",
    "googlebotnews",
    "googleextended",
    "mediapartnersgoogle",
    "bingbot",
    "baiduspider",
    "claudebot",
    "gptbot",
];

static CRAWLERS_BY_PLAIN_NAME: LazyLock<HashMap<String, &Crawler>> = LazyLock::new(|| {
    Crawler::all().iter().map(|crawler| (plain_name(crawler.token()), crawler)).collect()
});

fn check(file: &Context<'_>) -> Vec<Violation> {
    file.legible_lines(Key::UserAgent)
        .filter(|line| !is_plainly_right(line))
        .filter_map(|line| check_list(file, line).or_else(|| check_name(file, line)))
        .collect()
}

fn is_plainly_right(line: &Line<'_>) -> bool {
    let name = line.agent_name();
    name == "*" || (is_known(name) && !line.value.contains(','))
}

fn is_known(name: &str) -> bool {
    Crawler::find(name).is_some()
}

fn check_list(file: &Context<'_>, line: &Line<'_>) -> Option<Violation> {
    let names = listed_names(&line.value);
    // The first name may still work.
    let missed = names.iter().skip(1).find(|name| is_known(name) && !file.has_agent(name))?;
    let message = message!(misspelled_agent_list, crawler = *missed);
    let violation = Violation::on_value(line, message, message!(misspelled_agent_help_list));
    let one_to_a_line = line.replace_value_with_several(&names, file.newline);
    Some(violation.with_fix(Fix::new(Safety::Unsafe, [one_to_a_line])))
}

/// The names in `Googlebot, Bingbot` or `Googlebot Bingbot`. It is empty if `value` is no list.
fn listed_names(value: &str) -> Vec<&str> {
    // As in `Mozilla/5.0 (compatible; Googlebot/2.1)`.
    let is_header = value.contains('(');
    if is_header || has_lost_bytes(value) {
        return Vec::new();
    }
    if value.contains(LIST_SEPARATORS) {
        return value
            .split(LIST_SEPARATORS)
            .map(str::trim)
            .filter(|name| !name.is_empty())
            .collect();
    }
    // Spaces also stand inside names, such as `Sogou web spider`.
    let words: Vec<_> = value.split(' ').filter(|word| !word.is_empty()).collect();
    if words.iter().all(|word| is_known(word)) { words } else { Vec::new() }
}

fn check_name(file: &Context<'_>, line: &Line<'_>) -> Option<Violation> {
    let token = meant_crawler(line)?.token();
    if file.has_agent(token) {
        return None;
    }
    let message = message!(misspelled_agent_name, crawler = token);
    Some(Violation::on_value(line, message, Advice::new_value(line, token)))
}

fn meant_crawler(line: &Line<'_>) -> Option<&'static Crawler> {
    if line.value.starts_with("Mozilla/") {
        return Agent::new(&line.value).crawler();
    }
    // Google's matcher cuts `Googlebot*` down to the right name.
    let name = line.agent_name().trim_end_matches('*');
    if is_known(name) {
        return None;
    }
    let typed = plain_name(name);
    let meant = match typed.as_str() {
        "google" => "googlebot",
        "bing" => "bingbot",
        _ => OFTEN_MISTYPED.into_iter().find(|known| is_typo_of(known, &typed)).unwrap_or(&typed),
    };
    CRAWLERS_BY_PLAIN_NAME.get(meant).copied()
}

/// The first two letters must agree, since `Ringbot` is no slip for `Bingbot`.
fn is_typo_of(known: &str, typed: &str) -> bool {
    known.len().abs_diff(typed.len()) <= 1
        && known.get(..2) == typed.get(..2)
        && strsim::osa_distance(known, typed) == 1
}

/// `googlebot` for `Google-Bot`.
fn plain_name(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}
