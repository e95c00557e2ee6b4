//! A group as a stretch of lines.

use std::ops::Range;

use kapu::internal::Key;

use super::Line;

#[derive(Clone, Copy)]
pub(crate) struct Group<'a> {
    /// From the first User-agent line to the last rule or setting.
    pub lines: &'a [Line<'a>],
    /// The same with the comments that belong to it, above and below.
    pub block: &'a [Line<'a>],
}

impl<'a> Group<'a> {
    /// `range` reaches up to the next group's first line.
    pub(super) fn new(all: &'a [Line<'a>], Range { start, end: next }: Range<usize>) -> Self {
        let is_member =
            |line: &Line<'_>| line.is(Key::UserAgent) || line.is_rule() || line.is_setting();
        let end = start + 1 + all[start..next].iter().rposition(is_member).unwrap_or(0);

        // Comments at the very top speak of the whole file.
        let above = all[..start].iter().rev().take_while(|line| line.is_comment()).count();
        let block_start = if above == start { start } else { start - above };
        let below = all[end..next].iter().take_while(|line| line.is_comment()).count();
        let leads_next_group = end + below == next && next < all.len();
        let block_end = if leads_next_group { end } else { end + below };
        Self { lines: &all[start..end], block: &all[block_start..block_end] }
    }

    pub fn first(&self) -> &'a Line<'a> {
        &self.lines[0]
    }

    pub fn last(&self) -> &'a Line<'a> {
        &self.lines[self.lines.len() - 1]
    }

    pub fn agents(&self) -> impl Iterator<Item = &'a Line<'a>> + Clone + use<'a> {
        self.lines.iter().take_while(|line| !line.is_rule()).filter(|line| line.is(Key::UserAgent))
    }

    pub fn rules(&self) -> impl DoubleEndedIterator<Item = &'a Line<'a>> + Clone + use<'a> {
        self.lines.iter().filter(|line| line.is_rule())
    }

    /// Each run of User-agent lines with what follows it. A setting ends a run but not the group.
    pub fn lists(&self) -> Vec<&'a [Line<'a>]> {
        let mut is_in_run = true;
        let continues = |_: &Line<'_>, line: &Line<'_>| {
            let starts_a_run = line.is(Key::UserAgent) && !is_in_run;
            is_in_run =
                line.is(Key::UserAgent) || (is_in_run && !line.is_setting() && !line.is_rule());
            !starts_a_run
        };
        self.lines.chunk_by(continues).collect()
    }

    /// The Disallow lines that can match something.
    pub fn prohibitions(&self) -> impl Iterator<Item = &'a Line<'a>> + use<'a> {
        self.rules().filter(|line| line.is(Key::Disallow) && line.pattern().is_some())
    }

    /// Without a rule, a group takes on the rules of whatever group is put after it.
    pub fn is_closed(&self) -> bool {
        self.rules().next().is_some()
    }

    pub fn is_for_star(&self) -> bool {
        self.agents().any(|line| line.agent_name() == "*")
    }

    /// Whether it has one list of agents, and nothing that crawlers might read in different ways.
    pub fn is_plain(&self) -> bool {
        let mut after_agents = self.lines.iter().skip_while(|line| !line.is_setting());
        let is_clear = |line: &Line<'_>| {
            line.meant.is_none() || (line.is_legible && line.needs == Default::default())
        };
        !after_agents.any(|line| line.is(Key::UserAgent)) && self.lines.iter().all(is_clear)
    }

    /// The bytes of the block, and of one blank line that follows it.
    pub fn block_span(&self, all: &[Line<'_>]) -> Range<usize> {
        let last = &self.block[self.block.len() - 1];
        let blank = all.get(last.number as usize).filter(|line| line.is_blank());
        self.block[0].start..blank.unwrap_or(last).next
    }
}
