//! The few rules of a selection that most answers depend on, picked once for all profiles.

use super::example::{MAX_EXAMPLE_RULES, UNUSUAL_PATH, example_path};
use crate::analysis::search::Access;
use crate::matching::one_off::{rules_allow, stronger_match};
use crate::matching::pattern::EVERYTHING;
use crate::matching::rule_filter::RuleFilter;
use crate::matching::strength::Strength;
use crate::profile::quirks::Quirks;
use crate::reading::group::Group;
use crate::reading::key::Key;
use crate::reading::records::Record;
use crate::reading::selection::Selection;

pub(super) struct Outline<'a> {
    pub selection: Selection<'a>,
    /// The rules that may match `/`, which include those that match every URL.
    pub home_rules: Vec<Record<'a>>,
    /// The rules that [may allow](may_allow) something.
    pub exceptions: Vec<Record<'a>>,
}

/// The verdicts that the rules for `/` settle.
#[derive(Clone, Copy)]
pub(super) struct RootVerdicts {
    pub is_home_open: bool,
    pub is_closed: bool,
}

impl<'a> Outline<'a> {
    pub fn new(selection: Selection<'a>) -> Self {
        let mut home_rules = Vec::new();
        let mut exceptions = Vec::new();
        for group in &selection.groups {
            for rule in group.rule_records() {
                if may_match_home(rule) {
                    home_rules.push(rule);
                }
                if may_allow(rule) {
                    exceptions.push(rule);
                }
            }
        }
        Self { selection, home_rules, exceptions }
    }

    pub fn rules(&self) -> impl Iterator<Item = Record<'a>> {
        self.selection.groups.iter().flat_map(Group::rule_records)
    }

    pub fn root_verdicts(&self, quirks: &'static Quirks) -> RootVerdicts {
        let mut home = Strength::NO_RULE;
        let mut everything = Strength::NO_RULE;
        for &rule in &self.home_rules {
            home = stronger_match(home, rule, quirks, b"/");
            everything = stronger_match(everything, rule, quirks, EVERYTHING);
        }
        RootVerdicts { is_home_open: home.allows(), is_closed: !everything.allows() }
    }

    /// The access, if it is plain without a proof: a closed site has no exception, or a few tries
    /// find a URL whose verdict differs from that of `/`.
    pub fn evident_access(&self, root: RootVerdicts, quirks: &'static Quirks) -> Option<Access> {
        if root.is_closed && self.exceptions.is_empty() {
            return Some(Access::None);
        }

        let has_other_verdict =
            |path: &[u8]| rules_allow(&self.selection, quirks, path) != root.is_home_open;
        let is_mixed = if root.is_home_open {
            let disallows = self.rules().filter(|&rule| !may_allow(rule));
            let mut examples = disallows.take(MAX_EXAMPLE_RULES);
            examples.any(|rule| self.blocks_own_example(rule, quirks))
        } else {
            let examples = self.exceptions.iter().take(MAX_EXAMPLE_RULES);
            let mut paths = examples.filter_map(|rule| example_path(rule.value(), quirks));
            paths.any(|path| has_other_verdict(&path))
        };
        if is_mixed || has_other_verdict(UNUSUAL_PATH) { Some(Access::Some) } else { None }
    }

    /// Whether a Disallow matches its example path and beats every exception there. The other
    /// Disallow rules need no look, since they cannot open the path.
    fn blocks_own_example(&self, disallow: Record<'a>, quirks: &'static Quirks) -> bool {
        let Some(path) = example_path(disallow.value(), quirks) else { return false };
        let mut strongest = stronger_match(Strength::NO_RULE, disallow, quirks, &path);
        if strongest.allows() {
            return false;
        }
        let filter = RuleFilter::new(&path, quirks);
        for &rule in &self.exceptions {
            if filter.may_match(rule) {
                strongest = stronger_match(strongest, rule, quirks, &path);
            }
        }
        !strongest.allows()
    }
}

/// True for an Allow, and for an empty Disallow, which Yandex reads as `Allow: /`. Such a rule
/// never blocks, and no other rule ever allows.
pub(super) fn may_allow(rule: Record<'_>) -> bool {
    rule.key() == Key::Allow || rule.value_bytes().is_empty()
}

/// Only a rule made of `/`, `*` and `$` can match `/`, or else an Allow for the index page.
fn may_match_home(rule: Record<'_>) -> bool {
    let value = rule.value_bytes();
    match value.iter().position(|byte| !matches!(byte, b'/' | b'*' | b'$')) {
        None => true,
        Some(start) => rule.key() == Key::Allow && value[start..].starts_with(b"index.htm"),
    }
}
