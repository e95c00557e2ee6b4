//! Undoes the Content-Encoding of an HTTP body, and says how well that went.

use std::io::{self, Read};

use flate2::bufread::{DeflateDecoder, GzDecoder, ZlibDecoder};
use kapu::syntax::FileKind;

use crate::signature::{GZIP_SIGNATURE, OtherFormat};

/// Real servers apply one coding, or two by mistake. Each may cost the whole limit in work.
const MAX_CODINGS: usize = 4;

/// The size that the brotli decoder takes by default.
const BROTLI_BUFFER_BYTES: usize = 4 << 10;

/// What came of undoing a Content-Encoding.
///
/// After [`Damaged`](Self::Damaged) or [`UnknownCoding`](Self::UnknownCoding), the body must not be
/// parsed: packed bytes read as a robots.txt without rules, which opens the whole site.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum DecodedBody {
    /// There is nothing to undo. The body is empty, or the header holds a word such as `identity`
    /// or `UTF-8`.
    NotCoded,
    /// The header names a coding, but the body does not look packed.
    Mislabelled,
    /// All of the content.
    Whole(Vec<u8>),
    /// As much of the content as the limit allows.
    CutAtLimit(Vec<u8>),
    /// The start of the content. The packed bytes end too soon.
    CutOff(Vec<u8>),
    /// The packed bytes are not valid.
    Damaged,
    /// The body is packed in a way that is not undone, such as zstd.
    UnknownCoding,
}

/// Unpacks up to `limit` bytes of `body`. `header` is the value of its Content-Encoding, such as
/// `gzip` or `deflate, br`.
pub fn undo_content_coding(header: &[u8], body: &[u8], limit: usize) -> DecodedBody {
    undo_each(header, body, |coding, packed| coding.undo(packed, limit))
}

/// Like [`undo_content_coding`], with zstd too. kapu never asks for it, but other crawlers do.
#[cfg(feature = "archives")]
pub fn undo_archived_coding(header: &[u8], body: &[u8], limit: usize) -> DecodedBody {
    undo_each(header, body, |coding, packed| {
        if !matches!(coding, Coding::Unsupported) || !crate::signature::is_zstd(packed) {
            return coding.undo(packed, limit);
        }
        match zstd::Decoder::with_buffer(packed) {
            Ok(decoder) => read_content(decoder, limit),
            Err(_) => DecodedBody::Damaged,
        }
    })
}

fn undo_each(
    header: &[u8],
    body: &[u8],
    undo: impl Fn(Coding, &[u8]) -> DecodedBody,
) -> DecodedBody {
    let mut decoded = DecodedBody::NotCoded;
    // The coding that was applied last is the first to undo.
    let codings = header.rsplit(|&byte| byte == b',').filter_map(Coding::named);
    for (codings_undone, coding) in codings.enumerate() {
        let packed = match &decoded {
            DecodedBody::NotCoded | DecodedBody::Mislabelled => body,
            DecodedBody::Whole(content)
            | DecodedBody::CutAtLimit(content)
            | DecodedBody::CutOff(content) => content,
            DecodedBody::Damaged | DecodedBody::UnknownCoding => break,
        };
        if packed.is_empty() {
            break;
        }
        if codings_undone == MAX_CODINGS {
            return DecodedBody::UnknownCoding;
        }
        let inner = undo(coding, packed);
        decoded = combine(decoded, inner);
    }
    decoded
}

/// The result of two codings, one inside the other. A cut in the outer one is a cut in the whole.
fn combine(outer: DecodedBody, inner: DecodedBody) -> DecodedBody {
    use DecodedBody::{CutAtLimit, CutOff, Mislabelled, NotCoded, Whole};
    match (outer, inner) {
        (NotCoded, inner) => inner,
        (outer, Mislabelled) => outer,
        (CutAtLimit(_), Whole(content) | CutOff(content)) => CutAtLimit(content),
        (CutOff(_), Whole(content)) => CutOff(content),
        (_, inner) => inner,
    }
}

#[derive(Clone, Copy, strum::EnumString)]
#[strum(ascii_case_insensitive)]
enum Coding {
    #[strum(serialize = "gzip", serialize = "x-gzip")]
    Gzip,
    Deflate,
    #[strum(serialize = "br")]
    Brotli,
    #[strum(serialize = "zstd", serialize = "compress")]
    Unsupported,
}

impl Coding {
    fn named(name: &[u8]) -> Option<Self> {
        str::from_utf8(name.trim_ascii()).ok()?.parse().ok()
    }

    fn undo(self, body: &[u8], limit: usize) -> DecodedBody {
        let is_gzip = body.starts_with(GZIP_SIGNATURE);
        let has_signature = is_gzip || OtherFormat::of(body).is_some();
        match self {
            // Some servers send gzip under the name `deflate`.
            Self::Gzip | Self::Deflate if is_gzip => read_content(GzipBody::new(body), limit),
            Self::Gzip | Self::Unsupported if has_signature => DecodedBody::UnknownCoding,
            Self::Gzip | Self::Unsupported => DecodedBody::Mislabelled,
            // These two have no signature, and their decoders may turn text into noise.
            Self::Deflate | Self::Brotli if is_text(body) => DecodedBody::Mislabelled,
            Self::Deflate => inflate(body, limit),
            Self::Brotli => {
                let decoder = brotli_decompressor::Decompressor::new(body, BROTLI_BUFFER_BYTES);
                read_content(decoder, limit)
            }
        }
    }
}

fn is_text(body: &[u8]) -> bool {
    FileKind::of(body) != FileKind::Binary && str::from_utf8(body).is_ok()
}

/// `deflate` means the zlib format, but some servers leave out its header and checksum.
fn inflate(body: &[u8], limit: usize) -> DecodedBody {
    match read_content(ZlibDecoder::new(body), limit) {
        DecodedBody::Damaged => read_content(DeflateDecoder::new(body), limit),
        decoded => decoded,
    }
}

fn read_content(decoder: impl Read, limit: usize) -> DecodedBody {
    let mut content = Vec::new();
    match decoder.take(limit as u64).read_to_end(&mut content) {
        Ok(length) if length < limit => DecodedBody::Whole(content),
        Ok(_) => DecodedBody::CutAtLimit(content),
        Err(error) if error.kind() == io::ErrorKind::UnexpectedEof && !content.is_empty() => {
            DecodedBody::CutOff(content)
        }
        Err(_) => DecodedBody::Damaged,
    }
}

/// Reads one gzip member after another. Unlike flate2's `MultiGzDecoder`, it ignores other bytes
/// after the last member, such as the comment that a caching plug-in appends.
struct GzipBody<'a> {
    member: GzDecoder<&'a [u8]>,
}

impl<'a> GzipBody<'a> {
    fn new(body: &'a [u8]) -> Self {
        Self { member: GzDecoder::new(body) }
    }
}

impl Read for GzipBody<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        loop {
            let length = self.member.read(buffer)?;
            let rest = *self.member.get_ref();
            // One byte of the signature is enough, since the body may be cut off right after it.
            let has_next_member = rest.first() == GZIP_SIGNATURE.first();
            if length > 0 || buffer.is_empty() || !has_next_member {
                return Ok(length);
            }
            self.member = GzDecoder::new(rest);
        }
    }
}
