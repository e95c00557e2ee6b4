use std::collections::{BTreeMap, HashMap};

use super::prelude::*;

pub(super) const RULE: Rule = Rule {
    name: "conflicting-rules",
    severity: Severity::Warning,
    is_default: true,
    fix: "",
    summary: "An Allow and a Disallow tie, or a rule for a file type loses",
    explanation: "The longer rule wins, and Allow wins a tie; their order does not matter. So a \
        short rule such as `Disallow: /*.pdf$` loses inside a folder with a longer Allow. An \
        Allow that names one file is a deliberate exception, not a conflict.",
    bad: "User-agent: *\nAllow: /media/\nDisallow: /*.pdf$",
    good: "User-agent: *\nAllow: /media/\nDisallow: /*.pdf$\nDisallow: /media/*.pdf$",
    check,
};

fn check(file: &Context<'_>, report: &mut Report<'_>) {
    for Conflict { loser, winner, url, cure } in conflicts(file) {
        let (verdict, other) =
            (if loser.is(Key::Allow) { "blocked" } else { "allowed" }, quoted(&winner.content));
        let why = if winner.value.len() == loser.value.len() {
            "is as long, and Allow wins a tie"
        } else {
            "is longer"
        };
        report
            .line(
                loser,
                format!(
                    "{} stays {verdict}, because {other} (line {}) {why}",
                    quoted(&url),
                    winner.number
                ),
            )
            .help(cure.map_or("delete the rule that you do not mean".into(), |cure| {
                format!("add the longer {}", quoted(&cure))
            }));
    }
}

pub(super) struct Conflict<'a> {
    pub loser: &'a Line<'a>,
    pub winner: &'a Line<'a>,
    url: String,
    cure: Option<String>,
}

/// Bounds the pairs that are tried; real files have far fewer.
const MOST_FOLDERS: usize = 50;

pub(super) fn conflicts<'a>(file: &'a Context<'_>) -> Vec<Conflict<'a>> {
    let mut conflicts = BTreeMap::new();
    for policy in file.audiences() {
        let rules = policy
            .groups()
            .flat_map(|group| group.rules())
            .filter_map(|rule| file.line(rule.line()));
        let (allows, disallows): (Vec<_>, Vec<_>) =
            rules.filter(|line| line.pattern().is_some()).partition(|line| line.is(Key::Allow));
        if allows.is_empty() {
            continue;
        }
        let mut add = |loser: &'a Line<'a>, winner: &'a Line<'a>, url: String, cure| {
            if policy.check(&url).line() == Some(winner.number) {
                conflicts.entry(loser.number).or_insert(Conflict { loser, winner, url, cure });
            }
        };

        let allowed: HashMap<_, _> =
            allows.iter().rev().map(|line| (&*line.value, *line)).collect();
        for &disallow in &disallows {
            if let Some(allow) = allowed.get(&*disallow.value) {
                add(disallow, allow, sample_url(&disallow.value), None);
            }
        }
        for (type_rules, folder_rules) in [(&disallows, &allows), (&allows, &disallows)] {
            let folders = Vec::from_iter(
                folder_rules.iter().filter(|line| is_rival_folder(line)).take(MOST_FOLDERS),
            );
            for (&rule, ending) in
                type_rules.iter().filter_map(|line| Some((line, file_type(line)?)))
            {
                for &folder in &folders {
                    let cure = format!("{}: {}*{ending}", rule.word, folder.value);
                    add(
                        rule,
                        folder,
                        sample_url(&format!("{}*{ending}", folder.value)),
                        Some(cure),
                    );
                }
            }
        }
    }
    conflicts.into_values().collect()
}

/// `.pdf$` for `/*.pdf$`. Of the Allows, only those for styles and scripts are meant to win anywhere.
fn file_type<'a>(line: &'a Line<'_>) -> Option<&'a str> {
    let ending = line.value.trim_start_matches('/').strip_prefix('*')?;
    let name = ending.strip_prefix('.')?.trim_end_matches(['$', '*']);
    let is_type =
        (2..=5).contains(&name.len()) && name.bytes().all(|byte| byte.is_ascii_alphanumeric());
    (is_type && (line.is(Key::Disallow) || matches!(name, "css" | "js"))).then_some(ending)
}

fn is_rival_folder(line: &Line<'_>) -> bool {
    const ASSET_FOLDERS: [&str; 6] =
        ["assets", "static", "themes", "skin", "wp-includes", "wp-content"];
    let is_folder =
        line.value.len() > 1 && line.value.ends_with('/') && !line.value.contains(['*', '?']);
    is_folder && (line.is(Key::Allow) || ASSET_FOLDERS.contains(&line.value.trim_matches('/')))
}
