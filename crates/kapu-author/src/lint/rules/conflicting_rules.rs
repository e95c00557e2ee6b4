//! Finds rules that lose where they were meant to win: a Disallow with an equal Allow, or a rule
//! for a file type inside a folder with a longer, contrary rule. A sample URL confirms each.

use std::collections::{BTreeMap, HashMap};

use kapu::Policy;
use kapu::syntax::Key;
use kapu_messages::{choice, code, message};

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::sample_url::sample_url;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "conflicting-rules",
    severity: Severity::Warning,
    is_default: true,
    fix: None,
    summary: message!(conflicting_rules_summary),
    explanation: message!(conflicting_rules_explanation),
    bad: "User-agent: *\nAllow: /media/\nDisallow: /*.pdf$",
    good: "User-agent: *\nAllow: /media/\nDisallow: /*.pdf$\nDisallow: /media/*.pdf$",
    check,
};

/// Bounds the pairs that are tried; real files have far fewer.
const MAX_FOLDERS: usize = 50;

/// An Allow for styles or scripts is surely meant to win inside these.
const ASSET_FOLDERS: [&str; 6] =
    ["assets", "static", "themes", "skin", "wp-includes", "wp-content"];

/// Two contrary rules that both match a URL.
pub(super) struct Conflict<'a> {
    pub loser: &'a Line<'a>,
    pub winner: &'a Line<'a>,
    /// If the loser is a rule for a file type, its part after the `*`, such as `.pdf$`.
    file_type: Option<&'a str>,
}

impl Conflict<'_> {
    /// A pattern for URLs that both rules match: `/media/*.pdf$` for `/media/` and `/*.pdf$`.
    fn shared_pattern(&self) -> String {
        match self.file_type {
            Some(file_type) => format!("{}*{file_type}", self.winner.value),
            None => self.winner.value.to_string(),
        }
    }
}

fn check(file: &Context<'_>) -> Vec<Violation> {
    find_conflicts(file).iter().map(describe).collect()
}

/// At most one conflict for each losing line, in the order of the file.
pub(super) fn find_conflicts<'a>(file: &'a Context<'_>) -> Vec<Conflict<'a>> {
    let mut by_losing_line = BTreeMap::new();
    for policy in file.google_policies() {
        let rules = file.rule_lines_of(policy).into_iter().filter(|line| line.pattern().is_some());
        let (allows, disallows): (Vec<_>, Vec<_>) = rules.partition(|line| line.is(Key::Allow));
        if allows.is_empty() {
            continue;
        }
        let candidates = [
            ties(&allows, &disallows),
            file_types_in_folders(&disallows, &allows),
            file_types_in_folders(&allows, &disallows),
        ];
        for conflict in candidates.into_iter().flatten() {
            let loser = conflict.loser.number;
            if !by_losing_line.contains_key(&loser) && winner_decides(policy, &conflict) {
                by_losing_line.insert(loser, conflict);
            }
        }
    }
    by_losing_line.into_values().collect()
}

/// A third rule may be longer than both, and then there is no conflict.
fn winner_decides(policy: &Policy, conflict: &Conflict<'_>) -> bool {
    let url = sample_url(&conflict.shared_pattern());
    policy.check(&url).line() == Some(conflict.winner.number)
}

/// Each Disallow that has an Allow with the same pattern.
fn ties<'a>(allows: &[&'a Line<'a>], disallows: &[&'a Line<'a>]) -> Vec<Conflict<'a>> {
    let mut first_allow_by_pattern = HashMap::new();
    for &allow in allows {
        first_allow_by_pattern.entry(&allow.value).or_insert(allow);
    }
    let mut pairs = Vec::new();
    for &loser in disallows {
        if let Some(&winner) = first_allow_by_pattern.get(&loser.value) {
            pairs.push(Conflict { loser, winner, file_type: None });
        }
    }
    pairs
}

/// Each of `rules` that is for a file type, paired with each folder among `contrary_rules`.
fn file_types_in_folders<'a>(
    rules: &[&'a Line<'a>],
    contrary_rules: &[&'a Line<'a>],
) -> Vec<Conflict<'a>> {
    let folders: Vec<_> =
        contrary_rules.iter().filter(|line| is_rival_folder(line)).take(MAX_FOLDERS).collect();
    let mut pairs = Vec::new();
    for &loser in rules {
        let Some(file_type) = file_type(loser) else { continue };
        for &&winner in &folders {
            pairs.push(Conflict { loser, winner, file_type: Some(file_type) });
        }
    }
    pairs
}

/// `.pdf$` for `/*.pdf$`. Of the Allows, only those for styles and scripts count.
fn file_type<'a>(line: &'a Line<'_>) -> Option<&'a str> {
    let ending = line.value.trim_start_matches('/').strip_prefix('*')?;
    let extension = ending.strip_prefix('.')?.trim_end_matches(['$', '*']);
    // From `js` to `xhtml`.
    let is_extension = matches!(extension.len(), 2..=5)
        && extension.bytes().all(|byte| byte.is_ascii_alphanumeric());
    let is_meant_to_win = line.is(Key::Disallow) || matches!(extension, "css" | "js");
    if is_extension && is_meant_to_win { Some(ending) } else { None }
}

/// Whether `line` is for a folder in which a rule for a file type was probably meant to hold.
fn is_rival_folder(line: &Line<'_>) -> bool {
    let path = &*line.value;
    let is_folder = path != "/" && path.ends_with('/') && !path.contains(['*', '?']);
    is_folder && (line.is(Key::Allow) || ASSET_FOLDERS.contains(&path.trim_matches('/')))
}

fn describe(conflict: &Conflict<'_>) -> Violation {
    let Conflict { loser, winner, file_type } = conflict;
    let pattern = conflict.shared_pattern();
    let url = code(sample_url(&pattern));
    let verdict = choice(if winner.is(Key::Allow) { "allowed" } else { "blocked" });
    let line = winner.number;
    let is_tie = winner.value.len() == loser.value.len();
    let winner = code(&winner.content);

    let message = if is_tie {
        message!(conflicting_rules_tie, url, verdict, winner, line)
    } else {
        message!(conflicting_rules_longer, url, verdict, winner, line)
    };
    let help = if file_type.is_some() {
        message!(conflicting_rules_help_add, rule = code(format!("{}: {pattern}", loser.key_text)))
    } else {
        message!(conflicting_rules_help_delete)
    };
    Violation::on_line(loser, message, help)
}
