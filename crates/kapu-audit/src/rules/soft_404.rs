//! Finds a site that answers a made-up URL with a page, and the URLs that get that page.

use kapu_author::lint::Severity;
use kapu_messages::message;

use super::sources;
use crate::arguments::in_full;
use crate::rule::{AuditRule, Repeats, Violation};
use crate::survey::{Blank, NotFound, Page, Standing, Survey};

pub static RULE: AuditRule = AuditRule {
    name: "soft-404",
    severity: Severity::Warning,
    summary: message!(soft_404_summary),
    explanation: message!(soft_404_explanation),
    source: sources::STATUS_CODES,
    repeats: Repeats::Merged,
    check,
};

fn check(survey: &Survey<'_>) -> Vec<Violation> {
    let mut violations = Vec::new();
    if survey.options.scope.is_site() {
        violations.extend(check_made_up_url(survey));
    }
    violations.extend(survey.pages.audited().filter_map(|page| check_page(survey, page)));
    violations
}

fn check_made_up_url(survey: &Survey<'_>) -> Option<Violation> {
    let made_up = survey.made_up_url.as_ref()?;
    let message = match &made_up.redirects_to {
        Some(target) => message!(soft_404_made_up_redirect, url = in_full(target)),
        None => message!(soft_404_made_up),
    };
    Some(
        Violation::new(&made_up.url, message, message!(soft_404_made_up_help))
            .with_cause("made-up-url"),
    )
}

fn check_page(survey: &Survey<'_>, page: &Page) -> Option<Violation> {
    if page.standing() != Standing::Soft404 {
        return None;
    }
    let content = page.content()?;
    let (cause, help) = match content.not_found? {
        NotFound::ErrorPage if page.sitemap.is_some() => {
            ("error-page", message!(soft_404_error_page_help))
        }
        // Sites link to their own error page to show it off, and no harm comes of that.
        NotFound::ErrorPage if survey.referrers.redirecting_to(page.id).is_empty() => return None,
        NotFound::LikeMadeUpUrl if content.blank == Some(Blank::Shell) => {
            ("shell", message!(soft_404_shell_help))
        }
        NotFound::NoContent => ("no-content", message!(soft_404_help)),
        NotFound::ErrorPage | NotFound::LikeMadeUpUrl => ("page", message!(soft_404_help)),
    };
    let message = message!(soft_404_message, status = content.status, cause = page.cause());
    Some(Violation::new(&page.url, message, help).with_cause(cause))
}
