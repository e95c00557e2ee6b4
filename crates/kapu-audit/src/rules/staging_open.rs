//! Finds the first page of a staging site that crawlers may fetch and index.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::observation::Observation;
use crate::page::Standing;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "staging-open",
    severity: Severity::Error,
    summary: message!(staging_open_summary),
    explanation: message!(staging_open_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::StagingSite { pages } = *observation else { return None };
    let exposed = pages.iter().find(|page| page.standing() == Standing::Indexable)?;
    Some(Violation::new(&exposed.url, message!(staging_open_message), message!(staging_open_help)))
}
