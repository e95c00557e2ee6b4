use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "unknown-directive",
    severity: Severity::Note,
    is_default: true,
    fix: "",
    summary: "A key that is neither standard nor a known extension",
    explanation: "The file is still valid, but the major crawlers skip the line. That includes \
        Host, which Yandex dropped in 2018.",
    bad: "User-agent: *\nDisallow:\nRevisit-after: 7 days",
    good: "User-agent: *\nDisallow:",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in &file.lines {
        if line.is(Key::Host) && line.is_legible {
            report
                .span(
                    line,
                    line.word_span.clone(),
                    "Host was only ever read by Yandex, which dropped it in 2018",
                )
                .help("redirect other hosts to the main one with status 301");
        } else if applies(line) && !line.is_garbled() {
            report
                .span(
                    line,
                    line.word_span.clone(),
                    format!(
                        "the major crawlers do not know {}, and skip this line",
                        quoted(&line.word)
                    ),
                )
                .help("delete it, unless you know of a crawler that reads it");
        }
    }
}

pub(super) fn applies(line: &Line<'_>) -> bool {
    line.key.is_none()
        && line.meant.is_none()
        && line.needs == Leniency::NONE
        && line.word.starts_with(|c: char| c.is_ascii_alphabetic())
        && line.word.bytes().all(|byte| byte.is_ascii_alphanumeric() || matches!(byte, b'-' | b'_'))
        && !line.value.starts_with("//")
        && !line.is_meta_directive()
}
