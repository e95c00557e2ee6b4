//! Reads the W3C extended format, as IIS and CloudFront write it.

use std::borrow::Cow;

use percent_encoding::percent_decode_str;

use super::request::Request;
use super::time::parse_time;

/// The columns that a `#Fields:` line names.
pub(super) struct Columns {
    /// In lower case.
    names: Vec<String>,
}

impl Columns {
    pub fn new(names: &str) -> Self {
        Self { names: names.split_whitespace().map(str::to_ascii_lowercase).collect() }
    }

    pub fn parse<'a>(&self, line: &'a str) -> Option<Request<'a>> {
        let dialect = if line.contains('\t') { Dialect::CloudFront } else { Dialect::Iis };
        let mut values = Vec::with_capacity(self.names.len());
        values.extend(line.split(dialect.separator()));
        if values.len() != self.names.len() {
            return None;
        }
        let value_of = |wanted: &str| {
            let index = self.names.iter().position(|name| name == wanted)?;
            Some(values[index])
        };

        let path = value_of("cs-uri-stem").or_else(|| value_of("cs-uri"))?;
        let time = match (value_of("date"), value_of("time")) {
            (Some(date), Some(time)) => parse_time(&format!("{date}T{time}")),
            _ => None,
        };
        let mut request = Request {
            time,
            address: value_of("c-ip").unwrap_or_default().into(),
            target: dialect.unescape_path(path),
            status: value_of("sc-status").unwrap_or("0").parse().ok()?,
            bytes: value_of("sc-bytes").and_then(|bytes| bytes.parse().ok()).unwrap_or(0),
            user_agent: value_of("cs(user-agent)").map(|text| dialect.unescape_header(text).into()),
        };
        if let Some(query) = value_of("cs-uri-query") {
            request.add_query(query);
        }
        Some(request)
    }
}

/// The server that wrote a line. Each has its own separator and its own escapes.
#[derive(Clone, Copy)]
enum Dialect {
    /// It writes a space as `+`.
    Iis,
    /// It percent-encodes a field once more, so `%20` becomes `%2520`.
    CloudFront,
}

impl Dialect {
    fn separator(self) -> char {
        match self {
            Self::Iis => ' ',
            Self::CloudFront => '\t',
        }
    }

    fn unescape_path(self, path: &str) -> Cow<'_, str> {
        match self {
            Self::Iis => Cow::Borrowed(path),
            Self::CloudFront => Cow::Owned(path.replace("%25", "%")),
        }
    }

    fn unescape_header(self, header: &str) -> String {
        match self {
            Self::Iis => header.replace('+', " "),
            Self::CloudFront => percent_decode_str(header).decode_utf8_lossy().replace("%20", " "),
        }
    }
}
