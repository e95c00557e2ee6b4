//! Reads a request from a line of a log, in any of the usual formats.

mod format_string;
mod json;
mod request;
mod template;
mod time;
mod w3c;

pub(crate) use request::Request;
pub use template::{Template, TemplateError};
use time::TimeCache;
pub use time::parse_time;

pub(crate) enum ParsedLine<'a> {
    Request(Request<'a>),
    Comment,
    Broken,
}

/// Tries every format on each line, so a log that changed its format on the way is read whole.
pub(crate) struct Parser {
    templates: Vec<Template>,
    /// From the latest `#Fields:` line.
    w3c_columns: Option<w3c::Columns>,
    times: TimeCache,
}

impl Parser {
    pub fn new(custom_template: Option<&Template>) -> Self {
        let templates = match custom_template {
            Some(template) => vec![template.clone()],
            None => Template::standard(),
        };
        Self { templates, w3c_columns: None, times: TimeCache::default() }
    }

    pub fn parse<'a>(&mut self, line: &'a str) -> ParsedLine<'a> {
        if line.starts_with('#') {
            if let Some(names) = line.strip_prefix("#Fields:") {
                self.w3c_columns = Some(w3c::Columns::new(names));
            }
            return ParsedLine::Comment;
        }
        match self.parse_request(line) {
            Some(request) => ParsedLine::Request(request),
            None => ParsedLine::Broken,
        }
    }

    fn parse_request<'a>(&mut self, line: &'a str) -> Option<Request<'a>> {
        if let Some(columns) = &self.w3c_columns
            && let Some(request) = columns.parse(line)
        {
            return Some(request);
        }
        for template in &self.templates {
            if let Some(request) = template.parse(line, &mut self.times) {
                return Some(request);
            }
        }
        if line.starts_with('{') {
            return json::parse(line, &mut self.times);
        }
        None
    }
}
