//! Finds a file that is saved as UTF-16, or else rules with bytes that are not UTF-8.

use kapu_messages::message;

use crate::document::{Line, is_utf16};
use crate::lint::context::Context;
use crate::lint::fix::{Fix, Safety};
use crate::lint::rule::{FixKind, Rule};
use crate::lint::severity::Severity;
use crate::lint::violation::{Advice, Violation};

pub static RULE: Rule = Rule {
    name: "bad-encoding",
    severity: Severity::Error,
    is_default: true,
    fix: Some(FixKind::Unsafe),
    summary: message!(bad_encoding_summary),
    explanation: message!(bad_encoding_explanation),
    bad: "User-agent: *\nDisallow: /caf<0xE9>/",
    good: "User-agent: *\nDisallow: /café/",
    check,
};

/// In Latin-1, the accented letters start here.
const FIRST_LATIN_1_LETTER: u8 = 0xC0;

fn check(file: &Context<'_>) -> Vec<Violation> {
    if is_utf16(file.saved_bytes) {
        let violation =
            Violation::on_file(message!(bad_encoding_utf16), message!(bad_encoding_help_save));
        // It needs no edits: the fixer converts the whole file before it looks at any line.
        return vec![violation.with_fix(Fix::new(Safety::Unsafe, []))];
    }
    file.legible_rules().filter_map(|line| check_rule(file, line)).collect()
}

fn check_rule(file: &Context<'_>, line: &Line<'_>) -> Option<Violation> {
    let bytes = &file.text[line.value_span.clone()];
    if bytes.is_ascii() || str::from_utf8(bytes).is_ok() {
        return None;
    }
    let advice = if looks_like_latin_1(bytes) {
        // Each byte of Latin-1 is the code point of the same number.
        let value: String = bytes.iter().copied().map(char::from).collect();
        Advice::new_value(line, &value)
    } else {
        message!(bad_encoding_help_retype).into()
    };
    Some(Violation::on_value(line, message!(bad_encoding_rule), advice))
}

/// Western text has lone accented letters. Three in a row point to another encoding.
fn looks_like_latin_1(bytes: &[u8]) -> bool {
    let has_only_letters =
        bytes.iter().all(|&byte| byte.is_ascii() || byte >= FIRST_LATIN_1_LETTER);
    let has_three_in_a_row =
        bytes.array_windows::<3>().any(|run| run.iter().all(|byte| !byte.is_ascii()));
    has_only_letters && !has_three_in_a_row
}
