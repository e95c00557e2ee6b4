use super::prelude::*;
use crate::document::split_leading_key;

pub(super) const RULE: Rule = Rule {
    name: "missing-colon",
    severity: Severity::Error,
    is_default: true,
    fix: "safe if Google forgives it",
    summary: "No colon after the key",
    explanation: "Google reads a line of exactly two words as if it had the colon. Yandex skips \
        it, and with a third word or a colon further on, Google misreads it too.",
    bad: "User-agent: *\nDisallow /tmp/",
    good: "User-agent: *\nDisallow: /tmp/",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for line in file.lines.iter().filter(|line| applies(line) && !line.is_garbled()) {
        let Some((key, rest)) = split_leading_key(&line.content) else { continue };
        let value = rest.trim_start_matches([' ', '\t', ';', '=']);
        let is_forgiven = line.key == Some(key)
            && line.value == value
            && !line.needs.covers(Leniency::KEY_SUFFIX);
        let message = match is_forgiven
            && (key.is_rule() || matches!(key, Key::UserAgent | Key::Sitemap))
        {
            true => {
                "the colon is missing: Google forgives that, but Yandex skips the line, and other crawlers may"
            }
            false => "the colon is missing, so crawlers skip or misread this line",
        };
        let start = format!("{}:{}", key.name(), if value.is_empty() { "" } else { " " });
        let before_value = line.content_span.start
            ..line.locate(&line.content_span, line.content.len() - value.len());
        report
            .line(line, message)
            .help(format!("write {}", quoted(&format!("{start}{value}"))))
            .fix(if is_forgiven { Safety::Safe } else { Safety::Unsafe }, || {
                [Splice::replace(before_value, start)]
            });
    }
}

pub(super) fn applies(line: &Line<'_>) -> bool {
    line.meant.is_some()
        && !(line.key.is_some() && line.needs == Leniency::NONE)
        && split_leading_key(&line.content).is_some_and(|(key, rest)| {
            let is_part_of_the_word = rest.starts_with(|c: char| c.is_ascii_digit());
            Some(key) == line.meant && !rest.trim_start().starts_with(':') && !is_part_of_the_word
        })
}
