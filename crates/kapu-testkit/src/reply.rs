//! What the test server answers: a well-formed response, or any bytes at all.

use std::io::{self, Write};
use std::sync::Arc;

/// Writes a reply to the connection.
type Script = dyn Fn(&mut dyn Write) -> io::Result<()> + Send + Sync;

/// What the server does about a request. The connection is closed after it.
#[derive(Clone)]
pub enum Reply {
    /// A status, header lines and a body.
    Http(u16, String, Vec<u8>),
    /// Any bytes, at any pace.
    Raw(Arc<Script>),
}

impl Reply {
    /// A well-formed response.
    pub fn new(status: u16, body: impl Into<Vec<u8>>) -> Self {
        Self::Http(status, String::new(), body.into())
    }

    /// Status 200.
    pub fn ok(body: impl Into<Vec<u8>>) -> Self {
        Self::new(200, body)
    }

    /// Status 301.
    pub fn redirect(location: &str) -> Self {
        Self::new(301, "").with("Location", location)
    }

    /// Whatever `script` writes.
    pub fn raw(script: impl Fn(&mut dyn Write) -> io::Result<()> + Send + Sync + 'static) -> Self {
        Self::Raw(Arc::new(script))
    }

    /// Adds a header. A raw reply stays as it is.
    #[must_use]
    pub fn with(mut self, name: &str, value: &str) -> Self {
        if let Self::Http(_, headers, _) = &mut self {
            headers.push_str(&format!("{name}: {value}\r\n"));
        }
        self
    }

    pub(crate) fn write(&self, out: &mut dyn Write) -> io::Result<()> {
        match self {
            Self::Http(status, headers, body) => {
                out.write_all(&response_bytes(*status, headers, body))?;
            }
            Self::Raw(script) => script(out)?,
        }
        out.flush()
    }
}

fn response_bytes(status: u16, headers: &str, body: &[u8]) -> Vec<u8> {
    let length = body.len();
    let head = format!(
        "HTTP/1.1 {status} X\r\n\
         {headers}\
         Content-Length: {length}\r\n\
         Connection: close\r\n\
         \r\n"
    );
    [head.as_bytes(), body].concat()
}
