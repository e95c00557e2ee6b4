//! The counts for a summary. Each part of a table stores its own as JSON.

use std::ops::AddAssign;

use arrow_array::cast::AsArray;
use arrow_array::types::Int32Type;
use arrow_array::{Array, ArrayRef, RecordBatch};
use kapu::{Access, FetchOutcome};
use serde::{Deserialize, Serialize};

use crate::capture::{NO_ANSWER, NOT_MODIFIED};
use crate::rows::BodyKind;
use crate::settings::{Settings, column_prefix};

/// What some rows add up to. Each row is in one of the counts from `parsed` to `other_urls`.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Tally {
    /// Responses and revisits, and so rows.
    pub records: u64,
    /// Requests for robots.txt that gave a file. The crawlers' counts are of these.
    pub parsed: u64,
    /// Those that gave a file which is stored elsewhere: revisits, and 304s.
    pub revisits: u64,
    /// Those that were redirected.
    pub redirects: u64,
    /// Those that found no file, as with a 404.
    pub missing: u64,
    /// Those that failed, as with a 503.
    pub unreachable: u64,
    /// Those that gave a body which could not be decoded.
    pub undecodable: u64,
    /// Requests for anything but robots.txt.
    pub other_urls: u64,
    /// Parsed files that are web pages or other things, and no text.
    pub not_text: u64,
    /// Parsed files whose end is missing.
    pub truncated: u64,
    /// Parsed files that belong to no known site.
    pub without_site: u64,
    /// Parsed files that the first release scanned. They are in none of the crawlers' counts from
    /// `closed_but_for_exceptions` on.
    pub upgraded: u64,
    /// Records that were passed over.
    pub damaged: u64,
    /// Bytes of the inputs that could not be unpacked, or told apart.
    pub lost_bytes: u64,
    /// One for each chosen crawler, in their order.
    pub agents: Vec<AgentTally>,
}

/// How many of the parsed files treat one crawler in each way.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct AgentTally {
    /// They have a User-agent line with its token.
    pub named: u64,
    /// They allow it every URL.
    pub all: u64,
    /// They allow it some URLs, and block others.
    pub some: u64,
    /// They block every URL for it.
    pub none: u64,
    /// The proof would have taken too long.
    pub undecided: u64,
    /// Those of `some` that block whatever they do not expressly allow.
    pub closed_but_for_exceptions: u64,
    /// They block `/` for it.
    pub home_blocked: u64,
    /// They block some URL for it that an unnamed crawler may fetch.
    pub worse: u64,
    /// The proof of that would have taken too long.
    pub worse_undecided: u64,
}

impl Tally {
    /// `batch` has the columns for `settings`.
    pub(crate) fn of(settings: &Settings, batch: &RecordBatch) -> Self {
        let mut tally = Self { records: batch.num_rows() as u64, ..Self::default() };
        let parsed_rows = tally.count_answers(batch);
        tally.count_files(settings, batch, &parsed_rows);
        for token in &settings.agents {
            tally.agents.push(AgentTally::of(token, batch, &parsed_rows));
        }
        tally
    }

    /// Returns the numbers of the rows that count as parsed.
    fn count_answers(&mut self, batch: &RecordBatch) -> Vec<usize> {
        let is_robots_txt = column(batch, "is_robots_txt").as_boolean();
        let statuses = column(batch, "status").as_primitive::<Int32Type>();
        let kinds = column(batch, "kind").as_string::<i32>();

        let mut parsed_rows = Vec::new();
        for (row, status) in statuses.iter().enumerate() {
            let kind = kinds.value(row);
            let count = match status.and_then(|status| u16::try_from(status).ok()) {
                _ if !is_robots_txt.value(row) => &mut self.other_urls,
                None | Some(NOT_MODIFIED) => &mut self.revisits,
                Some(200..=299) if kind == BodyKind::Revisit.as_ref() => &mut self.revisits,
                Some(200..=299) if kind == BodyKind::Undecodable.as_ref() => &mut self.undecodable,
                Some(200..=299) => {
                    parsed_rows.push(row);
                    &mut self.parsed
                }
                Some(300..=399) => &mut self.redirects,
                Some(NO_ANSWER) => &mut self.unreachable,
                Some(status) if FetchOutcome::Status(status).is_failure() => &mut self.unreachable,
                Some(_) => &mut self.missing,
            };
            *count += 1;
        }
        parsed_rows
    }

