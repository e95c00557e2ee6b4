//! Makes a capture of the cells of one row.

use super::cell::{Cell, WrongValue};
use super::column::Column;
use super::error::RowError;
use crate::address::stands_for_robots_txt;
use crate::capture::{Capture, Content, MAX_CAPTURE_BYTES, NO_ANSWER, Original, StoredHead};
use crate::rows::BodyKind;

const ASSUMED_STATUS: u16 = 200;

pub(super) struct Row {
    pub capture: Capture,
    /// Whether it is a 2xx with a body.
    pub is_file: bool,
    /// Even an empty one. A line of JSON may have none.
    pub has_body_cell: bool,
    pub has_assumed_status: bool,
}

impl Row {
    pub fn of<'a>(cell_in: &dyn Fn(Column) -> Cell<'a>) -> Result<Self, RowError> {
        let cells = Cells { cell_in };
        let kind = cells.body_kind();
        let is_revisit = kind == Some(BodyKind::Revisit);
        let body = cells.body()?;

        let stated_status = cells.read(Column::Status, Cell::status, "an HTTP status")?;
        let status = match stated_status {
            None if !is_revisit => Some(cells.unstated_status(body)),
            _ => stated_status,
        };
        let is_success = matches!(status, Some(200..=299));
        // A file that was not stored must not pass for an empty one, which allows everything.
        let is_body_unknown = kind == Some(BodyKind::Undecodable) || (is_success && body.is_none());
        let head = StoredHead { status, location: cells.text(Column::Redirect)? };

        let (url, is_given_as_robots_txt) = cells.url()?;
        let body = body.unwrap_or_default();
        let was_truncated = cells.boolean(Column::Truncated)? == Some(true);
        let capture = Capture {
            source: None,
            url,
            is_given_as_robots_txt,
            time: cells.time(Column::Time)?,
            content: if is_body_unknown { Content::Undecodable(head) } else { Content::Body(head) },
            bytes: body[..body.len().min(MAX_CAPTURE_BYTES)].to_vec(),
            is_truncated: was_truncated || body.len() > MAX_CAPTURE_BYTES,
            record_id: cells.text(Column::RecordId)?,
            payload_digest: cells.text(Column::PayloadDigest)?,
            original: if is_revisit { Some(Box::new(cells.original()?)) } else { None },
        };
        Ok(Self {
            capture,
            is_file: is_success && !is_body_unknown && !is_revisit,
            has_body_cell: !matches!(cell_in(Column::Body), Cell::Missing),
            has_assumed_status: is_success && stated_status.is_none(),
        })
    }
}

/// The cells of a row.
struct Cells<'row, 'a> {
    cell_in: &'row dyn Fn(Column) -> Cell<'a>,
}

impl<'a> Cells<'_, 'a> {
    fn get(&self, column: Column) -> Cell<'a> {
        (self.cell_in)(column)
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

    fn body(&self) -> Result<Option<&'a [u8]>, RowError> {
        match self.get(Column::Body) {
            Cell::Text(body) => Ok(Some(body)),
            Cell::Missing | Cell::Null => Ok(None),
            _ => Err(RowError::WrongValue("body", "text or bytes")),
        }
    }

    /// A row with a gap for both its status and its body stands for a request that failed.
    fn unstated_status(&self, body: Option<&[u8]>) -> u16 {
        let has_status_column = !matches!(self.get(Column::Status), Cell::Missing);
        match body {
            None => NO_ANSWER,
            // CSV cannot tell a gap from an empty text.
            Some([]) if has_status_column => NO_ANSWER,
            Some(_) => ASSUMED_STATUS,
        }
    }

    /// The URL or the site, and whether the row is a robots.txt whatever that says.
    fn url(&self) -> Result<(Option<String>, bool), RowError> {
        let stated = self.boolean(Column::IsRobotsTxt)?;
        let Some(url) = self.text(Column::Url)? else {
            return Ok((self.text(Column::Site)?, stated.unwrap_or(true)));
        };
        let is_robots_txt = stated.unwrap_or_else(|| stands_for_robots_txt(&url));
        Ok((Some(url), is_robots_txt))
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
