//! Typed values of the lines that RFC 9309 does not define. None of them changes a verdict.

mod clean_param;
mod content;
mod pace;

pub use clean_param::CleanParam;
pub(crate) use clean_param::clean_url;
pub use content::{ContentSignal, ContentUsage, ContentUse};
pub(crate) use pace::parse_seconds;
pub use pace::{RequestRate, TimeWindow};

use crate::matcher::{Compiler, pattern};
use crate::syntax::Key;
use crate::{Profile, path};

/// Whether the value of an extension line says what it seems to. True for any other line.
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

/// The weight of `scope`, a path written like a rule, if it matches `url`. No scope matches all.
fn scope_weight(scope: Option<&str>, url: &str) -> Option<u32> {
    let Some(scope) = scope else { return Some(0) };
    let quirks = Profile::Rfc9309.quirks();
    let path = path::for_matching(url, false, quirks.escapes);
    let mut weight = None;
    Compiler::new(quirks).compile(true, scope, |reading| {
        if pattern::matches(reading.pattern, &path) {
            weight = Some(reading.weight);
        }
    });
    weight
}
