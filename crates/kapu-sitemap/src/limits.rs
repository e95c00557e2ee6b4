//! How large a sitemap may be: by the protocol, and before the reader gives up.

pub const MEBIBYTE: u64 = 1 << 20;

// Past the limits of the protocol there is a warning, and nothing is lost.

/// The size of one file after unpacking.
pub const PROTOCOL_MAX_BYTES: u64 = 50 * MEBIBYTE;
/// The entries of one file.
pub const PROTOCOL_MAX_ENTRIES: usize = 50_000;
/// A URL must be shorter than this.
pub const PROTOCOL_URL_LENGTH_LIMIT: usize = 2_048;

// The reader's own limits bound its time and memory on any input.

/// Stops gzip data that inflates without end.
pub const MAX_BYTES: u64 = 5 * PROTOCOL_MAX_BYTES;
/// Somewhat more than the protocol allows, so that breaking it can be reported.
pub const MAX_DOWNLOAD_MEBIBYTES: usize = 64;
/// Where a download stops. The extra byte shows that a file is past the limit.
pub const DOWNLOAD_LIMIT: usize = MAX_DOWNLOAD_MEBIBYTES * MEBIBYTE as usize + 1;
/// The size of one line, tag or run of text.
pub const MAX_PIECE_BYTES: u64 = MEBIBYTE;
/// How deep XML elements may nest.
pub const MAX_XML_DEPTH: usize = 32;
/// The images of one entry, and likewise its videos and its alternates.
pub const MAX_ITEMS_PER_ENTRY: usize = 1_000;
