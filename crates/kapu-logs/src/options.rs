//! What logs are judged by.

use kapu::Robots;

use crate::format::Template;
use crate::ranges::Ranges;

/// The settings of an [`Analysis`](crate::Analysis).
pub struct Options {
    /// Today's file.
    pub robots: Robots,
    /// A proposed file, to compare with today's.
    pub draft: Option<Robots>,
    /// Lines before this time do not count. In seconds since 1970.
    pub since: Option<i64>,
    /// The published addresses of crawlers.
    pub ranges: Vec<Ranges>,
    /// A format to use in place of Common and Combined.
    pub template: Option<Template>,
}

impl Options {
    /// Judges every line by `robots`, and nothing more.
    pub fn new(robots: Robots) -> Self {
        Self { robots, draft: None, since: None, ranges: Vec::new(), template: None }
    }
}
