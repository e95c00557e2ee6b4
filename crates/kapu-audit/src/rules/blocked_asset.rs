//! Finds a blocked file that an allowed page needs. An image or a font is only a note.

use kapu_author::lint::Severity;
use kapu_messages::{choice, message};

use super::sources;
use crate::arguments::in_full;
use crate::document::AssetKind;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{BlockedAsset, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "blocked-asset",
    severity: Severity::Warning,
    summary: message!(blocked_asset_summary),
    explanation: message!(blocked_asset_explanation),
    source: sources::JAVASCRIPT,
    repeats: Repeats::Listed,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.blocked_assets.iter().map(|asset| violation_for(survey, asset)).collect()
}

fn violation_for(survey: &Survey<'_>, asset: &BlockedAsset) -> Violation {
    let page = in_full(&survey.pages[asset.pages[0]].url);
    let kind = choice(asset.kind.into());
    let message = message!(blocked_asset_message, page, kind, obstacle = &asset.obstacle);
    let (severity, help) = match asset.kind {
        AssetKind::Image | AssetKind::Font => (Severity::Note, message!(blocked_asset_help)),
        AssetKind::PreviewImage => (Severity::Warning, message!(blocked_asset_preview_help)),
        _ => (Severity::Warning, message!(blocked_asset_help)),
    };
    let violation = Violation::new(&asset.url, message, help).with_severity(severity);
    Violation { from: asset.pages.clone(), ..violation }
}
