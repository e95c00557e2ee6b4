//! Adding groups, and taking crawlers out of them.

use std::collections::BTreeSet;

use kapu::internal::{Class, Key, Work, classes, names, setting_lines};
use kapu::{Agent, Policy, Profile};

use super::Draft;
use crate::document::{Document, Group, Line};
use crate::lint::token_for_google;
use crate::splice::Splice;

/// Where a new group goes.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Placement {
    /// Named groups belong above `*`.
    AboveStar,
    /// A group after one without rules would join it, so this is the last safe place.
    BelowLastRule,
    AboveAll,
}

impl Placement {
    pub const ALL: [Self; 3] = [Self::AboveStar, Self::BelowLastRule, Self::AboveAll];

    /// Inserts a group for `tokens`, with a blank line between it and its neighbours.
    pub fn add_group(
        self,
        file: &Document<'_>,
        heading: Option<&str>,
        tokens: &[&str],
        body: &[u8],
    ) -> Splice {
        let newline = file.newline;
        let agents = tokens.iter().map(|token| format!("User-agent: {token}{newline}"));
        let start: String = heading
            .map(|heading| format!("{heading}{newline}"))
            .into_iter()
            .chain(agents)
            .collect();
        let group = [start.as_bytes(), body].concat();
        let above =
            |line: &Line<'_>| Splice::insert(line.start, [&group, newline.as_bytes()].concat());
        let below = |line: &Line<'_>| {
            let gap = if file.line(line.number + 1).is_some_and(|next| !next.is_blank()) {
                newline
            } else {
                ""
            };
            file.insert_after(line, [newline.as_bytes(), &group, gap.as_bytes()].concat())
        };

        let star = file
            .groups()
            .find(Group::is_for_star)
            .filter(|_| self == Self::AboveStar && !tokens.contains(&"*"));
        let closed = file.groups().rfind(Group::is_closed).filter(|_| self != Self::AboveAll);
        match (star, closed, file.groups().next()) {
            (Some(star), _, _) => above(&star.block[0]),
            (_, Some(closed), _) => below(&closed.block[closed.block.len() - 1]),
            (_, _, Some(first)) => above(&first.block[0]),
            _ => match file.lines.iter().rfind(|line| !line.is_blank() && !line.is(Key::Sitemap)) {
                Some(last) => below(last),
                None => file.lines.first().map_or(Splice::insert(file.text.len(), &*group), above),
            },
        }
    }
}

/// The crawler as it reads files itself and, if Google's matcher can name it, as that does.
pub(super) fn readings(token: &str) -> impl Iterator<Item = Agent<'_>> {
    let own = Agent::new(token);
    let is_nameable = token == "*" || token_for_google(token) == token;
    [own].into_iter().chain(is_nameable.then(|| own.with_profile(Profile::Google)))
}

/// Everyone, both as they read files themselves and as Google's matcher does.
pub(super) fn everyone<'a>(robots: &'a kapu::Robots) -> Vec<Agent<'a>> {
    let by_google = Agent::everyone(&[robots], Some(Profile::Google)).into_iter();
    let is_nameable = |agent: &Agent<'_>| readings(agent.token()).count() == 2;
    by_google.filter(is_nameable).chain(Agent::everyone(&[robots], None)).collect()
}

/// The tokens that, in either reading, have a policy for which `test` holds.
pub(super) fn those_where<'t>(
    file: &Document<'_>,
    tokens: &[&'t str],
    work: &mut Work,
    mut test: impl FnMut(&Policy, &mut Work) -> bool,
) -> Vec<&'t str> {
    let agents = Vec::from_iter(tokens.iter().flat_map(|token| readings(token)));
    let passing =
        classes(&file.robots, &agents, work).into_iter().filter(|class| test(&class.policy, work));
    let passing = BTreeSet::from_iter(
        passing.flat_map(|class| class.members).map(|(member, _)| agents[member].token()),
    );
    tokens.iter().copied().filter(|token| passing.contains(token)).collect()
}

