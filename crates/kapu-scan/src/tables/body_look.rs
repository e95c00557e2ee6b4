//! Tells whether a table's column really holds robots.txt files. If it held anything else, every
//! site would seem to allow everything.

use memchr::memmem;

/// How `User-agent`, `user-agent` and `User-Agent` begin in Base64.
const BASE64_STARTS: [&[u8]; 3] = [b"VXNlci1hZ2Vu", b"dXNlci1hZ2Vu", b"VXNlci1BZ2Vu"];

/// What DuckDB, pandas and others make of a line end in bytes, in lower case.
const ESCAPED_LINE_ENDS: [&[u8]; 2] = [br"\n", br"\x0a"];

/// What a workbook makes of a carriage return. The line feed after it stays.
const EXCEL_RETURN: &[u8] = b"_x000d_";

/// From the least to the most telling. Some sites serve an escaped file by mistake, so one plain
/// body outweighs any number of those.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum BodyLook {
    /// It has no User-agent line.
    Other,
    /// It is a robots.txt that was encoded on its way into the table.
    Escaped,
    RobotsTxt,
}

impl BodyLook {
    pub fn of(body: &[u8]) -> Self {
        if BASE64_STARTS.iter().any(|start| body.starts_with(start)) {
            return Self::Escaped;
        }
        let body = body.trim_ascii().to_ascii_lowercase();
        let holds = |text: &[u8]| memmem::find(&body, text).is_some();
        if !holds(b"user-agent") {
            return Self::Other;
        }
        let is_one_line = !holds(b"\n") && !holds(b"\r");
        if holds(EXCEL_RETURN) || (is_one_line && ESCAPED_LINE_ENDS.into_iter().any(holds)) {
            return Self::Escaped;
        }
        Self::RobotsTxt
    }
}
