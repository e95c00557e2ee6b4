//! Whom a new robots.txt affects, and the URL that shows it best.

use std::collections::{BTreeSet, HashSet};

use kapu_api::RobotsFile;
use kapu_api::diff::{DiffResponse, DiffSummary};
use kapu_messages::{Message, choice, message, value};

use super::case::Case;
use crate::engines::{ENGINES, EngineView};
use crate::record::AcceptedFile;

/// The accepted file, and another that is served now.
pub struct Comparison {
    pub identity: AcceptedFile,
    pub content: RobotsFile,
    pub diff: DiffResponse,
    pub summary: DiffSummary,
    pub old_views: [EngineView; 2],
    pub new_views: [EngineView; 2],
}

/// A URL whose verdict has changed.
pub struct Example {
    pub url: String,
    pub text: Message,
}

impl Comparison {
    pub fn newly_shut_out(&self) -> Vec<&EngineView> {
        let pairs = self.old_views.iter().zip(&self.new_views);
        pairs.filter(|(old, new)| new.closure > old.closure).map(|(_, new)| new).collect()
    }

    pub fn affected_agents(&self) -> Vec<String> {
        let tokens = moves_of(&self.diff).into_iter().map(|(token, _)| token);
        tokens.collect::<BTreeSet<_>>().into_iter().map(str::to_owned).collect()
    }

    /// A real page says more than the shortest path that the proof has found.
    pub fn blocked_key_page(&self, case: &Case<'_>) -> Option<Example> {
        for (old, new) in self.old_views.iter().zip(&self.new_views) {
            for page in case.look.pages.iter().filter(|page| old.policy.is_allowed(&page.url)) {
                let verdict = new.policy.check(&page.url);
                if !verdict.is_allowed()
                    && let Some(rule) = verdict.rule()
                {
                    let cause = message!(cause_rule, line = rule.line(), rule = value(rule));
                    return Some(Example::of(page.url.clone(), false, cause));
                }
            }
        }
        None
    }

    pub fn worst_change(&self, case: &Case<'_>) -> Option<Example> {
        let change = self.diff.changes.iter().min_by_key(|change| {
            let reaches_engine =
                change.agents.iter().any(|token| ENGINES.contains(&token.as_str()));
            (!reaches_engine, change.allowed_after)
        })?;
        let cause = match (change.line_after, &change.rule_after) {
            (Some(line), Some(rule)) => message!(cause_rule, line, rule = value(rule)),
            _ => message!(cause_no_matching_rule),
        };
        Some(Example::of(case.site.url_of(&change.url), change.allowed_after, cause))
    }
}

impl Example {
    fn of(url: String, is_allowed: bool, cause: Message) -> Self {
        let verdict = choice(if is_allowed { "allowed" } else { "blocked" });
        Self { text: message!(watch_example, url = value(&url), verdict, cause), url }
    }
}

/// Each crawler's token, with each new verdict that it gets for some URL.
pub fn moves_of(diff: &DiffResponse) -> HashSet<(&str, bool)> {
    let mut moves = HashSet::new();
    for change in &diff.changes {
        moves.extend(change.agents.iter().map(|token| (token.as_str(), change.allowed_after)));
    }
    moves
}
