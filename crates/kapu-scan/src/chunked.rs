//! Undoes `Transfer-Encoding: chunked`, in which each piece of a body follows a line with its size.

pub(crate) struct JoinedChunks {
    pub content: Vec<u8>,
    /// Whether the empty chunk that ends a body is missing.
    pub is_truncated: bool,
}

/// Whether a header's list of codings, such as `gzip, chunked`, includes `chunked`.
pub(crate) fn is_listed_in(header: &[u8]) -> bool {
    let mut codings = header.split(|&byte| byte == b',');
    codings.any(|coding| coding.trim_ascii().eq_ignore_ascii_case(b"chunked"))
}

/// `None` if `body` does not begin with a chunk.
pub(crate) fn join(body: &[u8]) -> Option<JoinedChunks> {
    let (mut size, mut rest) = split_size_line(body)?;
    let mut content = Vec::with_capacity(body.len());
    while size > 0 {
        let (chunk, after) = rest.split_at(size.min(rest.len()));
        content.extend_from_slice(chunk);
        let Some(next) = split_size_line(after.trim_ascii_start()) else {
            return Some(JoinedChunks { content, is_truncated: true });
        };
        (size, rest) = next;
    }
    Some(JoinedChunks { content, is_truncated: false })
}

/// The size in a first line such as `1f` or `1f;name=value`, and what follows that line.
fn split_size_line(bytes: &[u8]) -> Option<(usize, &[u8])> {
    let line_end = memchr::memchr(b'\n', bytes)?;
    let digits = bytes[..line_end].split(|&byte| byte == b';').next()?;
    let digits = str::from_utf8(digits.trim_ascii()).ok()?;
    let size = usize::from_str_radix(digits, 16).ok()?;
    Some((size, &bytes[line_end + 1..]))
}
