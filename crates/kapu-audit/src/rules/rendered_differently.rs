//! Finds a page whose scripts change its noindex or canonical, or that loses its text without the
//! files that robots.txt blocks.

use kapu_author::lint::Severity;
use kapu_messages::{list, message};

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Content, LostText, Page, ScriptEffects, Survey};
use crate::urls::are_equivalent;

pub static RULE: AuditRule = AuditRule {
    name: "rendered-differently",
    severity: Severity::Warning,
    summary: message!(rendered_differently_summary),
    explanation: message!(rendered_differently_explanation),
    source: sources::JAVASCRIPT,
    repeats: Repeats::Merged,
    check,
};

/// From this loss on, the crawler sees a page that is all but blank.
const BLANK_PERCENT: usize = 80;

/// The message names this many of the blocked files.
const MAX_FILES_NAMED: usize = 3;

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let mut violations = Vec::new();
    for page in survey.pages.audited().filter(|page| page.is_allowed()) {
        let Some(effects) = page.content().and_then(Content::script_effects) else { continue };
        violations.extend(check_noindex(survey, page, effects));
        violations.extend(check_canonical(page, effects));
        violations.extend(effects.lost_text.as_ref().map(|lost| violation_for_text(page, lost)));
    }
    violations
}

fn check_noindex(survey: &Survey<'_>, page: &Page, effects: &ScriptEffects) -> Option<Violation> {
    if effects.removes_noindex {
        let message = message!(rendered_differently_noindex_removed);
        let violation =
            Violation::new(&page.url, message, message!(rendered_differently_noindex_removed_help));
        return Some(violation.with_severity(Severity::Error).with_cause("noindex-removed"));
    }
    if !effects.adds_noindex {
        return None;
    }
    let is_wanted = survey.is_home_page(page) || page.sitemap.is_some();
    let severity = if is_wanted { Severity::Error } else { Severity::Warning };
    let message =
        message!(rendered_differently_noindex_added, statement = in_full(page.noindex()?));
    let violation =
        Violation::new(&page.url, message, message!(rendered_differently_noindex_added_help));
    Some(violation.with_severity(severity).with_cause("noindex-added"))
}

fn check_canonical(page: &Page, effects: &ScriptEffects) -> Option<Violation> {
    let (cause, message) = match effects.canonical_change.as_ref()? {
        (Some(before), Some(after)) if are_equivalent(before, after) => return None,
        (Some(before), Some(after)) => {
            let message = message!(
                rendered_differently_canonical_changed,
                before = in_full(before),
                after = in_full(after)
            );
            ("canonical-changed", message)
        }
        (Some(before), None) => (
            "canonical-removed",
            message!(rendered_differently_canonical_removed, url = in_full(before)),
        ),
        (None, after) => (
            "canonical-added",
            message!(rendered_differently_canonical_added, url = in_full(after.as_ref()?)),
        ),
    };
    let violation =
        Violation::new(&page.url, message, message!(rendered_differently_canonical_help));
    Some(violation.with_cause(cause))
}

fn violation_for_text(page: &Page, lost: &LostText) -> Violation {
    let files = list(lost.withheld.iter().map(in_full), MAX_FILES_NAMED);
    let message = message!(rendered_differently_text, percent = lost.percent, files);
    let severity = if lost.percent >= BLANK_PERCENT { Severity::Error } else { Severity::Warning };
    let violation = Violation::new(&page.url, message, message!(rendered_differently_text_help));
    violation.with_severity(severity).with_cause("text")
}
