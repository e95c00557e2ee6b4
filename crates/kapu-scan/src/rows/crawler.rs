//! The columns about one chosen crawler.

use std::collections::BTreeMap;
use std::time::Duration;

use arrow_array::builder::{BooleanBuilder, Float64Builder, StringBuilder};
use kapu::internal::AgentSummary;
use kapu::{Access, Agent, FetchOutcome};

use super::column::Column;
use crate::capture::NO_ANSWER;
use crate::settings::column_prefix;

pub(super) struct CrawlerColumns<'a> {
    agent: Agent<'a>,
    named: BooleanBuilder,
    access: StringBuilder,
    delay: Float64Builder,
    closed: BooleanBuilder,
    home_open: BooleanBuilder,
    vs_unnamed: StringBuilder,
    /// A cache of [`access_after`], since a crawl holds the same few statuses again and again.
    access_by_status: BTreeMap<Option<u16>, Option<Access>>,
}

impl<'a> CrawlerColumns<'a> {
    pub fn new(agent: Agent<'a>) -> Self {
        Self {
            agent,
            named: BooleanBuilder::new(),
            access: StringBuilder::new(),
            delay: Float64Builder::new(),
            closed: BooleanBuilder::new(),
            home_open: BooleanBuilder::new(),
            vs_unnamed: StringBuilder::new(),
            access_by_status: BTreeMap::new(),
        }
    }

    pub fn push(&mut self, summary: AgentSummary) {
        self.named.append_value(summary.is_named);
        self.access.append_value(summary.access.name());
        self.delay.append_option(summary.crawl_delay.map(|delay| delay.as_secs_f64()));
        self.closed.append_value(summary.is_closed);
        self.home_open.append_value(summary.is_home_open);
        self.vs_unnamed.append_value(summary.treatment.name());
    }

    pub fn push_without_file(&mut self, status: Option<u16>) {
        let cached = self.access_by_status.entry(status);
        let access = *cached.or_insert_with(|| access_after(status?, self.agent));
        self.push_only_access(access);
    }

    /// Fills in what follows from `access` alone.
    pub fn push_only_access(&mut self, access: Option<Access>) {
        let is_open = match access {
            Some(Access::All) => Some(true),
            Some(Access::None) => Some(false),
            _ => None,
        };
        self.named.append_null();
        self.access.append_option(access.map(Access::name));
        self.delay.append_null();
        self.closed.append_option(is_open.map(|is_open| !is_open));
        self.home_open.append_option(is_open);
        self.vs_unnamed.append_null();
    }

    /// The columns that the first release had, and those that came later.
    pub fn finish(mut self) -> ([Column; 3], [Column; 3]) {
        let prefix = column_prefix(self.agent.token());
        let first = [
            Column::new(format!("{prefix}_named"), &mut self.named),
            Column::new(format!("{prefix}_access"), &mut self.access),
            Column::new(format!("{prefix}_delay"), &mut self.delay),
        ];
        let later = [
            Column::new(format!("{prefix}_closed"), &mut self.closed),
            Column::new(format!("{prefix}_home_open"), &mut self.home_open),
            Column::new(format!("{prefix}_vs_unnamed"), &mut self.vs_unnamed),
        ];
        (first, later)
    }
}

/// What `agent` may crawl after an error, such as everything after a 404. `None` for any other
/// status: the target of a redirect has a row of its own.
fn access_after(status: u16, agent: Agent<'_>) -> Option<Access> {
    let outcome = match status {
        NO_ANSWER => FetchOutcome::NoAnswer,
        400.. => FetchOutcome::Status(status),
        _ => return None,
    };
    let failing_for = Duration::ZERO;
    let has_good_copy = false;
    let guidance = agent.after_fetch(outcome, failing_for, has_good_copy);
    Some(guidance.stand_in()?.policy_for(agent).access())
}