pub(super) fn names_any(line: &Line<'_>, tokens: &[&str]) -> bool {
    line.is(Key::UserAgent) && tokens.iter().any(|token| names(&line.value, token))
}

/// Whether the group is for none but `tokens`.
pub(super) fn is_exclusive(group: &Group<'_>, tokens: &[&str]) -> bool {
    group.agents().all(|line| names_any(line, tokens))
}

/// Takes `tokens` out of `group`, along with whatever is then left for nobody. Comments stay.
pub(super) fn leave(file: &Document<'_>, group: &Group<'_>, tokens: &[&str]) -> Vec<Splice> {
    let is_emptied = is_exclusive(group, tokens);
    let is_ours = |line: &Line<'_>| line.is(Key::UserAgent) || line.is_rule() || line.is_setting();
    if is_emptied && group.block.iter().all(|line| is_ours(line) && line.comment.is_empty()) {
        let span = group.block_span(&file.lines);
        let gap_above = file
            .line(group.block[0].number - 1)
            .filter(|line| line.is_blank() && span.end == file.text.len());
        return vec![Splice::delete(gap_above.map_or(span.start, |gap| gap.start)..span.end)];
    }
    let mut going = Vec::new();
    for list in group.lists() {
        let is_list_emptied =
            list.iter().all(|line| !line.is(Key::UserAgent) || names_any(line, tokens));
        let goes = |line: &&Line<'_>| {
            names_any(line, tokens)
                || (line.is_setting() && is_list_emptied)
                || (line.is_blank() && is_list_emptied && !list.iter().any(Line::is_rule))
                || (line.is_rule() && is_emptied)
        };
        going.extend(list.iter().filter(goes).map(Line::delete));
    }
    going
}

/// The lines of the rules and settings that make up `policy`.
pub(super) fn lines_of<'a>(file: &'a Document<'_>, policy: &Policy) -> Vec<&'a Line<'a>> {
    let rules = policy.groups().flat_map(|group| group.rules()).map(|rule| rule.line());
    BTreeSet::from_iter(rules.chain(setting_lines(policy)))
        .into_iter()
        .filter_map(|line| file.line(line))
        .collect()
}

impl Draft<'_> {
    /// Gives `tokens` groups that they share with nobody else, with the rules that they have now.
    pub(super) fn isolate(&mut self, tokens: &[&str]) {
        let placement = self.placement;
        self.step(|file, work| {
            let is_shared = |group: &Group<'_>| !is_exclusive(group, tokens);
            let mut splices = Vec::new();
            // Google's reading, since it has every line that any other reading has.
            let agents = Vec::from_iter(tokens.iter().filter_map(|token| readings(token).last()));
            for Class { members, policy } in classes(&file.robots, &agents, work) {
                let mut inherited = lines_of(file, &policy);
                inherited.retain(|line| {
                    file.group_at(line.number).is_some_and(|group| is_shared(&group))
                });
                let lacks_own = |&(member, name): &(usize, Option<&str>)| {
                    let token = agents[member].token();
                    let is_in_shared = file
                        .groups()
                        .filter(is_shared)
                        .any(|g| g.agents().any(|line| names(&line.value, token)));
                    (is_in_shared
                        || !name.is_some_and(|name| tokens.iter().any(|token| names(name, token))))
                    .then_some(token)
                };
                let movers = Vec::from_iter(members.iter().filter_map(lacks_own));
                if !movers.is_empty() {
                    let mut body = file.copy(inherited.iter().copied());
                    if !inherited.iter().any(|line| line.is_rule()) {
                        body.extend(format!("Disallow:{}", file.newline).bytes());
                    }
                    splices.push(placement.add_group(file, None, &movers, &body));
                }
            }
            splices.extend(
                file.groups().filter(is_shared).flat_map(|group| leave(file, &group, tokens)),
            );
            splices
        });
    }
}
