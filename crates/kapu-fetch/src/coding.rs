//! Undoes a Content-Encoding that the client has left in place.

use std::io::{ErrorKind::UnexpectedEof, Read};

use flate2::read::{DeflateDecoder, MultiGzDecoder, ZlibDecoder};
use http::header::CONTENT_ENCODING;

use crate::{Error, ErrorKind, Response};

/// Packed bytes would read as a file without rules, which opens the whole site.
pub(crate) fn undo(response: &mut Response, limit: usize) -> Result<(), Error> {
    let Some(coding) = response.headers.get(CONTENT_ENCODING).filter(|_| !response.body.is_empty())
    else {
        return Ok(());
    };
    let (coding, packed) =
        (String::from_utf8_lossy(coding.as_bytes()).to_lowercase(), &response.body[..]);
    let fault =
        |what| Error::new(ErrorKind::Network, format!("the body is packed with {coding}, {what}"));
    let unpack = |decoder: &mut dyn Read| {
        let mut body = Vec::new();
        match decoder.take(limit as u64).read_to_end(&mut body) {
            Err(error) if error.kind() != UnexpectedEof || packed.len() < limit => {
                Err(fault("and damaged"))
            }
            _ => Ok(body),
        }
    };
    response.body = match coding.trim() {
        "gzip" | "x-gzip" => unpack(&mut MultiGzDecoder::new(packed))?,
        "deflate" => unpack(&mut ZlibDecoder::new(packed))
            .or_else(|_| unpack(&mut DeflateDecoder::new(packed)))?,
        "br" | "compress" | "zstd" => return Err(fault("which cannot be undone")),
        // Some servers put a charset here.
        _ => return Ok(()),
    };
    response.headers.remove(CONTENT_ENCODING);
    Ok(())
}
