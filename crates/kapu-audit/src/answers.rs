//! Says what the crawler may do with one page, and what decides.

use kapu::tags::{Directive, Statement};
use kapu_messages::{Message, count, message, value};
use strum::IntoStaticStr;

use crate::page::Page;

/// Something that a crawler may want to do with a page.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "lowercase")]
pub enum Question {
    /// Request it.
    Fetch,
    /// Show it in search.
    Index,
    /// Follow its links.
    Follow,
    /// Load all its styles, scripts and images.
    Render,
    /// No question of its own: the answer lists a further directive, such as `nosnippet`.
    Also,
}

/// The answer to a [`Question`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PageAnswer {
    /// What is asked.
    pub question: Question,
    /// `None` if the page was not read.
    pub is_yes: Option<bool>,
    /// The line, tag or header that decides.
    pub reason: Message,
}

/// The questions that apply to `page`, with their answers. A redirect can only be fetched.
pub fn answers_for(page: &Page) -> Vec<PageAnswer> {
    let mut answers = vec![may_fetch(page)];
    if page.redirect.is_some() {
        return answers;
    }
    answers.push(may_index(page));
    answers.push(may_follow(page));
    if page.was_read() {
        answers.push(may_render(page));
    }
    for statement in &page.statements {
        if !matches!(statement.directive(), Directive::NoIndex | Directive::NoFollow) {
            let reason = cite(statement);
            answers.push(PageAnswer { question: Question::Also, is_yes: Some(true), reason });
        }
    }
    answers
}

fn may_fetch(page: &Page) -> PageAnswer {
    let reason = match &page.blocked_by {
        Some(obstacle) => message!(audit_reason_blocked, obstacle),
        None => message!(audit_reason_allowed, outcome = fetch_outcome(page)),
    };
    PageAnswer { question: Question::Fetch, is_yes: Some(page.allowed), reason }
}

fn may_index(page: &Page) -> PageAnswer {
    let reason = deciding_statement(page, |directive| {
        matches!(directive, Directive::NoIndex | Directive::UnavailableAfter(_))
    });
    PageAnswer { question: Question::Index, is_yes: page.indexable, reason }
}

fn may_follow(page: &Page) -> PageAnswer {
    let reason = deciding_statement(page, |directive| directive == Directive::NoFollow);
    PageAnswer { question: Question::Follow, is_yes: page.follow, reason }
}

fn may_render(page: &Page) -> PageAnswer {
    let blocked = page.assets.iter().filter(|asset| asset.allowed == Some(false)).count();
    let reason = message!(audit_reason_assets, blocked, total = count(page.assets.len()));
    PageAnswer { question: Question::Render, is_yes: Some(blocked == 0), reason }
}

/// Quotes the first tag or header for whose directive `decides` is true. If there is none, says
/// that nothing forbids it, or why the page was not read.
fn deciding_statement(page: &Page, decides: impl Fn(Directive) -> bool) -> Message {
    if !page.was_read() {
        return fetch_outcome(page);
    }
    match page.statements.iter().find(|statement| decides(statement.directive())) {
        Some(statement) => cite(statement),
        None => message!(audit_reason_not_forbidden),
    }
}

fn cite(statement: &Statement) -> Message {
    message!(audit_reason_statement, statement = value(statement))
}

fn fetch_outcome(page: &Page) -> Message {
    match (page.status, &page.error) {
        (Some(status), _) => message!(audit_http_status, status),
        (None, Some(error)) => error.clone(),
        (None, None) => message!(audit_reason_not_read),
    }
}
