//! Finds lines whose key belongs in a page's robots meta tag, such as `Noindex: /thanks/`.

use kapu_messages::{code, message};

use crate::document::Line;
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "noindex-directive",
    severity: Severity::Error,
    is_default: true,
    fix: None,
    summary: message!(noindex_directive_summary),
    explanation: message!(noindex_directive_explanation),
    bad: "User-agent: *\nNoindex: /thanks/",
    good: "User-agent: *\n# /thanks/ has <meta name=\"robots\" content=\"noindex\">\nDisallow:",
    check,
};

fn check(file: &Context<'_>) -> Vec<Violation> {
    file.lines.iter().filter(|line| line.is_meta_directive()).map(describe).collect()
}

fn describe(line: &Line<'_>) -> Violation {
    let directive = line.key_text.to_ascii_lowercase().replace('-', "");
    let tag = code(format!(r#"<meta name="robots" content="{directive}">"#));
    let header = code(format!("X-Robots-Tag: {directive}"));
    let message = message!(noindex_directive_finding, word = code(&line.key_text));
    Violation::on_line(line, message, message!(noindex_directive_help, tag, header))
}
