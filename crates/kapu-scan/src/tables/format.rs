//! What each format of tables offers.

use std::io;

use super::error::RowError;
use super::row::Row;
use crate::capture::MAX_CAPTURE_BYTES;

/// A longer row counts as damaged. Escapes can make a body several times as long as it is.
pub(super) const MAX_ROW_BYTES: u64 = 8 * MAX_CAPTURE_BYTES as u64;

pub(super) trait Format: Send {
    /// Such as `CSV`.
    fn name(&self) -> &'static str;

    /// `None` after the last.
    fn read_row(&mut self) -> io::Result<Option<Result<Row, RowError>>>;

    /// Bytes in which no row could be told from the next.
    fn lost_bytes(&self) -> u64 {
        0
    }
}
