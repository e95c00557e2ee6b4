//! Finds a redirect in a sitemap. One to a blocked, noindex or dead page has a rule of its own.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Page, Standing, Survey};
use crate::urls::{differ_in_spelling, origin_of, path_of};

pub static RULE: AuditRule = AuditRule {
    name: "redirect-in-sitemap",
    severity: Severity::Warning,
    summary: message!(redirect_in_sitemap_summary),
    explanation: message!(redirect_in_sitemap_explanation),
    source: sources::SITEMAPS,
    repeats: Repeats::Merged,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    survey.listed_pages().filter_map(|(page, sitemap)| check_page(survey, page, sitemap)).collect()
}

fn check_page(survey: &Survey<'_>, page: &Page, sitemap: &str) -> Option<Violation> {
    if page.standing() != Standing::Redirect {
        return None;
    }
    let destination = survey.pages.destination(page.id)?;
    if matches!(destination.standing(), Standing::Blocked | Standing::Noindex | Standing::Error) {
        return None;
    }
    let final_url = match destination.answer.redirect() {
        Some(redirect) => &redirect.target,
        None => destination.other_canonical().unwrap_or(&destination.url),
    };
    let message = message!(audit_listed_but, sitemap = in_full(sitemap), cause = page.cause());
    // One setting of the site's generator is behind all that only add a slash, say.
    if differ_in_spelling(&page.url, final_url) {
        let help = message!(redirect_in_sitemap_spelling_help);
        return Some(Violation::new(&page.url, message, help).with_cause("spelling"));
    }
    // A sitemap may not list another site, and should not list a page that is missing or unknown.
    let can_be_listed = origin_of(final_url) == origin_of(&page.url)
        && !matches!(destination.standing(), Standing::Soft404 | Standing::Unread);
    let help = if can_be_listed {
        message!(redirect_in_sitemap_help, url = in_full(final_url))
    } else {
        message!(redirect_in_sitemap_remove_help)
    };
    Some(Violation::new(&page.url, message, help).with_cause(path_of(&page.url)))
}
