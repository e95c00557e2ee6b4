use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "truncated-agent",
    severity: Severity::Note,
    is_default: true,
    fix: "",
    summary: "A name that Google cuts down to another crawler's",
    explanation: "Google's matcher, which other crawlers use too, reads a name only up to its \
        first space, digit or dot. kapu reports this only where what is left is a known crawler, \
        or another name in the file.",
    bad: "User-agent: Googlebot Images\nDisallow: /",
    good: "User-agent: Googlebot-Image\nDisallow: /",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.lines_with(Key::UserAgent) {
        let (name, token) = (line.agent_name(), token_for_google(line.agent_name()));
        let rest = &name[token.len()..];
        let is_another_name = !token.is_empty()
            && rest.contains(char::is_alphabetic)
            && !rest.trim_start().starts_with([',', '(', ';']);
        if is_another_name && Crawler::find(token).map_or_else(|| file.names(token), may_cut_names)
        {
            report
                .value(line, format!("Google's matcher reads this name as {}, so the group applies to that crawler", quoted(token)))
                .help("use the crawler's exact token");
        }
    }
}

/// Bing and Yandex are known to compare the whole name.
fn may_cut_names(crawler: &Crawler) -> bool {
    !matches!(crawler.profile(), Profile::Bing | Profile::Yandex)
}
