//! The header lines of a response.

#[derive(Default)]
pub(super) struct Headers {
    /// Names and values.
    lines: Vec<(String, String)>,
}

impl Headers {
    pub fn add(&mut self, name: &[u8], value: &[u8]) {
        let name = String::from_utf8_lossy(name.trim_ascii());
        // Some clients keep the line breaks of a folded header (RFC 9112 §5.2).
        let value = String::from_utf8_lossy(value.trim_ascii()).replace(['\r', '\n'], " ");
        self.lines.push((name.into_owned(), value));
    }

    /// The value of each line of that name, in order.
    pub fn values(&self, name: &str) -> impl Iterator<Item = &str> {
        let lines = self.lines.iter().filter(|(own, _)| own.eq_ignore_ascii_case(name));
        lines.map(|(_, value)| value.as_str())
    }

    /// Those lines as one value (RFC 9110 §5.3), if there are any.
    pub fn joined(&self, name: &str) -> Option<String> {
        let values: Vec<_> = self.values(name).collect();
        if values.is_empty() { None } else { Some(values.join(", ")) }
    }
}
