use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "misplaced-dollar",
    severity: Severity::Warning,
    is_default: true,
    fix: "unsafe",
    summary: "A `$` that is not at the end of its rule",
    explanation: "`$` means the end of the URL only as the last character. Anywhere else it is a \
        plain dollar sign, which few URLs have.",
    bad: "User-agent: *\nDisallow: /$*.jpg",
    good: "User-agent: *\nDisallow: /*.jpg$",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.rules() {
        let Some(pattern) = line.pattern() else { continue };
        // Before a letter or a brace it is probably meant literally, as in `/$File` or `/${id}`.
        let is_misplaced =
            |&(at, _): &(usize, _)| pattern[at + 1..].starts_with(['*', '.', '/', '?']);
        let Some((at, _)) = pattern.match_indices('$').find(is_misplaced) else { continue };
        let (before, after) = (&pattern[..at], &pattern[at + 1..]);
        if before.ends_with('*') && after.starts_with('*') {
            continue;
        }
        let start = line.locate(&line.value_span, at);
        let finding = report.span(
            line,
            start..start + 1,
            "`$` ends a URL only as the last character; here the rule needs a real dollar sign",
        );
        finding.rewrite(line, &format!("{before}{}$", after.trim_end_matches(['*', '$'])));
    }
}
