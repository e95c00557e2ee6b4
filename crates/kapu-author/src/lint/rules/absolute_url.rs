use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "absolute-url",
    severity: Severity::Error,
    is_default: true,
    fix: "unsafe",
    summary: "A rule with a scheme or host",
    explanation: "Rules are matched against the path alone, so one that starts with `https://` \
        matches nothing. Each host needs a robots.txt of its own.",
    bad: "User-agent: *\nDisallow: https://example.com/private/",
    good: "User-agent: *\nDisallow: /private/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.rules() {
        let Some(path) = path_of(&line.value) else { continue };
        let effect = if line.is(Key::Allow) { "allows" } else { "blocks" };
        let finding = report.value(
            line,
            format!("rules match only the path of a URL, so this one {effect} nothing"),
        );
        match path {
            // Most likely another host was meant, and `/` would close this one.
            "" | "/" | "/*" => {
                finding.help("a whole host is ruled by its own robots.txt; delete the line");
            }
            path => finding.rewrite(line, path),
        }
    }
}

pub(super) fn path_of(value: &str) -> Option<&str> {
    let starts =
        |start: &&str| value.get(..start.len()).is_some_and(|s| s.eq_ignore_ascii_case(start));
    let has_domain = || {
        let labels = value.split('/').next().unwrap_or(value).split('.').skip(1);
        labels
            .into_iter()
            .any(|label| matches!(label, "com" | "org" | "net" | "edu" | "gov" | "co"))
    };
    let start = ["http://", "https://", "www."]
        .into_iter()
        .find(starts)
        .or_else(|| has_domain().then_some(""));
    let host = &value[start.filter(|_| !value.starts_with('*'))?.len()..];
    Some(host.find('/').map_or("", |slash| &host[slash..]))
}
