use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "relative-sitemap",
    severity: Severity::Error,
    is_default: true,
    fix: "",
    summary: "A Sitemap that is not a full URL",
    explanation: "The sitemap protocol requires the scheme and host here, and Google ignores a \
        line without them.",
    bad: "Sitemap: /sitemap.xml",
    good: "Sitemap: https://example.com/sitemap.xml",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file
        .lines_with(Key::Sitemap)
        .filter(|line| !line.value.is_empty() && !is_full_url(&line.value))
    {
        let example = match &*line.value {
            value if value.starts_with("//") => format!("https:{value}"),
            value if value.starts_with("www.") => format!("https://{value}"),
            value if value.starts_with('/') => format!("https://example.com{value}"),
            _ => "https://example.com/sitemap.xml".into(),
        };
        report
            .value(
                line,
                "a sitemap must be given as a full URL; search engines may ignore this one",
            )
            .help(format!("include the scheme and your host, as in {}", quoted(&example)));
    }
}

pub(super) fn is_full_url(value: &str) -> bool {
    value.split_once("://").is_some_and(|(scheme, rest)| {
        ["http", "https"].iter().any(|known| scheme.eq_ignore_ascii_case(known))
            && !rest.is_empty()
            && !rest.starts_with('/')
    })
}
