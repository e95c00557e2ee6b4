//! Makes rows from captures. `docs/scan.md` describes the columns, which may be added to but never
//! changed.

mod address;
mod column;
mod crawler;
mod file;
mod http;
mod record;
mod upgrade;

use arrow_array::RecordBatch;
use arrow_array::builder::BinaryBuilder;
use kapu::internal::AgentSummary;
use kapu::{Agent, Robots, WorkBudget};

use crate::address::{Address, Redirect};
use crate::capture::Capture;
use crate::response::Response;
use crate::settings::Settings;
use crate::tally::Tally;
use address::AddressColumns;
use column::Column;
use crawler::CrawlerColumns;
use file::FileColumns;
pub(crate) use http::BodyKind;
use http::HttpColumns;
use record::RecordColumns;

/// About a tenth of a second, so that no site can hold a scan up.
const MAX_STEPS_PER_FILE: usize = 100_000_000;

/// The rows of some captures.
pub struct Rows {
    /// A row for each capture, unless that is no HTTP response.
    pub batch: RecordBatch,
    /// What they add up to.
    pub tally: Tally,
}

impl Rows {
    /// With no captures, it gives just the schema, and a tally of zeros.
    pub fn new(settings: &Settings, captures: &[Capture]) -> Self {
        let mut builder = RowsBuilder::new(settings, captures.len());
        for capture in captures {
            builder.push(capture);
        }
        builder.finish()
    }
}

struct RowsBuilder<'a> {
    settings: &'a Settings,
    agents: Vec<Agent<'a>>,
    http: HttpColumns,
    address: AddressColumns,
    record: RecordColumns,
    file: FileColumns,
    /// One for each of `agents`.
    crawlers: Vec<CrawlerColumns<'a>>,
    bodies: Option<BinaryBuilder>,
    damaged: u64,
}

impl<'a> RowsBuilder<'a> {
    fn new(settings: &'a Settings, rows: usize) -> Self {
        let agents: Vec<_> = settings.agents.iter().map(|token| Agent::new(token)).collect();
        Self {
            settings,
            http: HttpColumns::with_room_for(rows),
            address: AddressColumns::with_room_for(rows),
            record: RecordColumns::with_room_for(rows),
            file: FileColumns::new(settings),
            crawlers: agents.iter().map(|&agent| CrawlerColumns::new(agent)).collect(),
            agents,
            bodies: if settings.bodies { Some(BinaryBuilder::new()) } else { None },
            damaged: 0,
        }
    }

    fn push(&mut self, capture: &Capture) {
        let Some(response) = Response::of(capture) else {
            self.damaged += 1;
            return;
        };
        let url = capture.url.as_deref();
        let address = Address::of(url, capture.is_given_as_robots_txt);
        let redirect = response.redirect_location().map(|location| Redirect::of(url, &location));
        let redirect_key = redirect.as_ref().and_then(|redirect| redirect.key.as_deref());

        self.http.push(capture, &response, &address, redirect.as_ref());
        self.address.push(&address, redirect_key);
        self.record.push(capture, &response);
        if let Some(bodies) = &mut self.bodies {
            bodies.append_option(response.body.as_deref());
        }
        match response.robots_txt() {
            Some(body) => self.push_file(body),
            None => self.push_without_file(response.status),
        }
    }

    fn push_file(&mut self, body: &[u8]) {
        let robots = Robots::parse(body);
        self.file.push(&robots, body);
        let summaries =
            AgentSummary::of_each(&robots, &self.agents, &mut WorkBudget::new(MAX_STEPS_PER_FILE));
        for (crawler, summary) in self.crawlers.iter_mut().zip(summaries) {
            crawler.push(summary);
        }
    }

    fn push_without_file(&mut self, status: Option<u16>) {
        self.file.push_nulls();
        for crawler in &mut self.crawlers {
            crawler.push_without_file(status);
        }
    }

    fn finish(self) -> Rows {
        let mut columns = self.http.finish();
        columns.extend(self.file.finish());
        // These go last, so that the first release's columns keep their positions.
        let mut later_columns = self.address.finish();
        later_columns.extend(self.record.finish());
        for crawler in self.crawlers {
            let (first, later) = crawler.finish();
            columns.extend(first);
            later_columns.extend(later);
        }
        columns.extend(later_columns);
        if let Some(mut bodies) = self.bodies {
            columns.push(Column::new("body", &mut bodies));
        }

        // Every column may hold nulls. Otherwise the schema would depend on the rows.
        let is_nullable = true;
        let fields = columns.into_iter().map(|column| (column.name, column.values, is_nullable));
        let batch = RecordBatch::try_from_iter_with_nullable(fields)
            .expect("each response adds one value to every column");
        let tally = Tally { damaged: self.damaged, ..Tally::of(self.settings, &batch) };
        Rows { batch, tally }
    }
}
