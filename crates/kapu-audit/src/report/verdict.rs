//! What an audit comes to, and whether it has seen enough to say so.

use kapu_author::lint::Severity;
use kapu_messages::{Argument, Message, count, message};
use serde::Serialize;

use super::finding::AuditFinding;
use crate::arguments::in_full;
use crate::rules::ALL_RULES;
use crate::site::OutOfReach;
use crate::survey::{Answer, Content, Page, PageId, Standing, Survey};

/// What an audit comes to. It gets the first that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The crawler can index no page, and the site is not meant for staging.
    Closed,
    /// There is an error among the findings.
    Errors,
    /// Too little could be read to call the site sound.
    Undecided,
    /// There is a warning among the findings.
    Warnings,
    /// There are notes at most.
    Sound,
}

/// Why a report says nothing about the site, so that a lack of findings must not count as a pass.
#[derive(Clone, Debug)]
pub enum Failure {
    /// The start page gave no answer, or its redirects do not end.
    StartPageNotFetched(Message),
    /// No page was read, and at least one gave an HTTP error.
    OnlyErrors(Message),
}

impl Verdict {
    pub(crate) fn of(survey: &Survey<'_>, findings: &[AuditFinding], is_in_doubt: bool) -> Self {
        let worst = findings.iter().map(|finding| finding.severity).max();
        match worst {
            _ if is_closed(survey) => Self::Closed,
            Some(Severity::Error) => Self::Errors,
            _ if is_in_doubt => Self::Undecided,
            Some(Severity::Warning) => Self::Warnings,
            _ => Self::Sound,
        }
    }

    /// The verdict as a sentence.
    pub(crate) fn headline(self, survey: &Survey<'_>) -> Message {
        let agent = in_full(survey.options.agent.token());
        if !survey.options.scope.is_site() {
            return headline_for_page(self, survey);
        }
        let has_seen_all = survey.is_complete() && !survey.pages.audited().any(Page::is_unjudged);
        match self {
            Self::Closed => message!(audit_verdict_closed, agent),
            Self::Errors => message!(audit_verdict_errors),
            Self::Undecided => message!(audit_verdict_undecided),
            Self::Warnings => message!(audit_verdict_warnings),
            Self::Sound if !survey.options.selection.turned_off.is_empty() => {
                message!(audit_verdict_sound_by_chosen_rules)
            }
            Self::Sound if !has_seen_all => message!(audit_verdict_sound_in_part),
            Self::Sound if survey.options.scope.is_staging() => {
                message!(audit_verdict_staging_closed, agent)
            }
            Self::Sound => message!(audit_verdict_sound),
        }
    }
}

fn headline_for_page(verdict: Verdict, survey: &Survey<'_>) -> Message {
    let agent = in_full(survey.options.agent.token());
    let page = survey.home_page().unwrap_or(&survey.pages[PageId::START]);
    let (url, cause) = (in_full(&page.url), page.cause());
    match page.standing() {
        Standing::Indexable => headline_for_indexable_page(verdict, page, agent),
        Standing::Unread => message!(audit_verdict_page_unknown, url, cause),
        Standing::Blocked => message!(audit_verdict_page_blocked, agent, url, cause),
        _ => message!(audit_verdict_page_kept_out, agent, url, cause),
    }
}

fn headline_for_indexable_page(verdict: Verdict, page: &Page, agent: Argument) -> Message {
    let url = in_full(&page.url);
    let effects = page.content().and_then(Content::script_effects);
    if let Some(lost) = effects.and_then(|effects| effects.lost_text.as_ref()) {
        return message!(audit_verdict_page_text_lost, agent, url, percent = lost.percent);
    }
    match verdict {
        Verdict::Sound => message!(audit_verdict_page_indexable, agent, url),
        Verdict::Undecided => message!(audit_verdict_page_in_doubt, url),
        Verdict::Closed | Verdict::Errors | Verdict::Warnings => {
            message!(audit_verdict_page_has_faults, agent, url)
        }
    }
}

