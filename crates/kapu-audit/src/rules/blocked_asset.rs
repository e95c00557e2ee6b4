//! Finds a blocked file that an allowed page needs. A blocked image is only a note.

use kapu_author::lint::Severity;
use kapu_messages::{choice, message};

use crate::arguments::in_full;
use crate::observation::Observation;
use crate::page::AssetKind;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "blocked-asset",
    severity: Severity::Warning,
    summary: message!(blocked_asset_summary),
    explanation: message!(blocked_asset_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    let Observation::Asset { page, kind, url, obstacle: Some(obstacle) } = *observation else {
        return None;
    };
    if !page.allowed {
        return None;
    }
    let page = in_full(&page.url);
    let message = message!(blocked_asset_message, page, kind = choice(kind.into()), obstacle);
    let violation = Violation::new(url, message, message!(blocked_asset_help));
    match kind {
        AssetKind::Stylesheet | AssetKind::Script => Some(violation),
        AssetKind::Image => Some(violation.with_severity(Severity::Note)),
    }
}
