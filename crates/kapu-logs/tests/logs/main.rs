//! Formats, crawlers' headers, limits, and logs that real servers wrote.

mod formats;
mod headers;
mod limits;
mod real_logs;
mod support;
