use super::prelude::*;
use crate::document::joined_directives;

pub(super) const RULE: Rule = Rule {
    name: "joined-directives",
    severity: Severity::Error,
    is_default: true,
    fix: "unsafe",
    summary: "Several directives on one line",
    explanation: "A crawler reads one directive from each line, and takes the rest for part of \
        its value. This happens when a file is pasted through a form that drops line breaks.",
    bad: "User-agent: * Disallow: /admin/",
    good: "User-agent: *\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.lines.iter().filter(|line| !line.is_legible) {
        let starts = joined_directives(line);
        let Some(&second) = starts.first() else { continue };
        let offset = line.content_span.start;
        let lost = quoted(
            line.content[second..starts.get(1).copied().unwrap_or(line.content.len())].trim_end(),
        );
        let finding = report
            .span(
                line,
                line.locate(&line.content_span, second)..line.content_span.end,
                format!("crawlers read one directive a line, so they never see {lost}"),
            )
            .help("start a new line for each directive");
        if line.content.len() == line.content_span.len() {
            let gap_before =
                |start: usize| offset + without_break(&line.content[..start]).len()..offset + start;
            finding.fix(Safety::Unsafe, || {
                starts
                    .iter()
                    .map(|&start| Splice::replace(gap_before(start), file.newline))
                    .chain([Splice::delete(gap_before(line.content.len()))])
            });
        }
    }
}

/// A line break that a program failed to make often survives as `\n` or `<br>`.
fn without_break(text: &str) -> &str {
    ["\\n", "\\r", "<br>", "<br/>", "<br />"]
        .iter()
        .fold(text.trim_end(), |text, mark| text.trim_end_matches(mark).trim_end())
}
