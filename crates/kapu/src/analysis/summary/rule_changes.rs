//! The rules that only one of two selections has, by the way in which they can move a verdict.

use std::cmp::Ordering;

use super::outline::{Outline, may_allow};
use crate::reading::group::Group;
use crate::reading::key::Key;
use crate::reading::records::Record;

/// The values of the rules that were added or removed.
///
/// The order of rules never bears on a verdict. So without a closing change no URL is newly
/// blocked, and without an opening one none is newly allowed.
#[derive(Default)]
pub(super) struct RuleChanges<'a> {
    /// An added Disallow, or a removed Allow.
    pub closing: Vec<&'a str>,
    /// An added Allow, or a removed Disallow.
    pub opening: Vec<&'a str>,
}

impl<'a> RuleChanges<'a> {
    pub fn between(old: &Outline<'a>, new: &Outline<'a>) -> Self {
        let mut old_rules = RuleText::list_of(old);
        let mut new_rules = RuleText::list_of(new);

        // One group is often a copy of the other with a few lines added, which needs no sorting.
        let shared = old_rules.iter().zip(&new_rules).take_while(|(a, b)| a == b).count();
        let old_rules = &mut old_rules[shared..];
        let new_rules = &mut new_rules[shared..];
        old_rules.sort_unstable();
        new_rules.sort_unstable();

        let mut changes = Self::default();
        let mut old_rules = old_rules.iter().peekable();
        let mut new_rules = new_rules.iter().peekable();
        while let (Some(&old_rule), Some(&new_rule)) = (old_rules.peek(), new_rules.peek()) {
            let order = old_rule.cmp(new_rule);
            match order {
                Ordering::Less => changes.note_removed(old_rule),
                Ordering::Greater => changes.note_added(new_rule),
                Ordering::Equal => {}
            }
            if order.is_le() {
                old_rules.next();
            }
            if order.is_ge() {
                new_rules.next();
            }
        }
        old_rules.for_each(|rule| changes.note_removed(rule));
        new_rules.for_each(|rule| changes.note_added(rule));
        changes
    }

    fn note_added(&mut self, rule: &RuleText<'a>) {
        let list = if rule.may_allow { &mut self.opening } else { &mut self.closing };
        list.push(rule.value);
    }

    fn note_removed(&mut self, rule: &RuleText<'a>) {
        let list = if rule.may_allow { &mut self.closing } else { &mut self.opening };
        list.push(rule.value);
    }
}

/// A rule without its line. The length comes first, since it is the cheapest to compare.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct RuleText<'a> {
    length: usize,
    is_allow: bool,
    may_allow: bool,
    value: &'a str,
}

impl<'a> RuleText<'a> {
    fn list_of(outline: &Outline<'a>) -> Vec<Self> {
        let record_count = outline.selection.groups.iter().map(Group::record_count).sum();
        let mut rules = Vec::with_capacity(record_count);
        rules.extend(outline.rules().map(Self::of));
        rules
    }

    fn of(rule: Record<'a>) -> Self {
        let value = rule.value();
        let is_allow = rule.key() == Key::Allow;
        Self { length: value.len(), is_allow, may_allow: may_allow(rule), value }
    }
}
