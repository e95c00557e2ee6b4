//! Measures the file, each rule, and the number of rules against the limits of Google and Yandex.

use kapu::Robots;
use kapu::syntax::Lines;
use kapu_messages::message;

use crate::document::{Line, text_of};
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "too-large",
    severity: Severity::Error,
    is_default: true,
    fix: None,
    summary: message!(too_large_summary),
    explanation: message!(too_large_explanation),
    bad: "User-agent: *\n<500 KiB of rules>\nDisallow: /admin/",
    good: "User-agent: *\nDisallow: /admin/\nDisallow: /item/",
    check,
};

const YANDEX_MAX_RULES: usize = 2_048;
const YANDEX_MAX_RULE_CHARACTERS: usize = 1_024;

fn check(file: &Context<'_>) -> Vec<Violation> {
    let mut violations = Vec::new();
    violations.extend(check_file_size(file));
    violations.extend(file.legible_rules().filter_map(check_rule_length));
    violations.extend(check_rule_count(file));
    violations
}

fn check_file_size(file: &Context<'_>) -> Option<Violation> {
    // This is `None` unless the file has a byte past the limit.
    let up_to_first_lost_byte = file.saved_bytes.get(..=Robots::SIZE_LIMIT)?;
    let cut_line = Lines::new(&text_of(up_to_first_lost_byte)).last()?;

    let message = message!(too_large_file, line = cut_line.number);
    let line_start = cut_line.content.start;
    Some(Violation {
        line_number: cut_line.number,
        shown: line_start..line_start,
        marked: line_start..line_start,
        ..Violation::on_file(message, message!(too_large_help_file))
    })
}

fn check_rule_length(line: &Line<'_>) -> Option<Violation> {
    // Bytes are cheaper to count than characters, and never fewer.
    if line.content.len() <= YANDEX_MAX_RULE_CHARACTERS {
        return None;
    }
    let help = message!(too_large_help_rule);
    if line.content_span.end - line.start > Lines::GOOGLE_LIMIT {
        return Some(Violation::on_line(line, message!(too_large_line_for_google), help));
    }
    if line.value.chars().count() > YANDEX_MAX_RULE_CHARACTERS {
        let violation = Violation::on_line(line, message!(too_large_rule_for_yandex), help);
        return Some(violation.with_severity(Severity::Warning));
    }
    None
}

fn check_rule_count(file: &Context<'_>) -> Option<Violation> {
    // Spares most files the building of a policy.
    if file.lines.len() <= YANDEX_MAX_RULES {
        return None;
    }
    let rules = file.rule_lines_of(&file.robots.policy("YandexBot"));
    let one_too_many = rules.get(YANDEX_MAX_RULES)?;
    let help = message!(too_large_help_rule_count);
    let violation = Violation::on_line(one_too_many, message!(too_large_rule_count), help);
    Some(violation.with_severity(Severity::Warning))
}
