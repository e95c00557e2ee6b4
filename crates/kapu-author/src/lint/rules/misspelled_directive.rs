use super::missing_colon;
use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "misspelled-directive",
    severity: Severity::Error,
    is_default: true,
    fix: "safe if Google forgives it",
    summary: "A key that is spelt wrongly",
    explanation: "Google forgives a few misspellings, such as `Disalow` and `User agent`. Yandex \
        forgives none, and Bing does not say. A line that a crawler skips does nothing, and a \
        skipped User-agent line hands its rules to the group above.",
    bad: "User-agent: *\nDissalow: /admin/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in &file.lines {
        let Some(meant) = line.meant else { continue };
        let is_right = line.key.is_some() && line.needs == Leniency::NONE;
        if is_right || line.is_garbled() || missing_colon::applies(line) {
            continue;
        }
        let (word, name) = (quoted(&line.word), meant.name());
        let is_forgiven = line.needs == Leniency::TYPO;
        let message = match line.key {
            Some(key) => format!(
                "Google reads {word} as `{}`, but Yandex skips the line, and other crawlers may",
                key.name()
            ),
            None => format!("no crawler knows {word}, so this line is skipped"),
        };
        let finding =
            report.span(line, line.word_span.clone(), message).help(format!("write `{name}`"));
        // `DisallowAITraining` is no slip of the hand, and must not become `Disallow`.
        if line.word.len() <= name.len() + 3 {
            let safety = if is_forgiven { Safety::Safe } else { Safety::Unsafe };
            finding.fix(safety, || [Splice::replace(line.word_span.clone(), name)]);
        } else {
            finding.help(format!("write `{name}` if you mean that, or else delete the line"));
        }
    }
}
