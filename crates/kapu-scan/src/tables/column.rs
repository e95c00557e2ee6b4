//! The columns that are read from a table, and the names that they may have.

use strum::VariantArray;

/// Most tables have only the first few. The others let a scan's own table be scanned again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub(super) enum Column {
    Body,
    Url,
    /// Counts only in a row without a URL.
    Site,
    Status,
    Time,
    Redirect,
    Truncated,
    Kind,
    IsRobotsTxt,
    RecordId,
    PayloadDigest,
    RefersToId,
    RefersToKey,
    RefersToTime,
}

impl Column {
    /// If a table has several of these, the first counts.
    pub fn names(self) -> &'static [&'static str] {
        match self {
            Self::Body => &["body", "response_body", "content", "text", "robots_txt"],
            Self::Url => &["url"],
            Self::Site => &["origin", "host", "site", "domain"],
            Self::Status => &["status", "status_code", "http_status"],
            Self::Time => &["time", "timestamp", "date"],
            Self::Redirect => &["redirect", "location"],
            Self::Truncated => &["truncated"],
            Self::Kind => &["kind"],
            Self::IsRobotsTxt => &["is_robots_txt"],
            Self::RecordId => &["record_id"],
            Self::PayloadDigest => &["payload_digest"],
            Self::RefersToId => &["refers_to_id"],
            Self::RefersToKey => &["refers_to_key"],
            Self::RefersToTime => &["refers_to_time"],
        }
    }

    /// Whether any column may go by `heading`.
    pub fn is_known(heading: &str) -> bool {
        Self::VARIANTS.iter().any(|column| column.position_in(&[heading]).is_some())
    }

    /// Where it is among `headings`, in any letter case.
    pub fn position_in(self, headings: &[impl AsRef<str>]) -> Option<usize> {
        self.names().iter().find_map(|name| {
            headings.iter().position(|heading| heading.as_ref().trim().eq_ignore_ascii_case(name))
        })
    }
}

/// Where each column is in a table.
pub(super) struct Positions(Vec<Option<usize>>);

impl Positions {
    pub fn in_headings(headings: &[impl AsRef<str>]) -> Self {
        Self(Column::VARIANTS.iter().map(|column| column.position_in(headings)).collect())
    }

    pub fn of(&self, column: Column) -> Option<usize> {
        self.0[column as usize]
    }

    /// Those of the columns that the table has.
    pub fn all(&self) -> impl Iterator<Item = usize> {
        self.0.iter().flatten().copied()
    }
}
