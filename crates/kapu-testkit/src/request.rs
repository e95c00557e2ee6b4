//! Reading the requests that the test server receives.

use std::io::{BufRead, BufReader, Read};

/// A request as the server saw it.
#[derive(Clone, Debug)]
pub struct Request {
    /// Such as `GET`.
    pub method: String,
    /// The target in the request line.
    pub path: String,
    /// As many bytes as `Content-Length` announced.
    pub body: Vec<u8>,
    /// Names, in lower case, and values.
    headers: Vec<(String, String)>,
}

impl Request {
    /// The value of a header, by its name in lower case.
    pub fn header(&self, name: &str) -> Option<&str> {
        let (_, value) = self.headers.iter().find(|(sent_name, _)| sent_name == name)?;
        Some(value)
    }

    /// `None` if the client sent no request line, or only a part of the body.
    pub(crate) fn read(stream: impl Read) -> Option<Self> {
        let mut stream = BufReader::new(stream);
        let mut lines = stream.by_ref().lines().map_while(Result::ok);

        // For example, `GET /robots.txt HTTP/1.1`.
        let request_line = lines.next()?;
        let mut words = request_line.split(' ');
        let method = words.next()?.to_owned();
        let path = words.next()?.to_owned();

        let mut headers = Vec::new();
        for line in lines {
            if line.is_empty() {
                break;
            }
            if let Some((name, value)) = line.split_once(": ") {
                headers.push((name.to_lowercase(), value.to_owned()));
            }
        }

        let mut request = Self { method, path, body: Vec::new(), headers };
        if let Some(length) = request.header("content-length") {
            request.body = vec![0; length.parse().ok()?];
            stream.read_exact(&mut request.body).ok()?;
        }
        Some(request)
    }
}
