//! Finds lines whose key is near a known one, but not spelt as the strictest crawler needs it.

use kapu::syntax::Leniency;
use kapu_messages::{code, message};

use super::missing_colon;
use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::fix::{Fix, Safety};
use crate::lint::rule::{FixKind, Rule};
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;
use crate::text_edit::Edit;

pub static RULE: Rule = Rule {
    name: "misspelled-directive",
    severity: Severity::Error,
    is_default: true,
    fix: Some(FixKind::SafeIfForgiven),
    summary: message!(misspelled_directive_summary),
    explanation: message!(misspelled_directive_explanation),
    bad: "User-agent: *\nDissalow: /admin/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

/// `DisallowAITraining` is no slip of the hand, and a fix must not turn it into `Disallow`.
const MAX_EXTRA_LETTERS: usize = 3;

fn check(file: &Context<'_>) -> Vec<Violation> {
    file.lines.iter().filter_map(check_line).collect()
}

fn check_line(line: &Line<'_>) -> Option<Violation> {
    let right_spelling = line.meant_key?.name();
    if line.has_exact_key() || line.is_garbled() || missing_colon::lacks_colon(line) {
        return None;
    }
    let word = code(&line.key_text);
    let message = match line.key {
        Some(key) => message!(misspelled_directive_forgiven, word, key = code(key.name())),
        None => message!(misspelled_directive_skipped, word),
    };
    if line.key_text.len() > right_spelling.len() + MAX_EXTRA_LETTERS {
        let help = message!(misspelled_directive_help_if_meant, key = code(right_spelling));
        return Some(Violation::on_key(line, message, help));
    }
    let help = message!(lint_help_write, text = code(right_spelling));
    let is_forgiven = line.needs == Leniency::TYPO;
    let safety = if is_forgiven { Safety::Safe } else { Safety::Unsafe };
    let fix = Fix::new(safety, [Edit::replace(line.key_span.clone(), right_spelling)]);
    Some(Violation::on_key(line, message, help).with_fix(fix))
}