    fn count_files(&mut self, settings: &Settings, batch: &RecordBatch, rows: &[usize]) {
        let kinds = column(batch, "kind").as_string::<i32>();
        let text_kinds = [BodyKind::Text.as_ref(), BodyKind::Empty.as_ref()];
        self.not_text = count(rows, |row| !text_kinds.contains(&kinds.value(row)));

        let truncated = column(batch, "truncated").as_boolean();
        self.truncated = count(rows, |row| truncated.value(row));

        let sites = column(batch, "site");
        self.without_site = count(rows, |row| sites.is_null(row));

        if let Some(token) = settings.agents.first() {
            let treatments = column(batch, &format!("{}_vs_unnamed", column_prefix(token)));
            self.upgraded = count(rows, |row| treatments.is_null(row));
        }
    }
}

impl AgentTally {
    fn of(token: &str, batch: &RecordBatch, rows: &[usize]) -> Self {
        let prefix = column_prefix(token);
        let own_column = |name: &str| column(batch, &format!("{prefix}_{name}"));
        let named = own_column("named").as_boolean();
        let accesses = own_column("access").as_string::<i32>();
        let closed = own_column("closed").as_boolean();
        let home_open = own_column("home_open").as_boolean();
        let treatments = own_column("vs_unnamed").as_string::<i32>();

        let mut tally = Self::default();
        for &row in rows {
            let access = accesses.value(row);
            tally.named += u64::from(named.value(row));
            tally.all += u64::from(access == Access::All.name());
            tally.some += u64::from(access == Access::Some.name());
            tally.none += u64::from(access == Access::None.name());
            tally.undecided += u64::from(access == Access::Undecided.name());
            if treatments.is_null(row) {
                continue;
            }
            let treatment = treatments.value(row);
            let has_exceptions = access == Access::Some.name();
            tally.closed_but_for_exceptions += u64::from(closed.value(row) && has_exceptions);
            tally.home_blocked += u64::from(!home_open.value(row));
            tally.worse += u64::from(matches!(treatment, "worse" | "mixed"));
            tally.worse_undecided += u64::from(treatment == "undecided");
        }
        tally
    }
}

fn column<'a>(batch: &'a RecordBatch, name: &str) -> &'a ArrayRef {
    batch.column_by_name(name).expect("the batch has every column")
}

fn count(rows: &[usize], is_counted: impl Fn(usize) -> bool) -> u64 {
    rows.iter().filter(|&&row| is_counted(row)).count() as u64
}

impl AddAssign<&Self> for Tally {
    fn add_assign(&mut self, other: &Self) {
        self.records += other.records;
        self.parsed += other.parsed;
        self.revisits += other.revisits;
        self.redirects += other.redirects;
        self.missing += other.missing;
        self.unreachable += other.unreachable;
        self.undecodable += other.undecodable;
        self.other_urls += other.other_urls;
        self.not_text += other.not_text;
        self.truncated += other.truncated;
        self.without_site += other.without_site;
        self.upgraded += other.upgraded;
        self.damaged += other.damaged;
        self.lost_bytes += other.lost_bytes;
        // A default tally has no agents yet.
        if self.agents.len() < other.agents.len() {
            self.agents.resize(other.agents.len(), AgentTally::default());
        }
        for (own, other) in self.agents.iter_mut().zip(&other.agents) {
            *own += other;
        }
    }
}

impl AddAssign<&Self> for AgentTally {
    fn add_assign(&mut self, other: &Self) {
        self.named += other.named;
        self.all += other.all;
        self.some += other.some;
        self.none += other.none;
        self.undecided += other.undecided;
        self.closed_but_for_exceptions += other.closed_but_for_exceptions;
        self.home_blocked += other.home_blocked;
        self.worse += other.worse;
        self.worse_undecided += other.worse_undecided;
    }
}
