//! Makes a capture of the cells of one row.

use super::cell::{Cell, WrongValue};
use super::column::Column;
use crate::address::names_no_page;
use crate::capture::{Capture, Content, MAX_CAPTURE_BYTES, NO_ANSWER, Original, StoredHead};
use crate::rows::BodyKind;

const ASSUMED_STATUS: u16 = 200;

/// Why a row of a table is passed over.
#[derive(Debug, thiserror::Error)]
pub enum RowError {
    /// A line of JSON Lines is something else.
    #[error("it is no JSON object on one line")]
    Json(#[from] serde_json::Error),
    /// It would pass for an empty file, which allows everything.
    #[error("it has no field called `body`")]
    NoBody,
    /// A cell holds what its column cannot mean. These are the column, and what it should hold.
    #[error("its `{0}` is not {1}")]
    WrongValue(&'static str, &'static str),
    /// A row of CSV is cut short, or has a stray comma.
    #[error("it has {found} cells, under {expected} headings")]
    CellCount {
        /// In the row.
        found: usize,
        /// In the first line.
        expected: usize,
    },
    /// A CSV file ends within quotes.
    #[error("a quote in it is never closed")]
    OpenQuote,
    /// It is above the limit.
    #[error("it is longer than 64 MiB")]
    TooLong,
}

pub(super) struct Row {
    pub capture: Capture,
    pub has_assumed_status: bool,
}

impl Row {
    pub fn of<'a>(cell_in: impl Fn(Column) -> Cell<'a>) -> Result<Self, RowError> {
        let cells = Cells(cell_in);
        let kind = cells.body_kind();
        let original = if kind == Some(BodyKind::Revisit) { Some(cells.original()?) } else { None };

        let stated_status = cells.read(Column::Status, Cell::status, "an HTTP status")?;
        let status = match stated_status {
            None if original.is_none() => Some(cells.unstated_status()),
            _ => stated_status,
        };
        let needs_body = original.is_none() && matches!(status, Some(200..=299));
        let body = cells.body(needs_body)?;
        let head = StoredHead { status, location: cells.text(Column::Redirect)? };
        let is_undecodable = kind == Some(BodyKind::Undecodable);

        let url = cells.text(Column::Url)?;
        let is_given_as_robots_txt = match cells.boolean(Column::IsRobotsTxt)? {
            Some(stated) => stated,
            None => url.as_deref().is_none_or(names_no_page),
        };
        let was_truncated = cells.boolean(Column::Truncated)? == Some(true);
        let capture = Capture {
            source: None,
            url,
            is_given_as_robots_txt,
            time: cells.time(Column::Time)?,
            content: if is_undecodable { Content::Undecodable(head) } else { Content::Body(head) },
            bytes: body[..body.len().min(MAX_CAPTURE_BYTES)].to_vec(),
            is_truncated: was_truncated || body.len() > MAX_CAPTURE_BYTES,
            record_id: cells.text(Column::RecordId)?,
            payload_digest: cells.text(Column::PayloadDigest)?,
            original: original.map(Box::new),
        };
        let has_assumed_status = stated_status.is_none() && status == Some(ASSUMED_STATUS);
        Ok(Self { capture, has_assumed_status })
    }
}

/// The cells of a row, by their column.
struct Cells<F>(F);

impl<'a, F: Fn(Column) -> Cell<'a>> Cells<F> {
    fn get(&self, column: Column) -> Cell<'a> {
        self.0(column)
    }

    fn read<T>(
        &self,
        column: Column,
        read: fn(Cell<'a>) -> Result<T, WrongValue>,
        expected: &'static str,
    ) -> Result<T, RowError> {
        read(self.get(column)).map_err(|_| RowError::WrongValue(column.names()[0], expected))
    }

    fn text(&self, column: Column) -> Result<Option<String>, RowError> {
        self.read(column, Cell::text, "text")
    }

    fn boolean(&self, column: Column) -> Result<Option<bool>, RowError> {
        self.read(column, Cell::boolean, "true or false")
    }

    fn time(&self, column: Column) -> Result<Option<i64>, RowError> {
        self.read(column, Cell::time, "a time such as 2026-01-02T03:04:05Z")
    }

    /// `None` unless the table is a scan's own. In another, `kind` may mean anything.
    fn body_kind(&self) -> Option<BodyKind> {
        self.get(Column::Kind).text().ok()??.parse().ok()
    }

    fn body(&self, is_needed: bool) -> Result<&'a [u8], RowError> {
        match self.get(Column::Body) {
            Cell::Text(body) => Ok(body),
            Cell::Missing if is_needed => Err(RowError::NoBody),
            Cell::Missing | Cell::Null => Ok(&[]),
            _ => Err(RowError::WrongValue("body", "text or bytes")),
        }
    }

    /// A row with a gap for both its status and its body stands for a request that failed.
    fn unstated_status(&self) -> u16 {
        let body = self.get(Column::Body);
        let has_status_column = !matches!(self.get(Column::Status), Cell::Missing);
        let has_failed = matches!(body, Cell::Null) || (has_status_column && body.is_empty());
        if has_failed { NO_ANSWER } else { ASSUMED_STATUS }
    }

    fn original(&self) -> Result<Original, RowError> {
        Ok(Original {
            record_id: self.text(Column::RefersToId)?,
            url: self.text(Column::RefersToKey)?,
            time: self.time(Column::RefersToTime)?,
            is_not_modified: false,
        })
    }
}
