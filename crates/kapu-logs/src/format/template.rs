//! Reads lines whose format is given by an nginx `log_format` or an Apache `LogFormat`.

use std::borrow::Cow;

use super::format_string::{self, Column, Field};
use super::request::{Request, target_in};
use super::time::TimeCache;

const COMMON: &str = r#"%h %l %u %t "%r" %>s %b"#;
const COMBINED: &str = r#"%h %l %u %t "%r" %>s %b "%{Referer}i" "%{User-Agent}i""#;

/// A format string, ready to read lines by.
#[derive(Clone, Debug)]
pub struct Template {
    /// The fixed text before the first field.
    prefix: String,
    columns: Vec<Column>,
}

/// Why lines in some format could not be analysed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum TemplateError {
    /// Crawlers could not be told apart.
    #[error("it needs $http_user_agent or %{{User-Agent}}i")]
    NoUserAgent,
    /// There would be no URL to judge.
    #[error("it needs $request, $request_uri, %r or %U")]
    NoTarget,
    /// As in `$status$body_bytes_sent`.
    #[error("two fields have nothing between them, so they cannot be told apart")]
    NoSeparator,
}

impl Template {
    /// Reads a format string in either syntax, as it stands in the server's configuration.
    pub fn new(format: &str) -> Result<Self, TemplateError> {
        let unescaped = format.replace("\\\"", "\"").replace("\\t", "\t");
        let template = Self::unchecked(&unescaped);
        if !template.has(Field::UserAgent) {
            return Err(TemplateError::NoUserAgent);
        }
        if !template.has(Field::RequestLine) && !template.has(Field::Target) {
            return Err(TemplateError::NoTarget);
        }
        for [column, next] in template.columns.array_windows() {
            // A query needs no separator, since it begins with `?`.
            if column.separator.is_empty() && next.field != Field::Query {
                return Err(TemplateError::NoSeparator);
            }
        }
        Ok(template)
    }

    /// Combined and Common, each also with the virtual host in front.
    pub(super) fn standard() -> Vec<Self> {
        vec![
            Self::unchecked(COMBINED),
            Self::unchecked(&format!("%v {COMBINED}")),
            Self::unchecked(COMMON),
            Self::unchecked(&format!("%v {COMMON}")),
        ]
    }

    fn unchecked(format: &str) -> Self {
        let (prefix, columns) = format_string::split(format);
        Self { prefix, columns }
    }

    fn has(&self, field: Field) -> bool {
        self.columns.iter().any(|column| column.field == field)
    }

    /// `None` if the line does not fit. More fields may follow those of the template.
    pub(super) fn parse<'a>(&self, line: &'a str, times: &mut TimeCache) -> Option<Request<'a>> {
        let mut request = Request::default();
        let mut rest = line.strip_prefix(&self.prefix)?;
        for (index, column) in self.columns.iter().enumerate() {
            let is_last = index + 1 == self.columns.len();
            let (value, after) = rest.split_at_checked(value_length(rest, column, is_last)?)?;
            rest = after.strip_prefix(&column.separator)?;
            match column.field {
                Field::Address => request.address = value.into(),
                Field::Time => request.time = Some(times.parse(value)?),
                Field::RequestLine => request.target = unescape(target_in(value)),
                Field::Target => request.target = unescape(value),
                Field::Query => request.add_query(value),
                Field::Status => request.status = value.parse().ok()?,
                Field::Bytes if value == "-" => request.bytes = 0,
                Field::Bytes => request.bytes = value.parse().ok()?,
                Field::UserAgent => request.user_agent = Some(value.into()),
                Field::Other => {}
            }
        }
        Some(request)
    }
}

/// The length of the value of `column`, with which `text` begins.
fn value_length(text: &str, column: &Column, is_last: bool) -> Option<usize> {
    match column.separator.bytes().next() {
        // `01/Jan/2026:23:30:00 +0000` has a space of its own.
        Some(b' ') if column.field == Field::Time && text.get(2..3) == Some("/") => {
            let (second_space, _) = text.match_indices(' ').nth(1)?;
            Some(second_space)
        }
        Some(b'"') => find_closing_quote(text.as_bytes()),
        Some(separator) => memchr::memchr(separator, text.as_bytes()),
        None if is_last => Some(text.len()),
        // A query follows at once, and may be empty.
        None => Some(text.find(['?', ' ', '"', '\t']).unwrap_or(text.len())),
    }
}

/// Apache writes a quote within a field as `\"`, and a backslash as `\\`.
fn find_closing_quote(text: &[u8]) -> Option<usize> {
    memchr::memchr_iter(b'"', text).find(|&quote| {
        let backslashes = text[..quote].iter().rev().take_while(|&&byte| byte == b'\\').count();
        backslashes.is_multiple_of(2)
    })
}

/// Servers log a quote as `\x22` or `\"`, and a byte outside ASCII as `\xC3`. In a URL, that is
/// `%C3`.
fn unescape(target: &str) -> Cow<'_, str> {
    if !target.contains('\\') {
        return Cow::Borrowed(target);
    }
    let with_quotes = target.replace("\\x22", "\"").replace("\\\"", "\"");
    Cow::Owned(with_quotes.replace("\\x", "%"))
}
