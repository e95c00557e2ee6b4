//! Finds Host lines, and lines of the form `Word: value` whose word is near no known key.

use kapu::syntax::{Key, Leniency};
use kapu_messages::{code, message};

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "unknown-directive",
    severity: Severity::Note,
    is_default: true,
    fix: None,
    summary: message!(unknown_directive_summary),
    explanation: message!(unknown_directive_explanation),
    bad: "User-agent: *\nDisallow:\nRevisit-after: 7 days",
    good: "User-agent: *\nDisallow:",
    check,
};

fn check(file: &Context<'_>) -> Vec<Violation> {
    file.lines.iter().filter_map(check_line).collect()
}

fn check_line(line: &Line<'_>) -> Option<Violation> {
    if line.is(Key::Host) && line.is_legible {
        let help = message!(unknown_directive_help_host);
        return Some(Violation::on_key(line, message!(unknown_directive_host), help));
    }
    if has_unknown_key(line) && !line.is_garbled() {
        let message = message!(unknown_directive_finding, word = code(&line.key_text));
        return Some(Violation::on_key(line, message, message!(unknown_directive_help)));
    }
    None
}

pub(super) fn has_unknown_key(line: &Line<'_>) -> bool {
    if line.key.is_some() || line.meant_key.is_some() || line.is_meta_directive() {
        return false;
    }
    // With an unknown key, the only thing that a crawler might have to forgive is a missing colon.
    let has_colon = line.needs == Leniency::NONE;
    // In `https://example.com/`, the word before the colon is no key.
    let is_url = line.value.starts_with("//");
    has_colon && !is_url && looks_like_key(&line.key_text)
}

fn looks_like_key(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_alphabetic())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'))
}
