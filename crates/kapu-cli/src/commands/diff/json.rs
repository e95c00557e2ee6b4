//! A diff for programs.

use std::io::{self, Write};

use kapu::WholeSite;
use serde::Serialize;

use super::Summary;
use crate::output;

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
