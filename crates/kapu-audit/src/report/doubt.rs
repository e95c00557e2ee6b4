//! Tells when an audit has seen too little to pass a site.

use kapu_messages::{Message, choice, count, message};

use crate::arguments::in_full;
use crate::rules::ALL_RULES;
use crate::site::OutOfReach;
use crate::survey::{Answer, Blank, Content, Page, Survey};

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
    if survey.is_behind_password() {
        return None;
    }
    doubt_about_start(survey)
        .or_else(|| doubt_about_blanks(survey))
        .or_else(|| doubt_about_pages(survey))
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
    let cause = home_page.cause();
    if !home_page.is_allowed() {
        return if scope.is_staging() {
            None
        } else {
            Some(message!(audit_doubt_start_blocked, cause))
        };
    }
    // A folder may lack a home page, and all its files are read all the same.
    let is_only_missing = home_page.answer.missing_status().is_some() && survey.has_read_a_page();
    if home_page.content().is_some() || is_only_missing {
        return None;
    }
    Some(message!(audit_doubt_start_unread, cause))
}

fn doubt_about_blanks(survey: &Survey<'_>) -> Option<Message> {
    let has_followed_a_link = survey.pages.audited().any(|page| !page.links.is_empty());
    let is_site_unseen = survey.options.scope.is_site() && !has_followed_a_link;
    if let Some(home_page) = survey.home_page_without_html() {
        let is_closed_on_purpose =
            survey.options.scope.is_staging() && home_page.noindex().is_some();
        let is_in_doubt = is_site_unseen && !is_closed_on_purpose;
        return is_in_doubt.then(|| message!(audit_doubt_start_not_html));
    }

    let blank = survey.home_page()?.content()?.blank?;
    let is_in_doubt = match blank {
        Blank::NoBytes | Blank::AfterScripts => true,
        // For a single page, the HTML answers the question, and a note says what it lacks.
        Blank::Shell => is_site_unseen,
        Blank::Bare => false,
    };
    is_in_doubt.then(|| message!(audit_doubt_blank, blank = choice(blank.into())))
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
