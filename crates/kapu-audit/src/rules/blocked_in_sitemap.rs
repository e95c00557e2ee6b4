//! Finds a page in a sitemap that is blocked, or that redirects to a blocked page.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::arguments::in_full;
use crate::observation::Observation;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "blocked-in-sitemap",
    severity: Severity::Warning,
    summary: message!(blocked_in_sitemap_summary),
    explanation: message!(blocked_in_sitemap_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    match *observation {
        Observation::SitemapEntry { sitemap, url, obstacle: Some(obstacle) } => {
            let sitemap = in_full(sitemap);
            let message = message!(blocked_in_sitemap_message, sitemap, obstacle);
            Some(Violation::new(url, message, message!(blocked_in_sitemap_help)))
        }
        Observation::ListedPage { page, destination } if page.redirect.is_some() => {
            let obstacle = destination.blocked_by.as_ref()?;
            let target = in_full(&destination.url);
            let message = message!(blocked_in_sitemap_redirect, target, obstacle);
            Some(Violation::new(&page.url, message, message!(blocked_in_sitemap_redirect_help)))
        }
        _ => None,
    }
}
