//! Whether the value of an extension line can be read.

use super::clean_param::CleanParam;
use super::content_signal::ContentSignal;
use super::content_usage::ContentUsage;
use super::pace::{RequestRate, TimeWindow, parse_seconds};
use crate::reading::key::Key;

/// Whether the value of an extension line, such as Crawl-delay, can be read. True for other lines.
///
/// ```
/// use kapu::syntax::{Key, is_well_formed};
///
/// assert!(is_well_formed(Key::CrawlDelay, "0.5"));
/// assert!(!is_well_formed(Key::CrawlDelay, "5 seconds"));
/// ```
pub fn is_well_formed(key: Key, value: &str) -> bool {
    match key {
        Key::CrawlDelay => parse_seconds(value).is_some(),
        Key::RequestRate => RequestRate::parse(value).is_some(),
        Key::VisitTime => TimeWindow::parse(value).is_some(),
        Key::CleanParam => CleanParam::parse(value).is_some(),
        Key::ContentSignal => ContentSignal::is_well_formed(value),
        Key::ContentUsage => ContentUsage::is_well_formed(value),
        _ => true,
    }
}
