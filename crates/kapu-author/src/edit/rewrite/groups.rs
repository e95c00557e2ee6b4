//! Takes crawlers out of the groups that they share with others.

use std::collections::BTreeSet;

use kapu::syntax::{Key, names_agent};
use kapu::{Agent, ClassMember, Policy, WorkBudget};

use super::draft::Draft;
use super::placement::{NewGroup, Placement};
use crate::document::{Document, Group, Line};
use crate::edit::audience::google_reading;
use crate::text_edit::Edit;

/// Whether `line` is a User-agent line for one of `tokens`.
fn names_any(line: &Line<'_>, tokens: &[&str]) -> bool {
    line.is(Key::UserAgent) && tokens.iter().any(|token| names_agent(&line.value, token))
}

/// Whether the group is for one of `tokens`, and perhaps for others too.
pub(super) fn is_for_any(group: &Group<'_>, tokens: &[&str]) -> bool {
    group.agents().any(|line| names_any(line, tokens))
}

/// Whether the group is for none but `tokens`.
pub(super) fn is_only_for(group: &Group<'_>, tokens: &[&str]) -> bool {
    group.agents().all(|line| names_any(line, tokens))
}

/// Takes `tokens` out of `group`. Rules and settings that then apply to no crawler are deleted too,
/// but comments stay.
pub(super) fn leave_group(file: &Document<'_>, group: &Group<'_>, tokens: &[&str]) -> Vec<Edit> {
    let is_group_emptied = is_only_for(group, tokens);
    let has_only_directives =
        group.block.iter().all(|line| line.is_group_member() && line.comment.is_empty());
    if is_group_emptied && has_only_directives {
        return vec![delete_group(file, group)];
    }

    let mut edits = Vec::new();
    for agent_list in group.agent_lists() {
        let mut agents = agent_list.iter().filter(|line| line.is(Key::UserAgent));
        let is_list_emptied = agents.all(|line| names_any(line, tokens));
        let has_rules = agent_list.iter().any(Line::is_rule);
        for line in agent_list {
            let should_delete = if line.is_rule() {
                is_group_emptied
            } else if line.is_setting() {
                is_list_emptied
            } else if line.is_blank() {
                is_list_emptied && !has_rules
            } else {
                names_any(line, tokens)
            };
            if should_delete {
                edits.push(line.delete());
            }
        }
    }
    edits
}

/// At the end of the file, the blank line above the group goes too.
fn delete_group(file: &Document<'_>, group: &Group<'_>) -> Edit {
    let mut deletion = file.delete_block(group);
    if deletion.range.end == file.text.len()
        && let Some(line_above) = file.line(group.block_first().number - 1)
        && line_above.is_blank()
    {
        deletion.range.start = line_above.start;
    }
    deletion
}

/// Gives `tokens` groups that they share with nobody else, with the rules that they have now.
pub(super) fn give_own_groups(draft: &mut Draft<'_>, tokens: &[&str]) {
    let placement = draft.placement;
    draft.change(|file, budget| {
        let mut edits = add_own_groups(file, tokens, placement, budget);
        for shared_group in file.groups().filter(|group| !is_only_for(group, tokens)) {
            edits.extend(leave_group(file, &shared_group, tokens));
        }
        edits
    });
}

/// One new group for each set of crawlers that the file treats alike.
fn add_own_groups(
    file: &Document<'_>,
    tokens: &[&str],
    placement: Placement,
    budget: &mut WorkBudget,
) -> Vec<Edit> {
    // Google accepts every line that any other engine does, so its reading misses none.
    let widest_reading = |&token| google_reading(token).unwrap_or_else(|| Agent::new(token));
    let agents: Vec<_> = tokens.iter().map(widest_reading).collect();

    let mut edits = Vec::new();
    for class in file.robots.agent_classes(&agents, budget) {
        let mut movers = Vec::new();
        for member in &class.members {
            let token = agents[member.index].token();
            if !obeys_group_named_for(member, tokens) || is_in_shared_group(file, token, tokens) {
                movers.push(token);
            }
        }
        if !movers.is_empty() {
            let body = copy_shared_lines(file, &class.policy, tokens);
            edits.push(NewGroup::new(&movers, body).insert(file, placement));
        }
    }
    edits
}

/// False if the crawler falls back to `*`, or to a name that is not among `tokens`.
fn obeys_group_named_for(member: &ClassMember<'_>, tokens: &[&str]) -> bool {
    member.group.is_some_and(|name| tokens.iter().any(|token| names_agent(name, token)))
}

/// Whether a group names `token` beside a crawler that is not among `tokens`.
fn is_in_shared_group(file: &Document<'_>, token: &str, tokens: &[&str]) -> bool {
    file.groups().any(|group| is_for_any(&group, &[token]) && !is_only_for(&group, tokens))
}

/// The rules and settings that `policy` has from groups which are not for `tokens` alone.
fn copy_shared_lines(file: &Document<'_>, policy: &Policy, tokens: &[&str]) -> Vec<u8> {
    let rule_lines = policy.groups().flat_map(|group| group.rules()).map(|rule| rule.line());
    let numbers: BTreeSet<_> = rule_lines.chain(policy.setting_lines()).collect();
    let mut lines = Vec::new();
    for number in numbers {
        let is_shared = file.group_at(number).is_some_and(|group| !is_only_for(&group, tokens));
        if is_shared && let Some(line) = file.line(number) {
            lines.push(line);
        }
    }

    let mut body = file.copy_lines(lines.iter().copied());
    // Without a rule, the new group would run on into the next one.
    if !lines.iter().any(|line| line.is_rule()) {
        body.extend(format!("Disallow:{}", file.newline).as_bytes());
    }
    body
}
