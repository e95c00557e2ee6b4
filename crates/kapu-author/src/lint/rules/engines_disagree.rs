use kapu::internal::{Alias, compare, matching_rules};

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "engines-disagree",
    severity: Severity::Note,
    is_default: true,
    fix: "",
    summary: "A URL that Google, Bing, Yandex or the RFC read differently",
    explanation: "Engines count a rule's length, read an empty Disallow and compare escapes in \
        their own ways. kapu shows one URL for each engine that parts from Google's reading of \
        the same group.",
    bad: "User-agent: *\nAllow: /page\nDisallow: /page$",
    good: "User-agent: *\nDisallow: /page$",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    let rules = Vec::from_iter(file.lines.iter().filter(|line| line.is_rule()));
    let any = |test: fn(&Line<'_>) -> bool| rules.iter().any(|line| test(line));
    let spelling_matters = any(|line| {
        has_plain_escape(&line.value) || (line.is(Key::Allow) && line.value.contains("/index.htm"))
    });
    let weight_matters = any(|line| line.is(Key::Disallow) && line.value.is_empty())
        && any(|line| line.value.len() < 3 && line.pattern().is_some())
        || any(|line| line.is(Key::Allow)) && any(|line| line.value.contains(['*', '$']));
    let engines = [
        ("Googlebot", Profile::Rfc9309, "a crawler that follows the RFC", spelling_matters),
        ("Bingbot", Profile::Bing, "Bing", spelling_matters),
        ("YandexBot", Profile::Yandex, "Yandex", spelling_matters || weight_matters),
    ];

    let mut reported = Vec::new();
    for (token, profile, engine, _) in
        engines.into_iter().filter(|&(.., might_differ)| might_differ)
    {
        let [google, other] = [Profile::Google, profile]
            .map(|p| file.robots.policy_for(Agent::new(token).with_profile(p)));
        let comparison = compare(&google, &other, &mut Work::new(30_000 + 300 * rules.len()));
        let found = comparison.changes().iter().find_map(|change| {
            let lines = [change.line_before(), change.line_after()].map(|line| file.line(line?));
            // Faulty lines have their own findings, and the RFC's rule for queries is a matter of reading.
            let is_sound = |line: &&Line<'_>| {
                line.is_legible && line.needs == Leniency::NONE && !line.value.contains(' ')
            };
            let is_by_query = matching_rules(&other, change.url())
                .first()
                .is_some_and(|m| m.alias == Some(Alias::QuerySpelling));
            let line = lines.into_iter().flatten().next()?;
            (lines.iter().flatten().all(is_sound) && !is_by_query).then_some((change, line))
        });
        let Some((change, line)) = found.filter(|(_, line)| !reported.contains(&line.number))
        else {
            continue;
        };
        reported.push(line.number);
        let [for_google, for_other] = [change.allowed_before(), change.allowed_after()]
            .map(|a| if a { "allowed" } else { "blocked" });
        report
            .line(
                line,
                format!(
                    "{} is {for_google} as Google reads these rules, but {for_other} for {engine}",
                    quoted(change.url())
                ),
            )
            .help(
                "`kapu check --explain` shows why; a longer, plainly spelt rule settles it for all",
            );
    }
}

/// Whether an escape stands for a printable character, which some engines decode.
fn has_plain_escape(value: &str) -> bool {
    value.as_bytes().array_windows().any(|text| {
        matches!(
            text,
            [b'%', b'4'..=b'7', _]
                | [b'%', b'3', b'0'..=b'9']
                | [b'%', b'2', b'4' | b'A' | b'a' | b'D' | b'd' | b'E' | b'e']
        )
    })
}
