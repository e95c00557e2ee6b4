//! Reports each fault of a sitemap. One that does not end the reading is only a warning.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "broken-sitemap",
    severity: Severity::Error,
    summary: message!(broken_sitemap_summary),
    explanation: message!(broken_sitemap_explanation),
    repeats: Repeats::Listed,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::SitemapFault { sitemap, fault } = *observation else { return None };
    let violation = Violation::new(sitemap, fault.message.clone(), message!(broken_sitemap_help));
    if fault.is_fatal {
        return Some(violation);
    }
    Some(violation.with_severity(Severity::Warning))
}
