//! A diff for programs.

use std::io::{self, Write};

use kapu::WholeSite;
use serde::Serialize;
use serde_json::json;

use super::summary::{MOST_ROWS, Summary, describe_other, describe_rule, left_out};
use crate::output::{self, shortened};

#[derive(Serialize)]
struct Report<'a> {
    result: &'static str,
    complete: bool,
    changes: Vec<Change<'a>>,
    other: Vec<Other<'a>>,
}

#[derive(Serialize)]
struct Change<'a> {
    agents: &'a [String],
    url: &'a str,
    allowed_before: bool,
    allowed_after: bool,
    line_before: Option<u32>,
    line_after: Option<u32>,
    rule_before: Option<String>,
    rule_after: Option<String>,
    whole_site: Option<&'static str>,
}

#[derive(Serialize)]
struct Other<'a> {
    directive: &'a str,
    removed: &'a [String],
    added: &'a [String],
    agents: &'a [String],
}

impl Summary<'_> {
    /// The text form in pieces, for `kapu serve` to lay out.
    pub fn for_the_page(&self) -> serde_json::Value {
        let (sections, hidden) = self.sections();
        let mut notes = Vec::from_iter(hidden);
        notes.extend(
            sections
                .iter()
                .filter_map(|section| left_out(section.changes.len(), MOST_ROWS, "changes")),
        );
        notes.extend(
            self.diff
                .other()
                .iter()
                .take(MOST_ROWS)
                .map(|change| describe_other(change, shortened)),
        );
        let row = |change: &&kapu::Change| {
            let [before, after] = self.rules(change).map(|rule| describe_rule(rule, shortened));
            json!({ "url": shortened(change.url()), "allowed_after": change.allowed_after(), "before": before, "after": after })
        };
        let sections = sections.iter().map(|section| {
            let changes = Vec::from_iter(section.changes.iter().take(MOST_ROWS).map(row));
            json!({ "title": section.title(shortened), "alarming": section.is_alarming(), "changes": changes })
        });
        json!({ "result": self.diff.outcome().name(), "headline": self.headline(), "sections": Vec::from_iter(sections), "notes": notes })
    }

    pub fn write_json(&self, out: &mut impl Write) -> io::Result<()> {
        let changes = self.diff.changes().iter().map(|shared| {
            let change = shared.change();
            let [rule_before, rule_after] =
                self.rules(change).map(|rule| rule.map(ToString::to_string));
            Change {
                agents: shared.agents(),
                url: change.url(),
                allowed_before: change.allowed_before(),
                allowed_after: change.allowed_after(),
                line_before: change.line_before(),
                line_after: change.line_after(),
                rule_before,
                rule_after,
                whole_site: shared.whole_site().map(WholeSite::name),
            }
        });
        let other = self.diff.other().iter().map(|change| Other {
            directive: change.directive(),
            removed: change.removed(),
            added: change.added(),
            agents: change.agents(),
        });
        let (result, complete) = (self.diff.outcome().name(), self.diff.is_complete());
        output::json_line(
            out,
            &Report { result, complete, changes: changes.collect(), other: other.collect() },
        )
    }
}
