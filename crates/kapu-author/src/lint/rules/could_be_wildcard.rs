//! Finds Disallows that differ in one name only, by sorting them on the text around that name.

use std::collections::BTreeMap;

use kapu_messages::{code, message};

use crate::document::{Group, Line};
use crate::lint::context::Context;
use crate::lint::rule::Rule;
use crate::lint::sample_url::sample_url;
use crate::lint::severity::Severity;
use crate::lint::violation::Violation;

pub static RULE: Rule = Rule {
    name: "could-be-wildcard",
    severity: Severity::Note,
    is_default: true,
    fix: None,
    summary: message!(could_be_wildcard_summary),
    explanation: message!(could_be_wildcard_explanation),
    bad: "User-agent: *\nDisallow: /shoes/a?\nDisallow: /shoes/b?\nDisallow: /shoes/c?",
    good: "User-agent: *\nDisallow: /shoes/*?",
    check,
};

/// Two rules that are alike may be chance.
const MIN_RULES: usize = 3;

/// What stands around the name that varies: `/shoes/` and `?` for `/shoes/red?`.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Shape<'a> {
    before: &'a str,
    after: &'a str,
}

/// `/*?` would block every query on the site.
const TOO_BROAD: Shape<'static> = Shape { before: "/", after: "?" };

fn check(file: &Context<'_>) -> Vec<Violation> {
    let mut violations = Vec::new();
    for group in file.groups() {
        for (shape, mut lines) in rules_by_shape(&group) {
            let first = lines[0];
            lines.sort_by_key(|line| &line.value);
            lines.dedup_by_key(|line| &line.value);
            if lines.len() >= MIN_RULES && shape != TOO_BROAD {
                violations.push(describe(first, shape, lines.len()));
            }
        }
    }
    violations
}

fn rules_by_shape<'a>(group: &Group<'a>) -> BTreeMap<Shape<'a>, Vec<&'a Line<'a>>> {
    let mut by_shape = BTreeMap::<_, Vec<_>>::new();
    for line in group.blocking_rules().filter(|line| !line.value.contains('*')) {
        if let Some(shape) = shape_of(&line.value) {
            by_shape.entry(shape).or_default().push(line);
        }
    }
    by_shape
}

/// The name that varies is the last one before a query, or else a leading language.
fn shape_of(pattern: &str) -> Option<Shape<'_>> {
    if let Some((path, _query)) = pattern.split_once('?') {
        let path = path.trim_end_matches('/');
        let last_slash = path.rfind('/')?;
        return Some(Shape { before: &pattern[..=last_slash], after: &pattern[path.len()..] });
    }
    let path = pattern.strip_prefix('/')?;
    let (first_name, after) = path.split_at(path.find('/')?);
    if !looks_like_language(first_name) || after == "/" {
        return None;
    }
    Some(Shape { before: "/", after })
}

/// Like `en`, `en-GB` or `en_GB`.
fn looks_like_language(name: &str) -> bool {
    matches!(name.as_bytes(), [_, _] | [_, _, b'-' | b'_', _, _])
}

fn describe(first: &Line<'_>, Shape { before, after }: Shape<'_>, number: usize) -> Violation {
    let rule = code(format!("Disallow: {before}*{after}"));
    let url = code(sample_url(&format!("{before}anything{after}")));
    let message = message!(could_be_wildcard_finding, number, rule);
    Violation::on_line(first, message, message!(could_be_wildcard_help, url))
}
