use std::collections::HashSet;

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "path-case",
    severity: Severity::Note,
    is_default: false,
    fix: "",
    summary: "A path is blocked with capitals, but not without",
    explanation: "Rules are case-sensitive. If the server is not, as is usual on Windows, the \
        same page can be crawled under another spelling.",
    bad: "User-agent: *\nDisallow: /Admin/",
    good: "User-agent: *\nDisallow: /Admin/\nDisallow: /admin/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let mut reported = HashSet::new();
    for policy in file.audiences() {
        let rules = policy
            .groups()
            .flat_map(|group| group.rules())
            .filter_map(|rule| file.line(rule.line()));
        for line in rules.filter(|line| {
            line.is(Key::Disallow) && line.pattern().is_some() && !line.value.contains('%')
        }) {
            let (url, lower) =
                (sample_url(&line.value), sample_url(&line.value.to_ascii_lowercase()));
            if !policy.is_allowed(&url) && policy.is_allowed(&lower) && reported.insert(line.number)
            {
                report
                    .value(
                        line,
                        format!("{} is blocked, but {} is not", quoted(&url), quoted(&lower)),
                    )
                    .help("if the server answers to both, add a rule for each spelling");
            }
        }
    }
}
