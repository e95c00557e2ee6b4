use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "could-be-wildcard",
    severity: Severity::Note,
    is_default: true,
    fix: "",
    summary: "Several rules that one wildcard could replace",
    explanation: "Rules that differ in one name could be one rule with `*`, which also covers \
        names added later. It blocks more than the list does, so kapu shows what, and leaves the \
        choice to you.",
    bad: "User-agent: *\nDisallow: /shoes/a?\nDisallow: /shoes/b?\nDisallow: /shoes/c?",
    good: "User-agent: *\nDisallow: /shoes/*?",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for group in file.groups().filter(|group| group.prohibitions().nth(FEWEST - 1).is_some()) {
        let plain = group.prohibitions().filter(|line| !line.value.contains('*'));
        let mut shapes = Vec::from_iter(plain.filter_map(|line| Some((shape(&line.value)?, line))));
        shapes.sort_by_key(|&(shape, line)| (shape, &line.value));
        shapes.dedup_by_key(|(_, line)| &line.value);
        for family in shapes
            .chunk_by(|a, b| a.0 == b.0)
            .filter(|family| family.len() >= FEWEST && family[0].0 != ("/", "?"))
        {
            let (before, after) = family[0].0;
            let Some(first) = family.iter().map(|&(_, line)| line).min_by_key(|line| line.number)
            else {
                continue;
            };
            let (rule, other) = (
                format!("Disallow: {before}*{after}"),
                sample_url(&format!("{before}anything{after}")),
            );
            report
                .line(first, format!("{} rules could be one, {}", family.len(), quoted(&rule)))
                .help(format!("use it only if it may also block the likes of {}", quoted(&other)));
        }
    }
}

const FEWEST: usize = 3;

/// What stands around the name that varies: the last before a query, or else a leading language.
fn shape(pattern: &str) -> Option<(&str, &str)> {
    if let Some(query) = pattern.find('?') {
        let path = pattern[..query].trim_end_matches('/');
        return Some((&pattern[..=path.rfind('/')?], &pattern[path.len()..]));
    }
    let (language, rest) = pattern.split_at(1 + pattern.get(1..)?.find('/')?);
    (matches!(language.as_bytes(), [_, _, _] | [_, _, _, b'-' | b'_', _, _]) && rest.len() > 1)
        .then_some(("/", rest))
}
