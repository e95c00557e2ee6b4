//! A group as a stretch of lines.

use std::ops::Range;

use kapu::syntax::{AgentListTracker, Key, Leniency};

use super::line::Line;

/// Some User-agent lines, with the rules and settings that follow them. It is never empty.
#[derive(Clone, Copy)]
pub(crate) struct Group<'a> {
    /// From the first User-agent line to the last rule or setting.
    pub lines: &'a [Line<'a>],
    /// Those lines, and the comments just above and below that belong to them.
    pub block: &'a [Line<'a>],
}

impl<'a> Group<'a> {
    /// `range` indexes `all_lines`, and reaches up to the next group's first line.
    pub(super) fn new(all_lines: &'a [Line<'a>], range: Range<usize>) -> Self {
        let Range { start, end: next_group_start } = range;
        let last_member = all_lines[range].iter().rposition(Line::is_group_member).unwrap_or(0);
        let end = start + last_member + 1;

        let comments_above = count_comments(all_lines[..start].iter().rev());
        // Comments at the very top speak of the whole file.
        let reaches_top = comments_above == start;
        let block_start = if reaches_top { start } else { start - comments_above };

        let comments_below = count_comments(all_lines[end..next_group_start].iter());
        // Comments that touch the next group belong to that one.
        let reaches_next_group =
            end + comments_below == next_group_start && next_group_start < all_lines.len();
        let block_end = if reaches_next_group { end } else { end + comments_below };

        Self { lines: &all_lines[start..end], block: &all_lines[block_start..block_end] }
    }

    pub fn first(&self) -> &'a Line<'a> {
        &self.lines[0]
    }

    pub fn last(&self) -> &'a Line<'a> {
        &self.lines[self.lines.len() - 1]
    }

    pub fn block_first(&self) -> &'a Line<'a> {
        &self.block[0]
    }

    pub fn block_last(&self) -> &'a Line<'a> {
        &self.block[self.block.len() - 1]
    }

    /// The lines above the first rule.
    pub fn heading(&self) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
        self.lines.iter().take_while(|line| !line.is_rule())
    }

    /// The User-agent lines.
    pub fn agents(&self) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
        self.heading().filter(|line| line.is(Key::UserAgent))
    }

    /// The Allow and Disallow lines.
    pub fn rules(&self) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
        self.lines.iter().filter(|line| line.is_rule())
    }

    /// The Disallow lines that can match something.
    pub fn blocking_rules(&self) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
        self.rules().filter(|line| line.is(Key::Disallow) && line.pattern().is_some())
    }

    /// Each list of User-agent lines, with the lines that follow it. A setting such as Crawl-delay
    /// ends a list but not the group, so a group can have several.
    pub fn agent_lists(&self) -> Vec<&'a [Line<'a>]> {
        let mut tracker = AgentListTracker::default();
        // The group's first line opens the first list, however it is spelt.
        tracker.starts_list(Key::UserAgent);
        let mut lists = Vec::new();
        let mut list_start = 0;
        for (index, line) in self.lines.iter().enumerate() {
            if line.key.is_some_and(|key| tracker.starts_list(key)) {
                lists.push(&self.lines[list_start..index]);
                list_start = index;
            }
        }
        lists.push(&self.lines[list_start..]);
        lists
    }

    /// Without a rule, a group takes on the rules of whatever group is put after it.
    pub fn has_rules(&self) -> bool {
        self.rules().next().is_some()
    }

    pub fn has_several_rules(&self) -> bool {
        self.rules().nth(1).is_some()
    }

    pub fn blocks_something(&self) -> bool {
        self.blocking_rules().next().is_some()
    }

    pub fn is_for_star(&self) -> bool {
        self.agents().any(|line| line.agent_name() == "*")
    }

    /// Whether it has one list of agents, and nothing that crawlers might read in different ways.
    pub fn is_plain(&self) -> bool {
        let mut directives = self.lines.iter().filter(|line| line.meant_key.is_some());
        let is_unambiguous = directives.all(|line| line.is_legible && line.needs == Leniency::NONE);
        is_unambiguous && self.agent_lists().len() == 1
    }
}

/// How many comments `lines` begin with.
fn count_comments<'a>(lines: impl Iterator<Item = &'a Line<'a>>) -> usize {
    lines.take_while(|line| line.is_comment()).count()
}
