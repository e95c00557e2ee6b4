use super::prelude::*;
use crate::document::hidden_characters;

pub(super) const RULE: Rule = Rule {
    name: "invisible-character",
    severity: Severity::Error,
    is_default: true,
    fix: "unsafe",
    summary: "A character that looks like nothing, or like another",
    explanation: "Text pasted from a page or a word processor brings no-break spaces, zero-width \
        spaces, curly quotes and the like. The line looks right, but crawlers do not recognise \
        its key, or match its path with no URL. Comments may hold anything.",
    bad: "User-agent: *\nDisallow:<U+00A0>/admin/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.lines.iter().filter(|line| !line.is_legible) {
        let hidden = Vec::from_iter(hidden_characters(line));
        let Some(first) = hidden.first() else { continue };
        let mut clean = line.content.to_string();
        for found in hidden.iter().rev().take(1_000) {
            clean.replace_range(found.at..found.at + found.character.len_utf8(), found.replacement);
        }
        let clean = clean.trim();
        let (effect, help) = match line.meant {
            Some(_) => {
                ("crawlers do not read it as you see it", format!("write {}", quoted(clean)))
            }
            None => ("crawlers skip the line anyway", "delete the character".into()),
        };
        let start = line.locate(&line.content_span, first.at);
        let message = format!(
            "this line has {} (U+{:04X}): {effect}",
            first.name,
            u32::from(first.character)
        );
        let finding =
            report.span(line, start..start + first.character.len_utf8(), message).help(help);
        if !clean.contains(char::REPLACEMENT_CHARACTER) {
            let finding = finding.lower_if(clean.is_empty(), Severity::Note);
            finding.fix(Safety::Unsafe, || [Splice::replace(line.content_span.clone(), clean)]);
        }
    }
}
