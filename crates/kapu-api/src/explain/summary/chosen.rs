//! What the crawlers that the user has asked about may fetch.

use kapu_messages::message;

use super::agent_set::AgentSet;
use super::limits;
use super::paragraph::{Paragraph, Topic};

const MAX_TABLES: usize = 10;

/// The tables share these rows, and each gets at least the minimum.
const ROWS_IN_ALL: usize = 24;
const MIN_ROWS: usize = 6;

pub(super) fn paragraphs(set: &AgentSet<'_>) -> Vec<Paragraph> {
    let mut alike = set.by_verdicts();
    let left_out = alike.split_off(alike.len().min(MAX_TABLES));
    let with_rules = alike.iter().filter(|(class, _)| !class.limits().is_empty());
    let max_rows = (ROWS_IN_ALL / with_rules.count().max(1)).max(MIN_ROWS);

    let mut paragraphs = Vec::new();
    for (class, part) in alike {
        paragraphs.push(limits::with_table(Topic::Chosen, part.names(), class, max_rows));
    }
    if !left_out.is_empty() {
        let agents = set.union(left_out).names();
        let text = message!(explain_rules_not_shown, agents);
        paragraphs.push(Paragraph { folded: true, ..Paragraph::new(Topic::Chosen, text) });
    }
    paragraphs
}
