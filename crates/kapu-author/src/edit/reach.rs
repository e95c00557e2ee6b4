//! Tells the user where a finished edit stops short of what they probably expect.
//!
//! These notes are about the whole request, since one of its edits may make up for another.

use std::collections::{BTreeMap, HashSet};

use kapu::syntax::Key;
use kapu::{Crawler, Policy, WorkBudget};
use kapu_messages::{Message, code, count, list, message, value};

use super::audience::{
    is_for_any, is_let_in, is_shut_out, tokens_let_in, tokens_shut_out, tokens_where,
};
use super::request::Request;
use super::undo::{UnblockScope, obeys_marked_block};
use super::who::Who;
use crate::agent_name::describe_agent;
use crate::block_lines::without_blocks;
use crate::document::{Document, Line};
use crate::sample_url::{sample_url, shown_url};

/// A note is one sentence, so it names this many crawlers or rules at most and counts the rest.
const MAX_NAMES: usize = 12;

/// A Disallow that the user probably expects to hold for a crawler, but that does not.
struct SkippedRule<'a> {
    token: &'a str,
    /// The text of its line.
    rule: String,
    /// A URL that it would close, and that is open.
    url: String,
}

pub(super) fn notes(old: &Document<'_>, new: &Document<'_>, request: &Request) -> Vec<Message> {
    let budget = &mut WorkBudget::default();
    let blocked = tokens_of(&request.block);
    let unblocked = tokens_of(&request.unblock);
    let named: Vec<_> = [&blocked[..], &unblocked[..]].concat();

    let mut notes = Vec::new();
    let still_in = tokens_let_in(new, &kin_with_own_groups(new, &blocked, &named), budget);
    if !still_in.is_empty() {
        let crawlers = list(still_in.into_iter().map(value), MAX_NAMES);
        notes.push(message!(edit_note_own_group_stays_in, crawlers));
    }
    let still_out = tokens_shut_out(new, &kin_with_own_groups(new, &unblocked, &named), budget);
    if !still_out.is_empty() {
        let crawlers = list(still_out.into_iter().map(value), MAX_NAMES);
        notes.push(message!(edit_note_own_group_stays_out, crawlers));
    }
    notes.extend(notes_on_closed_site(new, request, budget));
    let mut skipped = rules_that_unblock_skips(old, new, &unblocked, budget);
    skipped.extend(rules_that_allow_skips(new, request));
    notes.extend(notes_on_skipped_rules(&skipped));
    notes
}

fn tokens_of(list: &[Who]) -> Vec<&str> {
    list.iter().flat_map(Who::tokens).collect()
}

/// The names that would fall back to one of `tokens`, if they had no groups of their own: YandexBot
/// for `Yandex`, and all for `*`. Those in `named` are left out.
fn kin_with_own_groups<'a>(
    file: &'a Document<'_>,
    tokens: &[&str],
    named: &[&str],
) -> Vec<&'a str> {
    let is_kin = |name: &str| {
        let fallbacks = Crawler::find(name).map_or(&[][..], Crawler::fallbacks);
        tokens.contains(&"*") || fallbacks.iter().any(|fallback| tokens.contains(fallback))
    };
    let mut seen: HashSet<_> = named.iter().map(|token| token.to_ascii_lowercase()).collect();
    let names = file.legible_lines(Key::UserAgent).map(Line::agent_name);
    names.filter(|name| is_kin(name) && seen.insert(name.to_ascii_lowercase())).collect()
}

/// On a site that its owner has closed, a block or a Disallow needs no line. So it is gone once the
/// site opens.
fn notes_on_closed_site(
    new: &Document<'_>,
    request: &Request,
    budget: &mut WorkBudget,
) -> Vec<Message> {
    let star_policy = new.robots.policy("*");
    if !is_shut_out(&star_policy) || obeys_marked_block(new, &star_policy) {
        return Vec::new();
    }
    let mut notes = Vec::new();
    let blocked = tokens_of(&request.block);
    let mut unwritten =
        tokens_where(new, &blocked, budget, |policy, _| policy.group() == Some("*"));
    unwritten.retain(|token| !new.groups().any(|group| is_for_any(&group, &[token])));
    if !unwritten.is_empty() {
        let crawlers = list(unwritten.into_iter().map(value), MAX_NAMES);
        notes.push(message!(edit_note_block_not_written, crawlers));
    }
    if request.agents.is_empty() {
        notes.extend(note_on_unwritten_rules(&star_policy, &request.disallow, budget));
    }
    notes
}

