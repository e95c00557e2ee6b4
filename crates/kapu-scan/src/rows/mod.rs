//! The table. `docs/scan.md` describes its columns, which may be added to but never changed.

mod crawler;
mod file;
mod http;

use arrow_array::builder::{ArrayBuilder, ListBuilder, StringBuilder};
use arrow_array::{ArrayRef, RecordBatch};
use kapu::internal::{Work, standings};
use kapu::{Agent, Robots};

use crate::response::Response;
use crate::{Capture, Settings, Tally};
use crawler::CrawlerColumns;
use file::FileColumns;
use http::HttpColumns;
#[cfg(feature = "parquet")]
pub(crate) use http::digest;

/// About a tenth of a second, so that no site can hold a scan up.
const STEPS_FOR_A_FILE: usize = 100_000_000;

type Column = (String, ArrayRef);
type Strings = ListBuilder<StringBuilder>;

fn column(name: impl Into<String>, builder: &mut dyn ArrayBuilder) -> Column {
    (name.into(), builder.finish())
}

/// The rows of some captures.
pub struct Rows {
    /// One for each capture, unless that is no HTTP response.
    pub batch: RecordBatch,
    /// What they add up to.
    pub tally: Tally,
}

impl Rows {
    /// With no captures, it gives the schema.
    pub fn new(settings: &Settings, captures: &[Capture]) -> Self {
        let agents = Vec::from_iter(settings.agents.iter().map(|token| Agent::new(token)));
        let (mut http, mut file) = (HttpColumns::default(), FileColumns::new(settings.lint));
        let mut crawlers = Vec::from_iter(agents.iter().map(|&agent| CrawlerColumns::new(agent)));
        let mut tally = Tally::default();

        for capture in captures {
            let Some(response) = Response::of(capture) else {
                tally.damaged += 1;
                continue;
            };
            tally.records += 1;
            http.push(capture, &response);
            let Some(body) = response.body.as_deref().filter(|_| response.status / 100 == 2) else {
                file.push_none();
                crawlers.iter_mut().for_each(|crawler| crawler.push_status(response.status));
                continue;
            };
            tally.parsed += 1;
            let robots = Robots::parse(body);
            file.push(&robots, body);
            let standings = standings(&robots, &agents, &mut Work::new(STEPS_FOR_A_FILE));
            crawlers
                .iter_mut()
                .zip(standings)
                .for_each(|(crawler, standing)| crawler.push(standing));
        }

        tally.agents = crawlers.iter().map(|crawler| crawler.tally).collect();
        let columns = (http.finish().into_iter().chain(file.finish()))
            .chain(crawlers.into_iter().flat_map(CrawlerColumns::finish));
        let batch = RecordBatch::try_from_iter_with_nullable(
            columns.map(|(name, values)| (name, values, true)),
        );
        Self { batch: batch.expect("each response adds one value to every column"), tally }
    }
}
