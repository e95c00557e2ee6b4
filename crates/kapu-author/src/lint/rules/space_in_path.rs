use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "space-in-path",
    severity: Severity::Error,
    is_default: true,
    fix: "unsafe",
    summary: "A space in a rule",
    explanation: "A line holds one path, and URLs spell a space as `%20`. Google takes the space \
        literally, so the rule matches nothing.",
    bad: "User-agent: *\nDisallow: /a /b\nDisallow: /my file",
    good: "User-agent: *\nDisallow: /a\nDisallow: /b\nDisallow: /my%20file",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.rules().filter(|line| line.pattern().is_some_and(|p| p.contains([' ', '\t'])))
    {
        let words = Vec::from_iter(line.value.split_ascii_whitespace());
        let is_path = |word: &&str| {
            word.contains(char::is_alphanumeric)
                && word.starts_with(['/', '*'])
                && !word.starts_with("//")
        };
        if words.iter().all(is_path) && !line.value.contains(char::REPLACEMENT_CHARACTER) {
            let paths = Vec::from_iter(words.iter().map(|word| word.trim_end_matches([',', ';'])));
            report
                .value(
                    line,
                    format!(
                        "a line holds one path, so this rule does not match {}",
                        quoted(&sample_url(paths[0]))
                    ),
                )
                .help("give each path a line of its own")
                .fix(Safety::Unsafe, || {
                    [line.set_value(paths.join(&format!("{}{}: ", file.newline, line.word)))]
                });
            continue;
        }
        let escaped = line.value.replace(' ', "%20").replace('\t', "%09");
        let finding = report.value(
            line,
            format!(
                "URLs spell a space as %20, so for Google this rule misses {}",
                quoted(&sample_url(&escaped))
            ),
        );
        if words.iter().any(|word| {
            !word.contains(char::is_alphanumeric) && *word != "-" || word.starts_with("//")
        }) {
            finding.help("take the space out or write it as `%20`; a comment starts with `#`");
        } else {
            finding.rewrite(line, &escaped);
        }
    }
}
