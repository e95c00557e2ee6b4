//! The shortest file that kapu can prove to mean the same.

use std::collections::{BTreeSet, HashMap};

use kapu::Profile;
use kapu::internal::{Key, Work};

use crate::document::{Document, Group};
use crate::lint::{self, Selection};
use crate::proof::means_the_same;
use crate::splice::{self, Splice};
use crate::{Refusal, format};

const PROFILES: [Option<Profile>; 3] = [None, Some(Profile::Google), Some(Profile::Rfc9309)];

/// Like [`format()`], and also drops dead rules, and merges groups with the same names or rules.
pub fn minimize(bytes: &[u8]) -> Result<Vec<u8>, Refusal> {
    let rules =
        Selection::only(["dead-rule", "repeated-agent"].into_iter().filter_map(lint::Rule::find));
    let work = &mut Work::default();
    let mut text = format(bytes)?;
    loop {
        let pruned = lint::fix_safely(&text, &rules, &PROFILES, work);
        let merged = splice::apply(&pruned, &merge_twins(&Document::new(&pruned)));
        let is_sound = merged != pruned && means_the_same(&pruned, &merged, &PROFILES, work);
        let next = format(if is_sound { &merged } else { &pruned })?;
        if next == text {
            return Ok(text);
        }
        text = next;
    }
}

/// Moves the names of each group up to the first group with the same rules and settings.
fn merge_twins(document: &Document<'_>) -> Vec<Splice> {
    let is_member = |key: Key| key == Key::UserAgent || key.is_rule() || key.is_group_setting();
    let can_move = |group: &Group<'_>| {
        let holds_only_members =
            group.lines.iter().all(|l| l.content.is_empty() || l.key.is_some_and(is_member));
        group.is_plain() && group.is_closed() && !group.is_for_star() && holds_only_members
    };
    let (mut firsts, mut splices) = (HashMap::new(), Vec::new());
    for group in document.groups().filter(can_move) {
        let body = group.lines.iter().filter(|line| line.is_rule() || line.is_setting());
        let body = BTreeSet::from_iter(
            body.map(|line| (line.key, &document.text[line.value_span.clone()])),
        );
        let first = *firsts.entry(body).or_insert(group);
        let Some(place) =
            first.agents().last().filter(|_| first.first().number != group.first().number)
        else {
            continue;
        };
        let kept = group
            .block
            .iter()
            .map(|line| if line.is(Key::UserAgent) { line.bytes } else { line.comment });
        let kept = kept
            .filter(|bytes| !bytes.is_empty())
            .flat_map(|bytes| [bytes, document.newline.as_bytes()]);
        splices.push(document.insert_after(place, Vec::from_iter(kept).concat()));
        splices.push(Splice::delete(group.block_span(&document.lines)));
    }
    splices
}
