//! Says which pages an audit could not judge, or not in full.

use kapu_messages::{Argument, Message, choice, count, message};

use crate::arguments::in_full;
use crate::site::{MEBIBYTE, OutOfReach, ResourceKind};
use crate::survey::{Answer, Blank, Content, Page, Standing, Survey};
use crate::urls::{MAX_URL_BYTES, origin_of};

/// A broken disk or proxy could give one for every page.
const MAX_INTERRUPTIONS_SHOWN: usize = 10;

pub fn notes_on(survey: &Survey<'_>) -> Vec<Message> {
    let mut notes = survey.notes.clone();
    notes.extend(survey.interruptions.iter().take(MAX_INTERRUPTIONS_SHOWN).cloned());
    if survey.interruptions.len() > MAX_INTERRUPTIONS_SHOWN {
        let number = count(survey.interruptions.len() - MAX_INTERRUPTIONS_SHOWN);
        notes.push(message!(audit_note_more_failures, number));
    }
    // A failure on this side has a note of its own.
    if survey.robots.is_out_of_reach && survey.interruptions.is_empty() {
        notes.push(message!(audit_note_robots_outside, url = in_full(&survey.robots.url)));
    }
    notes.extend(on_unread_pages(survey));
    notes.extend(on_pages_seen_in_part(survey));
    notes.extend(on_scripts(survey));
    notes
}

/// How many pages something holds for, and the first of them.
struct Tally<'a> {
    number: Argument,
    url: Argument,
    first: &'a Page,
}

fn tally<'a>(survey: &'a Survey<'_>, holds: impl Fn(&Page) -> bool) -> Option<Tally<'a>> {
    let mut pages = survey.pages.audited().filter(|page| holds(page));
    let first = pages.next()?;
    Some(Tally { number: count(1 + pages.count()), url: in_full(&first.url), first })
}

fn on_unread_pages(survey: &Survey<'_>) -> Vec<Message> {
    let mut notes = Vec::new();
    if !survey.options.fetch_blocked
        && let Some(Tally { number, .. }) = tally(survey, |page| !page.is_allowed())
    {
        notes.push(message!(audit_note_blocked_pages, number));
    }
    if let Some(Tally { number, url, first }) = tally(survey, Page::is_unjudged) {
        notes.push(message!(audit_note_unjudged, number, url, cause = first.cause()));
    }
    let is_outside = |page: &Page| matches!(page.answer, Answer::OutOfReach(OutOfReach::Outside));
    if let Some(Tally { number, url, .. }) = tally(survey, is_outside) {
        notes.push(message!(audit_note_pages_outside, number, url));
    }
    notes
}

fn on_pages_seen_in_part(survey: &Survey<'_>) -> Vec<Message> {
    let mut notes = Vec::new();
    if let Some(home_page) = survey.home_page_without_html() {
        notes.push(message!(audit_note_start_not_html, url = in_full(&home_page.url)));
    }
    let is_cut = |page: &Page| page.content().is_some_and(|content| content.is_cut);
    if let Some(Tally { number, url, .. }) = tally(survey, is_cut) {
        let mebibytes = ResourceKind::Page.max_body_bytes() / MEBIBYTE;
        notes.push(message!(audit_note_pages_cut, number, url, mebibytes));
    }
    let has_overlong_link =
        |page: &Page| page.content().is_some_and(|content| content.has_overlong_link);
    if let Some(Tally { url, .. }) = tally(survey, has_overlong_link) {
        notes.push(message!(audit_note_overlong_links, bytes = count(MAX_URL_BYTES), url));
    }
    let has_too_many_urls =
        |page: &Page| page.content().is_some_and(|content| content.has_too_many_urls);
    if let Some(Tally { url, .. }) = tally(survey, has_too_many_urls) {
        notes.push(message!(audit_note_too_many_urls, url));
    }
    for blank in [Blank::NoBytes, Blank::Bare, Blank::Shell, Blank::AfterScripts] {
        let is_blank = |page: &Page| {
            page.standing() == Standing::Indexable
                && page.content().is_some_and(|content| content.blank == Some(blank))
        };
        if let Some(Tally { number, url, .. }) = tally(survey, is_blank) {
            notes.push(message!(audit_note_blank_pages, number, url, blank = choice(blank.into())));
        }
    }
    let names_other_site = |page: &Page| {
        page.other_canonical().is_some_and(|url| origin_of(url) != origin_of(&page.url))
            && page.answer.redirect().is_none()
    };
    if let Some(Tally { number, url, .. }) = tally(survey, names_other_site) {
        notes.push(message!(audit_note_canonicals_elsewhere, number, url));
    }
    notes
}

fn on_scripts(survey: &Survey<'_>) -> Vec<Message> {
    let mut notes = Vec::new();
    if survey.options.browser.is_none() {
        notes.push(message!(audit_note_scripts_not_run));
    }
    let has_failed = |page: &Page| page.content().and_then(Content::render_failure).is_some();
    if let Some(Tally { number, url, first }) = tally(survey, has_failed)
        && let Some(cause) = first.content().and_then(Content::render_failure)
    {
        notes.push(message!(audit_note_not_rendered, number, url, cause));
    }
    let lacks_files = |page: &Page| {
        page.content().and_then(Content::script_effects).is_some_and(|effects| effects.lacks_files)
    };
    if let Some(Tally { number, url, .. }) = tally(survey, lacks_files) {
        notes.push(message!(audit_note_rendered_without_files, number, url));
    }
    notes
}
