//! The header and the meta tag of the TDM Reservation Protocol. TDM is text and data mining.

use super::headers::Headers;
use super::page::Page;
use super::preferences::Preferences;
use super::statement::{Answers, Source, Statement};
use super::warning::WarningKind;

const RESERVATION: &str = "tdm-reservation";
const POLICY: &str = "tdm-policy";

/// The protocol names no uses. Its authors say that it covers training and leaves search alone. For
/// AI input, kapu takes a reservation as a refusal, but its absence as no permission.
const RESERVED: Answers = Answers { training: Some(false), ai_input: Some(false), search: None };
const NOT_RESERVED: Answers = Answers { training: Some(true), ai_input: None, search: None };

const OUTSIDE_HEAD: &str = "is not in the head of an HTML page, so it does not count";

/// By the spec's "Processing priority", each value of a tag replaces that of the header, and a
/// missing value replaces nothing.
pub(super) fn read(found: &mut Preferences, headers: &Headers, page: &Page) {
    let mut statements = header_reservations(found, headers);
    let tags = tag_reservations(found, page);
    for statement in &mut statements {
        statement.applies = tags.is_empty();
    }
    statements.extend(tags);

    let header_policy = header_policy(found, headers);
    let policy = tag_policy(found, page).or(header_policy);
    // Where rights are not reserved, a policy is not to be processed.
    let mut applying = statements.iter().filter(|statement| statement.applies);
    if statements.is_empty() || applying.any(|statement| statement.answers == RESERVED) {
        found.tdm_policy = policy;
    }
    found.statements.extend(statements);
}

fn header_reservations(found: &mut Preferences, headers: &Headers) -> Vec<Statement> {
    let mut statements = Vec::new();
    // A client or a proxy may have joined two lines, as in `1, 1`.
    for value in headers.values(RESERVATION).flat_map(|line| line.split(',')).map(str::trim) {
        let text = format!("{RESERVATION}: {value}");
        if let Some(answers) = reservation(found, &text, value) {
            statements.push(Statement::new(Source::TdmrepHeader, &text, answers));
        }
    }
    statements
}

fn tag_reservations(found: &mut Preferences, page: &Page) -> Vec<Statement> {
    let mut statements = Vec::new();
    for meta in page.named_metas().filter(|meta| meta.name == RESERVATION) {
        let text = meta.text();
        let Some(answers) = reservation(found, &text, &meta.content) else { continue };
        if meta.is_in_head || answers == RESERVED {
            statements.push(Statement::new(Source::TdmrepTag, &text, answers));
        } else {
            found.warn_of(WarningKind::Ignored, &text, OUTSIDE_HEAD);
        }
    }
    statements
}

fn reservation(found: &mut Preferences, text: &str, value: &str) -> Option<Answers> {
    match value {
        "1" => Some(RESERVED),
        "0" => Some(NOT_RESERVED),
        _ => {
            found.warn_of(WarningKind::Malformed, text, "is neither 1 nor 0, so it does not count");
            None
        }
    }
}

fn header_policy(found: &mut Preferences, headers: &Headers) -> Option<String> {
    let mut policy = None;
    // A URL may have a comma, but no space.
    for url in headers.values(POLICY).flat_map(|line| line.split(", ")) {
        keep_first_policy(found, &mut policy, &format!("{POLICY}: {url}"), url);
    }
    policy
}

fn tag_policy(found: &mut Preferences, page: &Page) -> Option<String> {
    let mut policy = None;
    for meta in page.named_metas().filter(|meta| meta.name == POLICY) {
        if meta.is_in_head {
            keep_first_policy(found, &mut policy, &meta.text(), &meta.content);
        } else {
            found.warn_of(WarningKind::Ignored, &meta.text(), OUTSIDE_HEAD);
        }
    }
    policy
}

fn keep_first_policy(found: &mut Preferences, policy: &mut Option<String>, text: &str, url: &str) {
    if url.is_empty() || url.contains(|c: char| c.is_whitespace() || c.is_control()) {
        found.warn_of(WarningKind::Malformed, text, "is no URL, so it does not count");
    } else if policy.is_none() {
        *policy = Some(url.to_owned());
    } else if policy.as_deref() != Some(url) {
        found.warn_of(WarningKind::Ignored, text, "follows another policy, so it does not count");
    }
}
