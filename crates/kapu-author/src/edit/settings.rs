//! `--crawl-delay`, `--content-signal` and `--sitemap`

use std::collections::BTreeMap;

use kapu::internal::{Class, Key, classes, names, setting_lines};
use kapu::{Agent, Claim, Policy};

use super::Draft;
use super::groups::{readings, those_where};
use super::paths::recipients;
use crate::document::{Document, Line};
use crate::splice::Splice;

impl Draft<'_> {
    pub(super) fn set(&mut self, key: Key, value: &str, tokens: &[&str]) {
        let file = Document::new(&self.text);
        let needy =
            those_where(&file, tokens, self.work, |policy, _| !has(&file, policy, key, value));
        if !tokens.is_empty() {
            self.isolate(&needy);
        }
        let placement = self.placement;
        self.step(|file, work| {
            let agents = match tokens {
                [] => recipients(file, true, work)
                    .into_iter()
                    .filter(|agent| heeds(agent, key))
                    .collect(),
                _ => Vec::from_iter(needy.iter().flat_map(|token| readings(token))),
            };
            let text = format!("{}: {value}{}", key.name(), file.newline);
            let (mut splices, mut needs_star) = (BTreeMap::new(), false);
            for Class { members, policy } in classes(&file.robots, &agents, work) {
                let splice = match (line_with(file, &policy, key), members[0].1) {
                    _ if has(file, &policy, key, value) => None,
                    (Some(line), _) => Some(line.set_value(merged(key, &line.value, value))),
                    (None, Some(name)) => {
                        end_of_list(file, &policy, name).map(|line| file.insert_after(line, &text))
                    }
                    (None, None) => {
                        needs_star |=
                            members.iter().any(|&(member, _)| agents[member].token() == "*");
                        None
                    }
                };
                splices.extend(splice.map(|splice| (splice.range.start, splice)));
            }
            let body = format!("Disallow:{}{text}", file.newline);
            let star = needs_star.then(|| placement.add_group(file, None, &["*"], body.as_bytes()));
            splices.into_values().chain(star).collect()
        });
    }
}

pub(super) fn heeds(agent: &Agent<'_>, key: Key) -> bool {
    key != Key::CrawlDelay
        || agent.crawler().is_none_or(|crawler| crawler.obeys_crawl_delay() != Claim::No)
}

/// Whether `policy` has the setting already.
pub(super) fn has(file: &Document<'_>, policy: &Policy, key: Key, value: &str) -> bool {
    line_with(file, policy, key).is_some_and(|line| merged(key, &line.value, value) == line.value)
}

/// The line that holds the setting for the whole site.
fn line_with<'a>(file: &'a Document<'_>, policy: &Policy, key: Key) -> Option<&'a Line<'a>> {
    setting_lines(policy)
        .filter_map(|line| file.line(line))
        .find(|line| line.is(key) && !line.value.starts_with('/'))
}

/// A delay is replaced. Signals are replaced one by one, and those not mentioned stay.
fn merged(key: Key, old: &str, new: &str) -> String {
    if key != Key::ContentSignal {
        return new.into();
    }
    let name = |pair: &str| pair.split('=').next().unwrap_or(pair).trim().to_ascii_lowercase();
    let mut pairs =
        Vec::from_iter(old.split(',').filter(|pair| !pair.trim().is_empty()).map(str::to_owned));
    for pair in new.split(", ") {
        match pairs.iter_mut().rfind(|old| name(old) == name(pair)) {
            Some(old) => *old = old.replace(old.trim(), pair),
            None => pairs.push(format!("{}{pair}", if pairs.is_empty() { "" } else { " " })),
        }
    }
    pairs.join(",")
}

/// The last line that is addressed to the first list of agents with `name` in it.
fn end_of_list<'a>(file: &'a Document<'_>, policy: &Policy, name: &str) -> Option<&'a Line<'a>> {
    let agent = policy
        .groups()
        .flat_map(|group| group.agents())
        .find(|agent| names(agent.value(), name) || agent.value().starts_with(name))?;
    let list = file
        .group_at(agent.line())?
        .lists()
        .into_iter()
        .rfind(|list| list[0].number <= agent.line())?;
    list.iter().rfind(|line| line.is(Key::UserAgent) || line.is_rule() || line.is_setting())
}

pub(super) fn add_sitemap(file: &Document<'_>, url: &str) -> Vec<Splice> {
    if file.robots.sitemaps().any(|known| known == url) {
        return Vec::new();
    }
    let text = format!("Sitemap: {url}{}", file.newline);
    let last_sitemap = file.lines.iter().rfind(|line| line.is(Key::Sitemap));
    vec![match (last_sitemap, file.lines.iter().rfind(|line| !line.is_blank())) {
        (Some(line), _) => file.insert_after(line, text),
        (None, Some(line)) => file.insert_after(line, format!("{}{text}", file.newline)),
        (None, None) => Splice::insert(file.text.len(), text),
    }]
}
