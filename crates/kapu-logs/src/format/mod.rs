//! Reads a request from a line, in any of the usual formats.

mod json;
mod template;
mod time;
mod w3c;

use std::borrow::Cow;

pub use template::Template;
pub use time::parse_time;

use time::Clock;

/// One request.
#[derive(Debug, Default, PartialEq)]
pub(crate) struct Hit<'a> {
    /// Seconds since 1970.
    pub time: Option<i64>,
    pub address: Cow<'a, str>,
    /// Path and query. Empty if the request line was no HTTP.
    pub target: Cow<'a, str>,
    pub status: u16,
    pub bytes: u64,
    /// `None` if the format has no such field.
    pub user_agent: Option<Cow<'a, str>>,
}

impl Hit<'_> {
    /// For formats that give the query apart, with or without its `?`, or as `-`.
    fn add_query(&mut self, query: &str) {
        let query = query.trim_start_matches('?');
        if !matches!(query, "" | "-") && !self.target.contains('?') {
            self.target = format!("{}?{query}", self.target).into();
        }
    }
}

/// The target in `GET /a HTTP/1.1`.
fn target_of(request: &str) -> &str {
    let rest = request.split_once(' ').map_or("", |(_method, rest)| rest);
    rest.rsplit_once(' ')
        .filter(|(_, version)| version.starts_with("HTTP/"))
        .map_or(rest, |(target, _)| target)
}

pub(crate) enum Parsed<'a> {
    Hit(Hit<'a>),
    Comment,
    Broken,
}

/// Each line is taken by its own looks, so a log that changed format on the way is read whole.
pub(crate) struct Parser {
    templates: Vec<Template>,
    columns: Option<w3c::Columns>,
    clock: Clock,
}

impl Parser {
    pub fn new(custom: Option<&Template>) -> Self {
        let templates = custom.map_or_else(Template::standard, |template| vec![template.clone()]);
        Self { templates, columns: None, clock: Clock::default() }
    }

    pub fn parse<'a>(&mut self, line: &'a str) -> Parsed<'a> {
        if line.starts_with('#') {
            self.columns =
                line.strip_prefix("#Fields:").map(w3c::Columns::new).or(self.columns.take());
            return Parsed::Comment;
        }
        let clock = &mut self.clock;
        let hit = (self.columns.as_ref().and_then(|columns| columns.parse(line)))
            .or_else(|| self.templates.iter().find_map(|template| template.parse(line, clock)))
            .or_else(|| line.starts_with('{').then(|| json::parse(line, clock)).flatten());
        hit.map_or(Parsed::Broken, Parsed::Hit)
    }
}
