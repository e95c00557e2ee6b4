//! Finds patterns with a space or tab, and tells several paths from one path with a space in it.

use kapu_messages::{code, message};

use crate::document::{Line, has_lost_bytes};
use crate::lint::context::Context;
use crate::lint::fix::{Fix, Safety};
use crate::lint::rule::{FixKind, Rule};
use crate::lint::sample_url::sample_url;
use crate::lint::severity::Severity;
use crate::lint::violation::{Advice, Violation};

pub static RULE: Rule = Rule {
    name: "space-in-path",
    severity: Severity::Error,
    is_default: true,
    fix: Some(FixKind::Unsafe),
    summary: message!(space_in_path_summary),
    explanation: message!(space_in_path_explanation),
    bad: "User-agent: *\nDisallow: /a /b\nDisallow: /my file",
    good: "User-agent: *\nDisallow: /a\nDisallow: /b\nDisallow: /my%20file",
    check,
};

fn check(file: &Context<'_>) -> Vec<Violation> {
    file.legible_rules().filter_map(|line| check_rule(line, file.newline)).collect()
}

fn check_rule(line: &Line<'_>, newline: &str) -> Option<Violation> {
    let pattern = line.pattern()?;
    if !pattern.contains([' ', '\t']) {
        return None;
    }
    let words: Vec<_> = pattern.split_ascii_whitespace().collect();
    if words.iter().all(|word| is_path(word)) && !has_lost_bytes(pattern) {
        Some(several_paths(line, &words, newline))
    } else {
        Some(unescaped_space(line, &words))
    }
}

fn is_path(word: &str) -> bool {
    word.starts_with(['/', '*']) && !is_stray(word)
}

/// A lone sign as in `/tmp/ *`, or the start of a remark as in `/a // old`.
fn is_stray(word: &str) -> bool {
    !word.contains(char::is_alphanumeric) || word.starts_with("//")
}

fn several_paths(line: &Line<'_>, words: &[&str], newline: &str) -> Violation {
    let paths: Vec<_> = words.iter().map(|word| word.trim_end_matches([',', ';'])).collect();
    let message = message!(space_in_path_several_paths, url = code(sample_url(paths[0])));
    let one_to_a_line = line.replace_value_with_several(&paths, newline);
    Violation::on_value(line, message, message!(space_in_path_help_several_paths))
        .with_fix(Fix::new(Safety::Unsafe, [one_to_a_line]))
}

fn unescaped_space(line: &Line<'_>, words: &[&str]) -> Violation {
    let escaped = line.value.replace(' ', "%20").replace('\t', "%09");
    let message = message!(space_in_path_unescaped, url = code(sample_url(&escaped)));
    // File names do have lone dashes, as in `/Report - 2020.pdf`.
    let is_one_name = words.iter().all(|&word| word == "-" || !is_stray(word));
    let advice = if is_one_name {
        Advice::new_value(line, &escaped)
    } else {
        message!(space_in_path_help_remove).into()
    };
    Violation::on_value(line, message, advice)
}
