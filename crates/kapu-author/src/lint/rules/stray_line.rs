//! Finds lines with text that is no directive, known or unknown, and says what it looks like.

use kapu_messages::message;

use super::unknown_directive;
use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "stray-line",
    severity: Severity::Error,
    is_default: true,
    fix: None,
    summary: message!(stray_line_summary),
    explanation: message!(stray_line_explanation),
    bad: "User-agent: *\nDisallow:\n/admin/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>) -> Vec<Violation> {
    file.lines.iter().filter(|line| is_stray(line)).map(describe).collect()
}

fn is_stray(line: &Line<'_>) -> bool {
    if line.content.is_empty() || line.meant_key.is_some() {
        return false;
    }
    let has_another_finding =
        line.is_meta_directive() || unknown_directive::has_unknown_key(line) || line.is_garbled();
    !has_another_finding
}

fn describe(line: &Line<'_>) -> Violation {
    let text = &*line.content;
    let is_url = text.starts_with("http://") || text.starts_with("https://");
    let is_c_style_comment = text.starts_with("//") || text.starts_with("/* ");
    let is_path = text.starts_with('/') && !is_c_style_comment;

    let (message, help) = match line.key {
        Some(key) => {
            (message!(stray_line_remark, key = key.name()), message!(stray_line_help_comment))
        }
        None if is_path => (message!(stray_line_path), message!(stray_line_help_path)),
        None if is_url => (message!(stray_line_url), message!(stray_line_help_url)),
        None => (message!(stray_line_other), message!(stray_line_help_comment)),
    };
    // An HTML comment or a row of dashes asks for nothing, so nothing is lost.
    let is_decoration = text.starts_with("<!--") || (!line.has_words() && !is_path);
    Violation::on_line(line, message, help).only_a_note_if(is_decoration)
}
