//! What becomes of a page in search, in one word, and why.

use kapu_messages::{Message, choice, message};
use serde::{Deserialize, Serialize};
use strum::{IntoStaticStr, VariantArray};

use super::answer::{Answer, Content, NotFound, Redirect, RedirectMeans};
use super::page::Page;
use crate::arguments::in_full;
use crate::site::OutOfReach;

/// What becomes of a page in search. Reports list the variants in this order; of those that hold
/// for a page, it gets the last.
#[derive(
    Clone,
    Copy,
    Debug,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    IntoStaticStr,
    VariantArray,
    Serialize,
    Deserialize,
)]
#[strum(serialize_all = "kebab-case")]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    /// Nothing keeps it out of search.
    Indexable,
    /// It names another URL to be indexed in its place.
    Canonicalised,
    /// It gives a 200, but is the site's page for a missing URL.
    #[strum(serialize = "soft-404")]
    #[serde(rename = "soft-404")]
    Soft404,
    /// It asks to stay out of search.
    Noindex,
    /// It leads to another URL, by its status, a refresh or a script.
    Redirect,
    /// It gives an HTTP error, no answer, or redirects without end.
    Error,
    /// kapu did not get to see it.
    Unread,
    /// robots.txt blocks it.
    Blocked,
}

impl Page {
    pub fn standing(&self) -> Standing {
        if !self.is_allowed() {
            return Standing::Blocked;
        }
        match &self.answer {
            Answer::NotAsked | Answer::OutOfReach(_) | Answer::Denied { .. } => Standing::Unread,
            Answer::Failed(_) | Answer::Error { .. } => Standing::Error,
            _ if self.has_endless_redirects => Standing::Error,
            Answer::Redirect { .. } => Standing::Redirect,
            Answer::Content(content) if content.redirect.is_some() => Standing::Redirect,
            Answer::Content(content) if content.noindex.is_some() => Standing::Noindex,
            Answer::Content(content) if content.not_found.is_some() => Standing::Soft404,
            Answer::Content(_) if self.other_canonical().is_some() => Standing::Canonicalised,
            Answer::Content(_) => Standing::Indexable,
        }
    }

    /// What gives it its standing, worded to follow its URL or "which": "answers HTTP 404".
    pub fn cause(&self) -> Message {
        if let Some(obstacle) = &self.blocked_by {
            return message!(audit_cause_blocked, obstacle);
        }
        match &self.answer {
            Answer::OutOfReach(OutOfReach::Outside) => message!(audit_cause_outside),
            Answer::OutOfReach(OutOfReach::Proxied) => message!(audit_cause_proxied),
            Answer::OutOfReach(OutOfReach::LocalFailure) => message!(audit_cause_local_failure),
            Answer::NotAsked | Answer::OutOfReach(OutOfReach::Stopped) => {
                message!(audit_cause_not_reached)
            }
            Answer::Denied { is_challenge: true, .. } => message!(audit_cause_challenge),
            Answer::Denied { status, .. } => message!(audit_cause_denied, status = *status),
            Answer::Failed(cause) => message!(audit_cause_no_answer, cause),
            Answer::Error { status: status @ 300..400 } => {
                message!(audit_cause_no_location, status = *status)
            }
            Answer::Error { status } => message!(audit_cause_status, status = *status),
            _ if self.has_endless_redirects => message!(audit_cause_endless_redirects),
            Answer::Redirect { status, redirect } => cause_of_redirect(*status, redirect),
            Answer::Content(content) => self.cause_in_content(content),
        }
    }

    fn cause_in_content(&self, content: &Content) -> Message {
        if let Some(redirect) = &content.redirect {
            return cause_of_redirect(content.status, redirect);
        }
        if let Some(statement) = &content.noindex {
            if content.script_effects().is_some_and(|effects| effects.adds_noindex) {
                return message!(audit_cause_noindex_by_script, statement = in_full(statement));
            }
            return message!(audit_cause_noindex, statement = in_full(statement));
        }
        match (content.not_found, self.other_canonical()) {
            (Some(NotFound::ErrorPage), _) => message!(audit_cause_error_page),
            (Some(NotFound::NoContent), _) => message!(audit_cause_no_content),
            (Some(NotFound::LikeMadeUpUrl), _) => message!(audit_cause_like_made_up_url),
            (None, Some(canonical)) => message!(audit_cause_canonical, url = in_full(canonical)),
            (None, None) => message!(audit_cause_indexable),
        }
    }
}

fn cause_of_redirect(status: u16, redirect: &Redirect) -> Message {
    let means = choice(match redirect.means {
        RedirectMeans::Status => "status",
        RedirectMeans::Refresh => "refresh",
        RedirectMeans::Script => "script",
    });
    message!(audit_cause_redirect, means, status, url = in_full(&redirect.target))
}
