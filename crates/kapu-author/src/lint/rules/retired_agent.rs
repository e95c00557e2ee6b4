//! Finds names that the catalogue lists as retired, where the file does not name their successor.

use kapu::Crawler;
use kapu::syntax::Key;
use kapu_messages::{code, message};

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "retired-agent",
    severity: Severity::Note,
    is_default: true,
    fix: None,
    summary: message!(retired_agent_summary),
    explanation: message!(retired_agent_explanation),
    bad: "User-agent: anthropic-ai\nDisallow: /",
    good: "User-agent: anthropic-ai\nUser-agent: ClaudeBot\nDisallow: /",
    check,
};

fn check(file: &Context<'_>) -> Vec<Violation> {
    file.legible_lines(Key::UserAgent).filter_map(|line| check_agent(file, line)).collect()
}

fn check_agent(file: &Context<'_>, line: &Line<'_>) -> Option<Violation> {
    let retired = Crawler::find(line.agent_name())?;
    let successor = retired.successor()?;
    let answers_to_old_name = successor.fallbacks().contains(&retired.token());
    if answers_to_old_name || file.has_agent(successor.token()) {
        return None;
    }
    let operator = successor.operator();
    let message = message!(retired_agent_finding, operator, successor = successor.token());
    let new_line = code(format!("User-agent: {}", successor.token()));
    Some(Violation::on_value(line, message, message!(retired_agent_help, text = new_line)))
}
