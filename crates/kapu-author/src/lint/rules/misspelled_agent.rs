use std::collections::HashMap;
use std::sync::LazyLock;

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "misspelled-agent",
    severity: Severity::Warning,
    is_default: true,
    fix: "unsafe",
    summary: "A name that is nearly a known crawler's, or a list of names",
    explanation: "A crawler obeys a group only if the name is exactly its token, and each name \
        needs its own line. An unknown name alone is no finding, and neither is a variant beside \
        the right name.",
    bad: "User-agent: Google-Bot\nDisallow: /beta/",
    good: "User-agent: Googlebot\nDisallow: /beta/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.lines_with(Key::UserAgent) {
        let name = line.agent_name();
        if name == "*" || (Crawler::find(name).is_some() && !line.value.contains(',')) {
            continue;
        }
        let listed = listed_names(&line.value);
        if let Some(missed) =
            listed.iter().skip(1).find(|name| Crawler::find(name).is_some() && !file.names(name))
        {
            report
                .value(
                    line,
                    format!(
                        "a User-agent line holds one name, so {missed} does not obey this group"
                    ),
                )
                .help("give each name a User-agent line of its own")
                .fix(Safety::Unsafe, || {
                    [line.set_value(listed.join(&format!("{}{}: ", file.newline, line.word)))]
                });
        } else if let Some(token) =
            meant_crawler(line).map(Crawler::token).filter(|token| !file.names(token))
        {
            report
                .value(
                    line,
                    format!("{token} does not answer to this name, so it ignores this group"),
                )
                .rewrite(line, token);
        }
    }
}

fn listed_names(value: &str) -> Vec<&str> {
    let names = Vec::from_iter(value.split([',', ';', '|', ' ']).filter(|name| !name.is_empty()));
    let is_list = !value.contains(['(', char::REPLACEMENT_CHARACTER])
        && (value.contains([',', ';', '|'])
            || names.iter().all(|name| Crawler::find(name).is_some()));
    let separators: &[char] =
        if value.contains([',', ';', '|']) { &[',', ';', '|'] } else { &[' '] };
    value.split(separators).map(str::trim).filter(|name| is_list && !name.is_empty()).collect()
}

fn meant_crawler(line: &Line<'_>) -> Option<&'static Crawler> {
    const OFTEN_MISTYPED: [&str; 9] = [
        "googlebot",
        "googlebotimage",
        "googlebotnews",
        "googleextended",
        "mediapartnersgoogle",
        "bingbot",
        "baiduspider",
        "claudebot",
        "gptbot",
    ];
    static BY_LETTERS: LazyLock<HashMap<String, &Crawler>> = LazyLock::new(|| {
        Crawler::all().iter().map(|crawler| (letters(crawler.token()), crawler)).collect()
    });

    if line.value.starts_with("Mozilla/") {
        return Agent::new(&line.value).crawler();
    }
    // Google's matcher cuts `Googlebot*` down to the right name.
    let name = line.agent_name().trim_end_matches('*');
    let typed = letters(name);
    let is_one_slip_from = |known: &&str| {
        known.len().abs_diff(typed.len()) <= 1
            && known.get(..2) == typed.get(..2)
            && strsim::osa_distance(known, &typed) == 1
    };
    let meant = match &*typed {
        _ if Crawler::find(name).is_some() => return None,
        "google" => "googlebot",
        "bing" => "bingbot",
        typed => OFTEN_MISTYPED.into_iter().find(is_one_slip_from).unwrap_or(typed),
    };
    BY_LETTERS.get(meant).copied()
}

fn letters(name: &str) -> String {
    name.chars().filter(|c| c.is_alphanumeric()).map(|c| c.to_ascii_lowercase()).collect()
}
