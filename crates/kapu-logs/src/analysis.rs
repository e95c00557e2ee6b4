//! Reads logs line by line, and hands each request to the figures of its crawler.

use std::cmp::Reverse;
use std::io::{self, Read};

use crate::budget::CrawlBudget;
use crate::crawler::SECONDS_PER_DAY;
use crate::crawlers::Crawlers;
use crate::format::{ParsedLine, Parser, Request};
use crate::lines::for_each_line;
use crate::options::Options;
use crate::report::{Figure, LogReport};
use crate::time_span::TimeSpan;

/// How many broken lines the report shows, and how much of each.
const MAX_UNPARSED_EXAMPLES: usize = 3;
const MAX_UNPARSED_EXAMPLE_BYTES: usize = 200;

/// An analysis under way.
pub struct Analysis<'a> {
    options: &'a Options,
    /// Holds only the counts of lines, until [`finish`](Self::finish) adds the rest.
    report: LogReport,
    budget: CrawlBudget,
    crawlers: Crawlers<'a>,
    /// From the first request to the last, in seconds. Those of browsers count too.
    span: TimeSpan,
}

impl<'a> Analysis<'a> {
    /// An analysis of no lines yet.
    pub fn new(options: &'a Options) -> Self {
        Self {
            options,
            report: LogReport::default(),
            budget: CrawlBudget::new(),
            crawlers: Crawlers::new(options),
            span: TimeSpan::default(),
        }
    }

    /// Adds one log, plain or gzipped. After an error, the lines before it still count.
    pub fn read(&mut self, log: impl Read) -> io::Result<()> {
        let mut parser = Parser::new(self.options.template.as_ref());
        for_each_line(log, |line| match parser.parse(line) {
            ParsedLine::Request(request) => self.add_request(&request),
            ParsedLine::Broken => self.add_broken_line(line),
            ParsedLine::Comment => {}
        })
    }

    fn add_request(&mut self, request: &Request<'_>) {
        self.report.lines += 1;
        let Some(user_agent) = &request.user_agent else {
            self.report.without_user_agent += 1;
            return;
        };
        match request.time {
            Some(time) if self.options.since.is_some_and(|since| time < since) => {
                self.report.before_since += 1;
                return;
            }
            Some(time) => self.span.include(time),
            None => self.report.without_time += 1,
        }
        if let Some(crawler) = self.crawlers.sender_of(user_agent) {
            crawler.add(request, &mut self.budget);
        }
    }

    fn add_broken_line(&mut self, line: &str) {
        self.report.lines += 1;
        self.report.unparsed += 1;
        if self.report.unparsed_examples.len() < MAX_UNPARSED_EXAMPLES {
            let start = &line[..line.floor_char_boundary(MAX_UNPARSED_EXAMPLE_BYTES)];
            self.report.unparsed_examples.push(start.to_owned());
        }
    }

    /// The report on all the logs that were read.
    pub fn finish(self) -> LogReport {
        let mut report = self.report;
        self.budget.fill_in(&mut report, &self.options.robots);

        let crawlers = self.crawlers.into_stats();
        if crawlers.iter().any(|crawler| crawler.is_pace_approximate()) {
            report.approximate.push(Figure::Pace);
        }
        if crawlers.iter().any(|crawler| crawler.are_draft_urls_approximate()) {
            report.approximate.push(Figure::DraftUrls);
        }

        // A log of one hour is not scaled up to a day.
        let days = (self.span.length() as f64 / SECONDS_PER_DAY as f64).max(1.0);
        report.crawlers = crawlers.into_iter().map(|crawler| crawler.finish(days)).collect();
        report.crawlers.sort_by_cached_key(|row| (Reverse(row.requests), row.agent.clone()));
        report
    }
}
