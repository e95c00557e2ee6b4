//! Finds a page in a sitemap that has a noindex, or that redirects to such a page.

use kapu_author::lint::Severity;
use kapu_messages::message;

use crate::arguments::in_full;
use crate::observation::Observation;
use crate::page::Standing;
use crate::rule::{AuditRule, Repeats, Violation};

pub static RULE: AuditRule = AuditRule {
    name: "noindex-in-sitemap",
    severity: Severity::Warning,
    summary: message!(noindex_in_sitemap_summary),
    explanation: message!(noindex_in_sitemap_explanation),
    repeats: Repeats::Dropped,
    check,
};

fn check(observation: &Observation<'_>) -> Option<Violation> {
    match observation {
        Observation::Directives(directives) if directives.page.in_sitemap => {
            let statement = in_full(directives.noindex?);
            let message = message!(noindex_in_sitemap_message, statement);
            Some(Violation::new(&directives.page.url, message, message!(noindex_in_sitemap_help)))
        }
        Observation::ListedPage { page, destination }
            if page.redirect.is_some() && destination.standing() == Standing::Noindex =>
        {
            let message = message!(noindex_in_sitemap_redirect, target = in_full(&destination.url));
            Some(Violation::new(&page.url, message, message!(noindex_in_sitemap_redirect_help)))
        }
        _ => None,
    }
}
