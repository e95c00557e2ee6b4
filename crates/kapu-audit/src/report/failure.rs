//! Tells when an audit has seen nothing of a site.

use kapu_messages::{Message, message};

use crate::arguments::in_full;
use crate::survey::{Answer, Page, PageId, Survey};

/// Why a report says nothing about the site, so that a lack of findings must not count as a pass.
#[derive(Clone, Debug)]
pub enum Failure {
    /// The start page gave no answer, or its redirects do not end.
    StartPageNotFetched(Message),
    /// No page was read, and at least one gave an HTTP error.
    OnlyErrors(Message),
}

pub fn failure_of(survey: &Survey<'_>) -> Option<Failure> {
    let start = &survey.pages[PageId::START];
    let not_fetched = |cause: &Message| {
        let message = message!(audit_start_page_not_fetched, url = in_full(&start.url), cause);
        Some(Failure::StartPageNotFetched(message))
    };
    if let Answer::Failed(cause) = &start.answer {
        return not_fetched(cause);
    }
    if start.has_endless_redirects {
        return not_fetched(&message!(audit_endless_redirects));
    }
    if survey.has_read_a_page() || survey.is_behind_password() {
        return None;
    }
    let is_error =
        |page: &&Page| matches!(page.answer, Answer::Denied { .. } | Answer::Error { .. });
    let failing = survey.pages.audited().find(is_error)?;
    let message =
        message!(audit_no_page_read, url = in_full(&failing.url), cause = failing.cause());
    Some(Failure::OnlyErrors(message))
}
