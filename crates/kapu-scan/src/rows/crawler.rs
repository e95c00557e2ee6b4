//! The columns about one chosen crawler.

use std::time::Duration;

use arrow_array::builder::{BooleanBuilder, Float64Builder, StringBuilder};
use kapu::internal::Standing;
use kapu::{Access, Agent, FetchOutcome, Guidance};

use super::{Column, column};
use crate::AgentTally;
use crate::settings::column_prefix;

pub struct CrawlerColumns<'a> {
    agent: Agent<'a>,
    named: BooleanBuilder,
    access: StringBuilder,
    delay: Float64Builder,
    pub tally: AgentTally,
}

impl<'a> CrawlerColumns<'a> {
    pub fn new(agent: Agent<'a>) -> Self {
        let (named, access, delay, tally) = Default::default();
        Self { agent, named, access, delay, tally }
    }

    pub fn push(&mut self, Standing { is_named, access, crawl_delay }: Standing) {
        self.named.append_value(is_named);
        self.access.append_value(access.name());
        self.delay.append_option(crawl_delay.as_ref().map(Duration::as_secs_f64));
        self.tally.named += u64::from(is_named);
        *match access {
            Access::All => &mut self.tally.all,
            Access::Some => &mut self.tally.some,
            Access::None => &mut self.tally.none,
            _ => &mut self.tally.undecided,
        } += 1;
    }

    /// For a response without a file. A redirect says nothing; its target has a row of its own.
    pub fn push_status(&mut self, status: u16) {
        let outcome = FetchOutcome::Status(status);
        let access = match self.agent.profile().after_fetch(outcome, Duration::ZERO, false) {
            _ if status < 400 => None,
            Guidance::AllowAll => Some(Access::All),
            _ => Some(Access::None),
        };
        self.named.append_null();
        self.access.append_option(access.map(Access::name));
        self.delay.append_null();
    }

    pub fn finish(mut self) -> [Column; 3] {
        let prefix = column_prefix(self.agent.token());
        [
            column(format!("{prefix}_named"), &mut self.named),
            column(format!("{prefix}_access"), &mut self.access),
            column(format!("{prefix}_delay"), &mut self.delay),
        ]
    }
}
