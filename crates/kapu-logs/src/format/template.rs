//! Formats given as nginx's `log_format` or Apache's `LogFormat`.

use std::borrow::Cow;

use super::{Clock, Hit, target_of};

#[derive(Clone, Copy, Debug, PartialEq)]
enum Field {
    Address,
    Time,
    Request,
    Target,
    Query,
    Status,
    Bytes,
    UserAgent,
    Other,
}

/// A format string, compiled.
#[derive(Clone, Debug)]
pub struct Template {
    start: String,
    /// Each field with the text that follows it.
    fields: Vec<(Field, String)>,
}

impl Template {
    /// Common and combined, each also with the virtual host in front.
    pub(super) fn standard() -> Vec<Self> {
        let common = r#"%h %l %u %t "%r" %>s %b"#;
        let combined = format!(r#"{common} "%{{Referer}}i" "%{{User-Agent}}i""#);
        let formats =
            [combined.clone(), format!("%v {combined}"), common.into(), format!("%v {common}")];
        formats.iter().map(|format| Self::compile(format)).collect()
    }

    /// Reads a format string in either syntax.
    pub fn new(format: &str) -> Result<Self, &'static str> {
        let template = Self::compile(&format.replace("\\\"", "\"").replace("\\t", "\t"));
        let has = |field| template.fields.iter().any(|&(other, _)| other == field);
        match template
            .fields
            .array_windows()
            .any(|[(_, gap), (next, _)]| gap.is_empty() && *next != Field::Query)
        {
            _ if !has(Field::UserAgent) => Err("it needs $http_user_agent or %{User-Agent}i"),
            _ if !has(Field::Request) && !has(Field::Target) => {
                Err("it needs $request, $request_uri, %r or %U")
            }
            true => Err("two fields have nothing between them, so they cannot be told apart"),
            false => Ok(template),
        }
    }

    fn compile(format: &str) -> Self {
        // Apache's time brings its own brackets.
        let format = format.replace("%t", "[$time_local]").replace("$is_args$args", "%q");
        let mut template = Self { start: String::new(), fields: Vec::new() };
        let mut rest = &*format;
        while let Some(first) = rest.chars().next() {
            let is_name_part = |c: char| c.is_ascii_alphanumeric() || c == '_';
            let after_braces = rest
                .find('}')
                .filter(|_| rest[first.len_utf8()..].starts_with('{'))
                .map(|end| end + 1);
            let length = match first {
                '$' => after_braces
                    .or(Some(1 + rest[1..].find(|c| !is_name_part(c)).unwrap_or(rest.len() - 1))),
                '%' => {
                    let from = after_braces.unwrap_or(1);
                    rest[from..]
                        .find(|c: char| c.is_ascii_alphabetic())
                        .map(|letter| from + letter + 1)
                }
                _ => None,
            };
            let (piece, after) = rest.split_at(length.unwrap_or(first.len_utf8()));
            match template.fields.last_mut() {
                _ if length.is_some() => template.fields.push((field_named(piece), String::new())),
                Some((_, gap)) => gap.push_str(piece),
                None => template.start.push_str(piece),
            }
            rest = after;
        }
        template
    }

    pub(super) fn parse<'a>(&self, line: &'a str, clock: &mut Clock) -> Option<Hit<'a>> {
        let (mut hit, mut rest) = (Hit::default(), line.strip_prefix(&self.start)?);
        for (index, (field, gap)) in self.fields.iter().enumerate() {
            let end = match gap.bytes().next() {
                // A time has a space of its own.
                Some(b' ') if *field == Field::Time && rest.get(2..3) == Some("/") => {
                    rest.match_indices(' ').nth(1)?.0
                }
                Some(delimiter) => find_unescaped(rest, delimiter)?,
                None if index + 1 < self.fields.len() => {
                    rest.find(['?', ' ', '"', '\t']).unwrap_or(rest.len())
                }
                None => rest.len(),
            };
            let (value, after) = rest.split_at_checked(end)?;
            rest = after.strip_prefix(gap)?;
            match field {
                Field::Address => hit.address = value.into(),
                Field::Time => hit.time = Some(clock.read(value)?),
                Field::Request => hit.target = unescape(target_of(value)),
                Field::Target => hit.target = unescape(value),
                Field::Query => hit.add_query(value),
                Field::Status => hit.status = value.parse().ok()?,
                Field::Bytes => hit.bytes = if value == "-" { 0 } else { value.parse().ok()? },
                Field::UserAgent => hit.user_agent = Some(value.into()),
                Field::Other => {}
            }
        }
        Some(hit)
    }
}

fn field_named(name: &str) -> Field {
    match &*name.to_ascii_lowercase().replace(['{', '}', '>'], "") {
        _ if name == "%U" => Field::Target,
        _ if name == "%O" => Field::Bytes,
        _ if matches!(name, "%H" | "%A" | "%R" | "%S") => Field::Other,
        "$remote_addr" | "%h" | "%a" => Field::Address,
        "$time_local" | "$time_iso8601" | "$msec" => Field::Time,
        "$request" | "%r" => Field::Request,
        "$request_uri" | "$uri" => Field::Target,
        "$args" | "$query_string" | "%q" => Field::Query,
        "$status" | "%s" => Field::Status,
        "$body_bytes_sent" | "$bytes_sent" | "%b" => Field::Bytes,
        "$http_user_agent" | "%user-agenti" => Field::UserAgent,
        _ => Field::Other,
    }
}

/// Apache writes a quote within a field as `\"`.
fn find_unescaped(text: &str, delimiter: u8) -> Option<usize> {
    let is_escaped = |at: usize| {
        text.as_bytes()[..at].iter().rev().take_while(|&&byte| byte == b'\\').count() % 2 == 1
    };
    memchr::memchr_iter(delimiter, text.as_bytes()).find(|&at| delimiter != b'"' || !is_escaped(at))
}

/// Servers write odd bytes as `\xC3`, which a crawler means as `%C3`.
fn unescape(target: &str) -> Cow<'_, str> {
    match target.contains('\\') {
        true => target.replace("\\x22", "\"").replace("\\\"", "\"").replace("\\x", "%").into(),
        false => target.into(),
    }
}
