//! What an audit comes to, in a word and in a sentence.

use kapu_author::lint::Severity;
use kapu_messages::{Argument, Message, message};
use serde::Serialize;

use super::finding::AuditFinding;
use crate::arguments::in_full;
use crate::survey::{Content, Page, PageId, Standing, Survey};

/// What an audit comes to. It gets the first that holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The crawler can index nothing, and the site is not meant for staging.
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
        let has_seen_all =
            survey.has_seen_all() && !survey.sitemaps.has_gaps && !is_mostly_blocked(survey);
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

fn is_mostly_blocked(survey: &Survey<'_>) -> bool {
    let blocked = survey.pages.audited().filter(|page| !page.is_allowed()).count();
    !survey.options.scope.is_staging() && blocked * 2 > survey.pages.audited().count()
}

fn is_closed(survey: &Survey<'_>) -> bool {
    if !survey.options.scope.is_site() {
        return !matches!(survey.standing_of_start(), Standing::Indexable | Standing::Unread);
    }
    let has = |standing| survey.pages.audited().any(|page| page.standing() == standing);
    let is_kept_out =
        has(Standing::Blocked) || has(Standing::Noindex) || has(Standing::Canonicalised);
    let may_be_open = has(Standing::Indexable) || survey.pages.audited().any(Page::is_unjudged);
    is_kept_out && !may_be_open && !survey.options.scope.is_staging()
}