fn is_closed(survey: &Survey<'_>) -> bool {
    let has = |standing| survey.pages.audited().any(|page| page.standing() == standing);
    let is_kept_out =
        has(Standing::Blocked) || has(Standing::Noindex) || has(Standing::Canonicalised);
    let may_be_open = has(Standing::Indexable) || survey.pages.audited().any(Page::is_unjudged);
    is_kept_out && !may_be_open && !survey.options.scope.is_staging()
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
    if has_read_a_page(survey) || is_behind_password(survey) {
        return None;
    }
    let is_error =
        |page: &&Page| matches!(page.answer, Answer::Denied { .. } | Answer::Error { .. });
    let failing = survey.pages.audited().find(is_error)?;
    let message =
        message!(audit_no_page_read, url = in_full(&failing.url), cause = failing.cause());
    Some(Failure::OnlyErrors(message))
}

/// Why the audit has seen too little to pass the site, if it has.
pub fn doubt_about(survey: &Survey<'_>) -> Option<Message> {
    if !survey.interruptions.is_empty() {
        return Some(message!(audit_doubt_stopped));
    }
    if ALL_RULES.iter().all(|rule| survey.options.selection.is_off(rule.name))
        && is_lint_off(survey)
    {
        return Some(message!(audit_doubt_no_rules));
    }
    if is_behind_password(survey) {
        return None;
    }
    doubt_about_start(survey).or_else(|| doubt_about_pages(survey))
}

fn is_lint_off(survey: &Survey<'_>) -> bool {
    let selection = &survey.options.selection;
    let mut usual_rules = kapu_author::lint::all_rules().iter().filter(|rule| rule.is_default);
    selection.turned_on.is_empty() && usual_rules.all(|rule| selection.is_off(rule.name))
}

/// Without the links of the home page, most of a site may never have been found.
fn doubt_about_start(survey: &Survey<'_>) -> Option<Message> {
    let scope = survey.options.scope;
    if !scope.is_site() {
        return None;
    }
    let home_page = survey.home_page()?;
    if let Some(redirect) = home_page.answer.redirect()
        && home_page.is_allowed()
    {
        return Some(message!(audit_doubt_start_redirects, url = in_full(&redirect.target)));
    }
    match home_page.content() {
        Some(content) if content.is_empty_shell && count_read(survey) == 1 => {
            Some(message!(audit_doubt_empty_shell))
        }
        Some(_) => None,
        None if scope.is_staging() && !home_page.is_allowed() => None,
        // A folder may lack a home page, and all its files are read all the same.
        None if home_page.answer.missing_status().is_some() && has_read_a_page(survey) => None,
        None => Some(message!(audit_doubt_start_unread, cause = home_page.cause())),
    }
}

fn doubt_about_pages(survey: &Survey<'_>) -> Option<Message> {
    let is_in_reach = |page: &&Page| {
        page.is_allowed() && !matches!(page.answer, Answer::OutOfReach(OutOfReach::Outside))
    };
    let is_unseen = |page: &&Page| {
        page.is_unjudged() || page.content().and_then(Content::render_failure).is_some()
    };
    // A redirect shows nothing of a site, so it must not outweigh the pages that failed.
    let is_page = |page: &&Page| page.answer.redirect().is_none();
    let total = survey.pages.audited().filter(is_in_reach).filter(is_page).count();
    let unseen = survey.pages.audited().filter(is_unseen).count();
    if unseen == 0 || unseen * 2 < total {
        return None;
    }
    Some(message!(audit_doubt_unjudged, number = count(unseen), total = count(total)))
}

fn count_read(survey: &Survey<'_>) -> usize {
    survey.pages.audited().filter(|page| page.content().is_some()).count()
}

fn has_read_a_page(survey: &Survey<'_>) -> bool {
    count_read(survey) > 0
}

/// That is the right answer for a staging site, and no lack of one.
fn is_behind_password(survey: &Survey<'_>) -> bool {
    let asks_for_password = |page: &Page| page.answer.status() == Some(401);
    survey.options.scope.is_staging() && survey.home_page().is_some_and(asks_for_password)
}
