//! Shuts crawlers out of the whole site, or lets them in again.

use kapu::WorkBudget;
use kapu::syntax::Key;
use kapu_messages::Message;

use super::draft::Draft;
use super::groups::{give_own_groups, is_for_any, is_only_for, leave_group};
use super::placement::NewGroup;
use crate::document::{Document, Group, Line};
use crate::edit::audience::{is_shut_out, tokens_let_in, tokens_shut_out};
use crate::text_edit::Edit;

pub(super) fn block(draft: &mut Draft<'_>, tokens: &[&str], heading: Option<&Message>) {
    draft.change(|file, budget| close_or_leave_groups(file, tokens, budget));
    add_closed_group(draft, tokens, heading);
    // The first call skips a crawler that is shut out by a group that it falls back to. If that
    // call has changed which group it obeys, it may be let in now, and needs a group after all.
    add_closed_group(draft, tokens, heading);
}

/// Closes the groups that these crawlers have to themselves, and takes them out of the others.
fn close_or_leave_groups(
    file: &Document<'_>,
    tokens: &[&str],
    budget: &mut WorkBudget,
) -> Vec<Edit> {
    let let_in = tokens_let_in(file, tokens, budget);
    let mut edits = Vec::new();
    for group in file.groups().filter(|group| is_for_any(group, &let_in)) {
        if is_only_for(&group, &let_in) {
            edits.extend(close_group(file, &group));
        } else {
            edits.extend(leave_group(file, &group, &let_in));
        }
    }
    edits
}

/// Deletes the rules that let something in. `Disallow: /` takes the place of the first.
fn close_group(file: &Document<'_>, group: &Group<'_>) -> Vec<Edit> {
    let opening_rules: Vec<_> =
        group.rules().filter(|line| line.is(Key::Allow) || line.value.is_empty()).collect();
    if group.rules().any(Line::is_blanket_disallow) {
        return opening_rules.into_iter().map(Line::delete).collect();
    }
    let Some((first, others)) = opening_rules.split_first() else {
        return vec![file.insert_after(group.last(), format!("Disallow: /{}", file.newline))];
    };
    let mut edits = vec![first.replace_content("Disallow: /")];
    edits.extend(others.iter().map(|line| line.delete()));
    edits
}

/// Adds a group for those of `tokens` that are still let in, if there are any.
fn add_closed_group(draft: &mut Draft<'_>, tokens: &[&str], heading: Option<&Message>) {
    let placement = draft.placement;
    draft.change(|file, budget| {
        let let_in = tokens_let_in(file, tokens, budget);
        if let_in.is_empty() {
            return Vec::new();
        }
        let body = format!("Disallow: /{}", file.newline).into_bytes();
        vec![NewGroup { heading, tokens: &let_in, body }.insert(file, placement)]
    });
}

pub(super) fn unblock(draft: &mut Draft<'_>, tokens: &[&str]) {
    draft.change(|file, budget| leave_closed_groups(file, tokens, budget));
    let still_shut_out = draft.ask(|file, budget| tokens_shut_out(file, tokens, budget));
    if still_shut_out.is_empty() {
        return;
    }
    give_own_groups(draft, &still_shut_out);
    draft.change(|file, _| {
        let own_groups = file.groups().filter(|group| is_only_for(group, &still_shut_out));
        own_groups.flat_map(|group| open_group(file, &group)).collect()
    });
}

/// Takes `tokens` out of the groups that do nothing but shut them out. They then obey `*`.
fn leave_closed_groups(file: &Document<'_>, tokens: &[&str], budget: &mut WorkBudget) -> Vec<Edit> {
    let shut_out = tokens_shut_out(file, tokens, budget);
    let mut edits = Vec::new();
    for group in file.groups().filter(only_shuts_out) {
        // The `*` group is opened instead, as there is nothing else to fall back to.
        let is_star_to_open = group.is_for_star() && shut_out.contains(&"*");
        if !is_star_to_open {
            edits.extend(leave_group(file, &group, &shut_out));
        }
    }
    edits
}

fn only_shuts_out(group: &Group<'_>) -> bool {
    group.blocks_something()
        && group.blocking_rules().all(Line::is_blanket_disallow)
        && !group.lines.iter().any(Line::is_setting)
}

/// Takes `Disallow: /` out, and puts the rules of `*` or `Allow: /` in its place where needed.
fn open_group(file: &Document<'_>, group: &Group<'_>) -> Vec<Edit> {
    let mut blanket_rules = group.rules().filter(|line| line.is_blanket_disallow());
    let Some(first) = blanket_rules.next() else { return Vec::new() };
    let mut edits: Vec<_> = blanket_rules.map(Line::delete).collect();

    let inherited = rules_to_inherit(file, group);
    if !inherited.is_empty() {
        edits.push(first.delete());
        edits.push(Edit::insert(first.start, file.copy_lines(inherited)));
    } else if group.rules().all(Line::is_blanket_disallow) {
        edits.push(first.replace_content("Allow: /"));
    } else {
        edits.push(first.delete());
    }
    edits
}

/// A group that blocks no particular paths gets the rules of `*`, unless `*` is shut out.
fn rules_to_inherit<'a>(file: &'a Document<'_>, group: &Group<'_>) -> Vec<&'a Line<'a>> {
    let star_policy = file.robots.policy("*");
    if is_shut_out(&star_policy) || !group.blocking_rules().all(Line::is_blanket_disallow) {
        return Vec::new();
    }
    file.rule_lines_of(&star_policy)
}
