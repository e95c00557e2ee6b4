//! `--disallow` and `--allow`

use std::collections::BTreeMap;

use kapu::internal::{Class, Key, RuleMatch, Work, classes, find_url, matching_rules};
use kapu::{Agent, Policy, Profile};

use super::Draft;
use super::access::{is_let_in, is_shut_out};
use super::groups::{everyone, readings, those_where};
use crate::document::{Document, Line};
use crate::splice::Splice;

impl Draft<'_> {
    pub(super) fn add_rule(&mut self, allow: bool, pattern: &str, tokens: &[&str]) {
        let key = if allow { Key::Allow } else { Key::Disallow };
        let rule = format!("{}: {pattern}", key.name());
        let lacks_it = |policy: &Policy, work: &mut Work| {
            let mut rules = policy.groups().flat_map(|group| group.rules());
            let is_there = rules.any(|rule| {
                rule.is_allow() == allow
                    && bare(rule.pattern()) == bare(pattern)
                    && !rule.pattern().is_empty()
            });
            find_url(policy, pattern, !allow, work) != Ok(None)
                && (!is_there || contraries(policy, allow, pattern).next().is_some())
        };
        let needy = those_where(&Document::new(&self.text), tokens, self.work, lacks_it);
        if !tokens.is_empty() {
            self.isolate(&needy);
        }

        // Google's groups first: the other readings seldom need more after that.
        for profile in [Some(Profile::Google), None] {
            let placement = self.placement;
            self.step(|file, work| {
                let mut agents = match tokens {
                    [] => recipients(file, allow, work),
                    _ => needy.iter().flat_map(|token| readings(token)).collect(),
                };
                agents.retain(|agent| profile.is_none_or(|profile| agent.profile() == profile));
                let (mut splices, mut groupless) = (BTreeMap::new(), Vec::new());
                for Class { members, policy } in classes(&file.robots, &agents, work) {
                    if !lacks_it(&policy, work) {
                        continue;
                    }
                    if policy.group().is_none() {
                        groupless.extend(members.iter().map(|&(member, _)| agents[member].token()));
                    }
                    splices.extend(
                        put(file, &policy, allow, pattern, &rule)
                            .map(|splice| (splice.range.start, splice)),
                    );
                }
                groupless.dedup();
                let new_group = (!groupless.is_empty()).then(|| {
                    let tokens = if tokens.is_empty() { &["*"][..] } else { &groupless };
                    placement.add_group(
                        file,
                        None,
                        tokens,
                        format!("{rule}{}", file.newline).as_bytes(),
                    )
                });
                splices.into_values().chain(new_group).collect()
            });
        }
    }
}

/// Whom a line for everyone reaches: all that obey some group or would obey `*`, except that
/// nothing is opened to a crawler which is shut out, unless all are.
pub(super) fn recipients<'a>(
    file: &'a Document<'_>,
    spares_the_shut_out: bool,
    work: &mut Work,
) -> Vec<Agent<'a>> {
    let agents = everyone(&file.robots);
    let (mut let_in, mut unnamed) = (Vec::new(), Vec::new());
    let mut is_anyone_let_in = false;
    for Class { members, policy } in classes(&file.robots, &agents, work) {
        let members = members.into_iter().map(|(member, name)| (agents[member], name));
        let obeys_star =
            |agent: &Agent<'_>| agent.crawler().is_none_or(|crawler| crawler.obeys_star());
        for (agent, name) in members.filter(|(agent, name)| name.is_some() || obeys_star(agent)) {
            let is_open =
                !is_shut_out(&policy, work) || (agent.token() == "*" && is_let_in(&policy, work));
            is_anyone_let_in |=
                is_open && name.is_some() && obeys_star(&agent) && agent.token() != "*";
            if is_open || !spares_the_shut_out {
                let_in.push(agent);
            } else if name == Some("*") {
                unnamed.push(agent);
            }
        }
    }
    if !is_anyone_let_in || let_in.iter().any(|agent| agent.token() == "*") {
        let_in.append(&mut unnamed);
    }
    let_in
}

/// The same for all spellings of one pattern.
fn bare(pattern: &str) -> &str {
    let pattern = pattern.trim_end_matches('*');
    pattern.strip_prefix('/').unwrap_or(pattern)
}

/// The stars that `pattern` needs at its end so as not to lose everywhere, as `/a/` does against
/// `Allow: /*/*`. They add length and match nothing more.
fn padding(policy: &Policy, allow: bool, pattern: &str) -> String {
    let any_url = pattern.replace('*', "~any~") + "~any~";
    let is_rival = |found: &RuleMatch<'_>| {
        found.allows != allow && bare(found.rule.pattern()) != bare(pattern)
    };
    let rival = matching_rules(policy, &any_url)
        .into_iter()
        .find(is_rival)
        .filter(|_| !pattern.ends_with('$'));
    "*".repeat(rival.map_or(0, |rival| {
        (rival.weight as usize + usize::from(!allow)).saturating_sub(pattern.len())
    }))
}

/// The lines of the rules that say the opposite about the very same URLs.
fn contraries<'a>(
    policy: &'a Policy,
    allow: bool,
    pattern: &'a str,
) -> impl Iterator<Item = u32> + 'a {
    let is_contrary = move |rule: &kapu::Rule<'a>| match rule.pattern() {
        // For Yandex, an empty Disallow beats `Disallow: /`.
        "" => !allow && !rule.is_allow() && bare(pattern).is_empty(),
        other => {
            rule.is_allow() != allow
                && other.starts_with(['/', '*'])
                && bare(other) == bare(pattern)
        }
    };
    policy.groups().flat_map(|group| group.rules()).filter(is_contrary).map(|rule| rule.line())
}

/// Puts `rule` among those of `policy`: in the place of its contraries, or else after the last.
fn put(
    file: &Document<'_>,
    policy: &Policy,
    allow: bool,
    pattern: &str,
    rule: &str,
) -> impl Iterator<Item = Splice> + use<> {
    let rule = &*format!("{rule}{}", padding(policy, allow, pattern));
    let replace = |line: &Line<'_>| Splice::replace(line.content_span.clone(), rule);
    let mut splices = Vec::from_iter(
        contraries(policy, allow, pattern).filter_map(|line| file.line(line)).map(replace),
    );
    let rules = Vec::from_iter(
        policy.groups().flat_map(|group| group.rules()).filter_map(|rule| file.line(rule.line())),
    );
    let after = |line: &Line<'_>| file.insert_after(line, format!("{rule}{}", file.newline));
    match rules[..] {
        _ if !splices.is_empty() => {}
        [placeholder] if placeholder.value.is_empty() => splices.push(replace(placeholder)),
        [.., last] => splices.push(after(last)),
        [] => {
            let last_agent = policy.groups().last().and_then(|group| group.agents().last());
            let heading = last_agent
                .into_iter()
                .flat_map(|agent| file.lines.iter().skip(agent.line() as usize - 1));
            let heading =
                heading.enumerate().take_while(|&(index, line)| index == 0 || line.is_setting());
            splices.extend(heading.last().map(|(_, line)| after(line)));
        }
    }
    splices.into_iter()
}
