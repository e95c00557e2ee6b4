//! One logged request, whatever the format of its line.

use std::borrow::Cow;

#[derive(Debug, Default)]
pub(crate) struct Request<'a> {
    /// Seconds since 1970.
    pub time: Option<i64>,
    pub address: Cow<'a, str>,
    /// What was asked for, as the log has it. Empty for a garbled request line, such as `-`.
    pub target: Cow<'a, str>,
    pub status: u16,
    pub bytes: u64,
    /// `None` if the format has no such field.
    pub user_agent: Option<Cow<'a, str>>,
}

impl Request<'_> {
    /// The target, without the scheme and host that a proxy's log has.
    pub fn path_and_query(&self) -> &str {
        if self.target.starts_with("http")
            && let Some((_, after_scheme)) = self.target.split_once("://")
        {
            return after_scheme.find('/').map_or("/", |slash| &after_scheme[slash..]);
        }
        &self.target
    }

    /// For formats that give the query in a field of its own: with or without its `?`, or as `-`.
    pub(super) fn add_query(&mut self, query: &str) {
        let query = query.trim_start_matches('?');
        if !matches!(query, "" | "-") && !self.target.contains('?') {
            self.target = format!("{}?{query}", self.target).into();
        }
    }
}

/// `/a` for `GET /a HTTP/1.1`.
pub(super) fn target_in(request_line: &str) -> &str {
    let Some((_method, rest)) = request_line.split_once(' ') else { return "" };
    match rest.rsplit_once(' ') {
        Some((target, version)) if version.starts_with("HTTP/") => target,
        _ => rest,
    }
}
