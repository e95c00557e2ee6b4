//! Finds a file without any Sitemap line. A misspelt one counts, as it has a finding of its own.

use kapu::syntax::Key;
use kapu_messages::message;

use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "no-sitemap",
    severity: Severity::Note,
    is_default: false,
    fix: None,
    summary: message!(no_sitemap_summary),
    explanation: message!(no_sitemap_explanation),
    bad: "User-agent: *\nDisallow:",
    good: "User-agent: *\nDisallow:\n\nSitemap: https://example.com/sitemap.xml",
    check,
};

fn check(file: &Context<'_>) -> Vec<Violation> {
    if file.lines.iter().any(|line| line.meant_key == Some(Key::Sitemap)) {
        return Vec::new();
    }
    vec![Violation::on_file(message!(no_sitemap_finding), message!(no_sitemap_help))]
}
