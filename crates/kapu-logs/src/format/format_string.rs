//! Splits an nginx `log_format` or an Apache `LogFormat` into fields and the text between them.

/// What a variable stands for. The names are those of nginx and of Apache, in lower case and
/// without `{`, `}` and `>`.
#[derive(Clone, Copy, Debug, PartialEq, strum::EnumString)]
pub(super) enum Field {
    #[strum(serialize = "$remote_addr", serialize = "%h", serialize = "%a")]
    Address,
    #[strum(serialize = "$time_local", serialize = "$time_iso8601", serialize = "$msec")]
    Time,
    #[strum(serialize = "$request", serialize = "%r")]
    RequestLine,
    #[strum(serialize = "$request_uri", serialize = "$uri")]
    Target,
    #[strum(serialize = "$args", serialize = "$query_string", serialize = "%q")]
    Query,
    #[strum(serialize = "$status", serialize = "%s")]
    Status,
    #[strum(serialize = "$body_bytes_sent", serialize = "$bytes_sent", serialize = "%b")]
    Bytes,
    #[strum(serialize = "$http_user_agent", serialize = "%user-agenti")]
    UserAgent,
    /// Anything that the analysis does not use.
    #[strum(disabled)]
    Other,
}

impl Field {
    fn named(variable: &str) -> Self {
        match variable {
            // To Apache, these capitals mean something else than the small letters.
            "%U" => Self::Target,
            "%O" => Self::Bytes,
            "%H" | "%A" | "%R" | "%S" => Self::Other,
            _ => {
                let name = variable.to_ascii_lowercase().replace(['{', '}', '>'], "");
                name.parse().unwrap_or(Self::Other)
            }
        }
    }
}

/// A field, and the fixed text between it and the next.
#[derive(Clone, Debug)]
pub(super) struct Column {
    pub field: Field,
    pub separator: String,
}

/// The fixed text before the first field, and the columns.
pub(super) fn split(format: &str) -> (String, Vec<Column>) {
    // Apache's `%t` brings its own brackets, and its `%q` its own question mark.
    let format = format.replace("%t", "[$time_local]").replace("$is_args$args", "%q");
    let mut prefix = String::new();
    let mut columns: Vec<Column> = Vec::new();
    let mut rest = format.as_str();
    while let Some(first) = rest.chars().next() {
        if let Some(length) = variable_length(rest) {
            columns.push(Column { field: Field::named(&rest[..length]), separator: String::new() });
            rest = &rest[length..];
            continue;
        }
        match columns.last_mut() {
            Some(column) => column.separator.push(first),
            None => prefix.push(first),
        }
        rest = &rest[first.len_utf8()..];
    }
    (prefix, columns)
}

/// The length of the variable that `text` begins with, if it begins with one.
fn variable_length(text: &str) -> Option<usize> {
    let (sign, name) = text.split_at_checked(1)?;
    let name_length = match sign {
        "$" => nginx_name_length(name),
        "%" => apache_name_length(name)?,
        _ => return None,
    };
    Some(sign.len() + name_length)
}

/// A name is a word, as in `$status`, or stands in braces, as in `${status}`.
fn nginx_name_length(text: &str) -> usize {
    if let Some(length) = braces_length(text) {
        return length;
    }
    text.bytes().take_while(|&byte| byte.is_ascii_alphanumeric() || byte == b'_').count()
}

/// A name ends with its first letter outside braces, as in `%h`, `%>s` and `%{Referer}i`.
fn apache_name_length(text: &str) -> Option<usize> {
    let braces = braces_length(text).unwrap_or(0);
    let letter = text[braces..].find(|c: char| c.is_ascii_alphabetic())?;
    Some(braces + letter + 1)
}

fn braces_length(text: &str) -> Option<usize> {
    if !text.starts_with('{') {
        return None;
    }
    Some(text.find('}')? + 1)
}