/// For the `paths` that are blocked only because the site is closed.
fn note_on_unwritten_rules(
    star_policy: &Policy,
    paths: &[String],
    budget: &mut WorkBudget,
) -> Option<Message> {
    let blanket_line = star_policy.blanket_rule()?.line();
    let is_unwritten = |path: &&String| {
        *path != "/" && star_policy.check(&sample_url(path)).line() == Some(blanket_line)
    };
    let unwritten: Vec<_> = paths.iter().filter(is_unwritten).map(code).collect();
    if unwritten.is_empty() {
        return None;
    }
    if is_let_in(star_policy, budget) {
        Some(message!(edit_note_rule_not_written, paths = list(unwritten, MAX_NAMES)))
    } else {
        Some(message!(edit_note_blocked_already, crawlers = describe_agent("*")))
    }
}

/// A crawler that was shut out by hand keeps its other rules, and so does not get those of `*`.
fn rules_that_unblock_skips<'t>(
    old: &Document<'_>,
    new: &Document<'_>,
    unblocked: &[&'t str],
    budget: &mut WorkBudget,
) -> Vec<SkippedRule<'t>> {
    let scope = UnblockScope::new(old, unblocked, false, budget);
    let mut opened = tokens_shut_out(old, unblocked, budget);
    opened.retain(|token| !scope.content_with_exceptions.contains(token));

    let star_policy = new.robots.policy("*");
    let mut skipped = Vec::new();
    for token in opened {
        let policy = new.robots.policy(token);
        skipped.extend(skipped_rules(token, &policy, new, &star_policy, "/"));
    }
    skipped
}

/// An Allow under `Disallow: /` opens all of its path, also what longer rules closed before the block.
fn rules_that_allow_skips<'t>(new: &Document<'_>, request: &'t Request) -> Vec<SkippedRule<'t>> {
    if request.allow.is_empty() {
        return Vec::new();
    }
    let text_before = without_blocks(new.text);
    let before = Document::new(&text_before);
    let tokens = if request.agents.is_empty() { vec!["*"] } else { tokens_of(&request.agents) };

    let mut skipped = Vec::new();
    for token in tokens {
        let policy = new.robots.policy(token);
        if !is_shut_out(&policy) {
            continue;
        }
        let mut policy_before = before.robots.policy(token);
        if is_shut_out(&policy_before) {
            policy_before = before.robots.policy("*");
        }
        for path in &request.allow {
            skipped.extend(skipped_rules(token, &policy, &before, &policy_before, path));
        }
    }
    skipped
}

/// The Disallows of `expected_policy`, below `path`, whose URLs `policy` leaves open.
fn skipped_rules<'t>(
    token: &'t str,
    policy: &Policy,
    expected_file: &Document<'_>,
    expected_policy: &Policy,
    path: &str,
) -> Vec<SkippedRule<'t>> {
    if is_shut_out(expected_policy) {
        return Vec::new();
    }
    let path = sample_url(path);
    let mut skipped = Vec::new();
    for line in expected_file.rule_lines_of(expected_policy) {
        if !line.is(Key::Disallow) {
            continue;
        }
        let Some(pattern) = line.pattern() else { continue };
        // `/*?sort=` matches below any path.
        let url = match pattern.strip_prefix("/*").or(pattern.strip_prefix('*')) {
            Some(rest) => sample_url(&format!("{path}*{rest}")),
            None => sample_url(pattern),
        };
        let is_below_path = url.starts_with(&path) && url != path;
        if is_below_path && policy.is_allowed(&url) && !expected_policy.is_allowed(&url) {
            skipped.push(SkippedRule { token, rule: line.content.to_string(), url });
        }
    }
    skipped
}

/// One note for all the crawlers that skip the same rules.
fn notes_on_skipped_rules(skipped: &[SkippedRule<'_>]) -> Vec<Message> {
    let mut tokens_by_finding: BTreeMap<_, Vec<_>> = BTreeMap::new();
    for of_one_token in skipped.chunk_by(|one, next| one.token == next.token) {
        let first = &of_one_token[0];
        let mut seen = HashSet::new();
        let mut rules: Vec<_> = of_one_token.iter().map(|skipped| &skipped.rule).collect();
        rules.retain(|rule| seen.insert(*rule));
        tokens_by_finding.entry((&first.url, rules)).or_default().push(first.token);
    }

    let mut notes = Vec::new();
    for ((url, rules), tokens) in tokens_by_finding {
        let number = count(rules.len());
        let rules = list(rules.into_iter().map(code), MAX_NAMES);
        let crawlers = list(tokens.into_iter().map(describe_agent), MAX_NAMES);
        notes.push(message!(edit_note_rule_skipped, url = shown_url(url), crawlers, rules, number));
    }
    notes
}
