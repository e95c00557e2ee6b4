//! Reading the requests that the test server receives.

use std::io::{BufRead, BufReader, Read};

/// A request as the server saw it.
#[derive(Clone, Debug)]
pub struct Request {
    /// The target in the request line.
    pub path: String,
    /// Names, in lower case, and values.
    headers: Vec<(String, String)>,
}

impl Request {
    /// The value of a header, by its name in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(sent_name, _)| sent_name == name)?;
        Some(value)
    }

    /// Reads up to the blank line after the headers. `None` if the client sent no request line.
    pub(crate) fn read(stream: impl Read) -> Option<Self> {
        let mut lines = BufReader::new(stream).lines().map_while(Result::ok);

        // For example, `GET /robots.txt HTTP/1.1`.
        let request_line = lines.next()?;
        let path = request_line.split(' ').nth(1)?.to_owned();

        let mut headers = Vec::new();
        for line in lines {
            if line.is_empty() {
                break;
            }
            if let Some((name, value)) = line.split_once(": ") {
                headers.push((name.to_lowercase(), value.to_owned()));
            }
        }
        Some(Self { path, headers })
    }
}
