//! Finds names such as `Googlebot Images`, which Google's matcher cuts down to a known crawler's
//! or to another name in the file.

use kapu::syntax::Key;
use kapu::{Crawler, Profile};
use kapu_messages::{code, message};

use crate::agent_name::token_for_google;
use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "truncated-agent",
    severity: Severity::Note,
    is_default: true,
    fix: None,
    summary: message!(truncated_agent_summary),
    explanation: message!(truncated_agent_explanation),
    bad: "User-agent: Googlebot Images\nDisallow: /",
    good: "User-agent: Googlebot-Image\nDisallow: /",
    check,
};

fn check(file: &Context<'_>) -> Vec<Violation> {
    file.legible_lines(Key::UserAgent).filter_map(|line| check_agent(file, line)).collect()
}

fn check_agent(file: &Context<'_>, line: &Line<'_>) -> Option<Violation> {
    let name = line.agent_name();
    let token = token_for_google(name);
    if token.is_empty() || !is_more_of_the_name(&name[token.len()..]) {
        return None;
    }
    let reaches_another_crawler = match Crawler::find(token) {
        Some(crawler) => may_cut_names(crawler),
        None => file.has_agent(token),
    };
    if !reaches_another_crawler {
        return None;
    }
    let message = message!(truncated_agent_finding, token = code(token));
    Some(Violation::on_value(line, message, message!(truncated_agent_help)))
}

/// Whether the text that Google cuts off is neither a version, a remark nor the rest of a list.
fn is_more_of_the_name(cut_off: &str) -> bool {
    cut_off.contains(char::is_alphabetic) && !cut_off.trim_start().starts_with([',', '(', ';'])
}

/// Bing and Yandex are known to compare the whole name.
fn may_cut_names(crawler: &Crawler) -> bool {
    !matches!(crawler.profile(), Profile::Bing | Profile::Yandex)
}
