//! Feeds lines to the accounts of their crawlers.

use std::cmp::Reverse;
use std::io::{self, Read};

use foldhash::HashMap;
use kapu::{Agent, Robots};

use crate::budget::Budget;
use crate::crawler::Account;
use crate::format::{Hit, Parsed, Parser};
use crate::lines::for_each_line;
use crate::report::Report;
use crate::{Ranges, Template, identify};

/// Unknown bots past this many share one account.
const MOST_ACCOUNTS: usize = 500;
const THE_REST: &str = "other unknown bots";
const MOST_HEADERS_REMEMBERED: usize = 50_000;

/// What logs are judged by.
pub struct Options {
    /// Today's file.
    pub robots: Robots,
    /// A proposed one.
    pub draft: Option<Robots>,
    /// Passes over lines before this time, in seconds since 1970.
    pub since: Option<i64>,
    /// The addresses of crawlers, by token or operator.
    pub ranges: Vec<(String, Ranges)>,
    /// A format to use instead of the usual ones.
    pub template: Option<Template>,
}

/// An analysis under way.
pub struct Analysis<'a> {
    options: &'a Options,
    report: Report,
    budget: Budget,
    accounts: Vec<Account<'a>>,
    by_token: HashMap<String, usize>,
    /// `None` for a browser.
    by_header: HashMap<Box<str>, Option<usize>>,
    span: Option<(i64, i64)>,
}

impl<'a> Analysis<'a> {
    /// An analysis of no lines yet.
    pub fn new(options: &'a Options) -> Self {
        let (report, accounts, by_token, by_header) = Default::default();
        Self { options, report, budget: Budget::new(), accounts, by_token, by_header, span: None }
    }

    /// Adds one log. After an error, the lines before it still count.
    pub fn read(&mut self, log: impl Read) -> io::Result<()> {
        let mut parser = Parser::new(self.options.template.as_ref());
        for_each_line(log, |line| {
            match parser.parse(line) {
                Parsed::Comment => return,
                Parsed::Hit(hit) => self.add(&hit),
                Parsed::Broken => {
                    self.report.unparsed += 1;
                    if self.report.unparsed <= 3 {
                        self.report
                            .unparsed_examples
                            .push(line[..line.floor_char_boundary(200)].into());
                    }
                }
            }
            self.report.lines += 1;
        })
    }

    fn add(&mut self, hit: &Hit<'_>) {
        let Some(header) = &hit.user_agent else { return self.report.without_user_agent += 1 };
        self.report.without_time += u64::from(hit.time.is_none());
        if let Some(time) = hit.time {
            if self.options.since.is_some_and(|since| time < since) {
                return self.report.before_since += 1;
            }
            self.span = Some(
                self.span.map_or((time, time), |(first, last)| (first.min(time), last.max(time))),
            );
        }
        let header = &header[..header.floor_char_boundary(512)];
        let account = self.by_header.get(header).copied().unwrap_or_else(|| {
            if self.by_header.len() == MOST_HEADERS_REMEMBERED {
                self.by_header.clear();
            }
            let account = identify(header).map(|agent| self.account_for(agent));
            *self.by_header.entry(header.into()).or_insert(account)
        });
        if let Some(account) = account {
            self.accounts[account].add(hit, &mut self.budget);
        }
    }

    fn account_for(&mut self, agent: Agent<'_>) -> usize {
        let has_room = agent.crawler().is_some() || self.accounts.len() < MOST_ACCOUNTS;
        let is_listed = self.by_token.contains_key(&agent.token().to_ascii_lowercase());
        let agent = if has_room || is_listed { agent } else { Agent::new(THE_REST) };
        *self.by_token.entry(agent.token().to_ascii_lowercase()).or_insert_with(|| {
            self.accounts.push(Account::new(agent, self.options));
            self.accounts.len() - 1
        })
    }

    /// The busiest crawler comes first.
    pub fn finish(self) -> Report {
        let mut report = self.report;
        self.budget.finish(&self.options.robots, &mut report);
        let days =
            self.span.map_or(1.0, |(first, last)| ((last - first) as f64 / 86_400.0).max(1.0));
        report.approximate.extend(
            self.accounts.iter().any(|account| account.is_pace_approximate).then_some("pace"),
        );
        let (crawlers, are_approximate): (Vec<_>, Vec<_>) =
            self.accounts.into_iter().map(|account| account.finish(days)).unzip();
        report.approximate.extend(are_approximate.contains(&true).then_some("draft URLs"));
        report.crawlers = crawlers;
        report
            .crawlers
            .sort_by(|a, b| (Reverse(a.requests), &a.agent).cmp(&(Reverse(b.requests), &b.agent)));
        report
    }
}
