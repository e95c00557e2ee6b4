use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "regex-syntax",
    severity: Severity::Warning,
    is_default: true,
    fix: "",
    summary: "A regular expression in a rule",
    explanation: "Rules know only `*` and a final `$`. Brackets, backslashes, `^` and `+` match \
        themselves, so the rule misses the URLs that it was written for.",
    bad: "User-agent: *\nDisallow: /page[0-9]+\nDisallow: ^/a\nDisallow: /*\\.php",
    good: "User-agent: *\nDisallow: /page\nDisallow: /a\nDisallow: /*.php",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.rules() {
        let Some((at, text)) = find_syntax(&line.value) else { continue };
        let start = line.locate(&line.value_span, at);
        report
            .span(
                line,
                start..start + text.len(),
                format!(
                    "rules are not regular expressions: crawlers look for {} literally",
                    quoted(text)
                ),
            )
            .help("use `*` for any text and a final `$` for the end; nothing else is special");
    }
}

fn find_syntax(value: &str) -> Option<(usize, &str)> {
    const SIGNS: [&str; 16] = [
        "\\.", "\\?", "\\/", "\\d", "\\w", "[0-9", "[1-9", "[a-z", "[A-Z", "[^", "(.*)", "(.+)",
        "(?", "/.+", "/.*/", "/^",
    ];
    if value.starts_with('^') {
        return Some((0, "^"));
    }
    if !value.contains(['\\', '[', '(', '+', '^']) && !value.contains(".*") {
        return None;
    }
    let alternation = || {
        let (open, close) = (value.find('(')?, value.rfind(')')?);
        value.get(open..=close).filter(|inside| inside.contains('|')).map(|inside| (open, inside))
    };
    // At the root, `/.*` may well be meant for dot files.
    let anything = || {
        value
            .rfind("/.*")
            .filter(|&at| at > 0 && !value[..at].ends_with('*'))
            .map(|at| (at + 1, ".*"))
    };
    SIGNS
        .into_iter()
        .filter_map(|sign| Some((value.find(sign)?, sign)))
        .min()
        .or_else(alternation)
        .or_else(anything)
}
