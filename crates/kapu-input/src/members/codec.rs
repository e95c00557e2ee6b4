//! Unpacks one member after another, with gzip or zstd.

use std::io::{self, Read};

use zstd::stream::raw::{self, InBuffer, Operation, OutBuffer};

use super::gzip::{GZIP_MEMBER_START, Gzip};
use super::step::{State, Step};
use crate::signature::{ZSTD_DICTIONARY_FRAME, ZSTD_SIGNATURE};

/// Four times what the specification of `.warc.zst` asks readers to accept.
const MAX_DICTIONARY_BYTES: u32 = 32 << 20;

pub(super) enum Codec {
    Gzip(Gzip),
    Zstd(raw::Decoder<'static>),
}

impl Codec {
    pub fn gzip() -> Self {
        Self::Gzip(Gzip::new())
    }

    /// `dictionary` may be empty.
    pub fn zstd(dictionary: &[u8]) -> io::Result<Self> {
        Ok(Self::Zstd(raw::Decoder::with_dictionary(dictionary)?))
    }

    /// The first bytes of every member.
    pub fn member_start(&self) -> &'static [u8] {
        match self {
            Self::Gzip(_) => GZIP_MEMBER_START,
            Self::Zstd(_) => ZSTD_SIGNATURE,
        }
    }

    /// Appends to `out`, as far as it has room.
    pub fn unpack(&mut self, packed: &[u8], out: &mut Vec<u8>) -> Step {
        match self {
            Self::Gzip(gzip) => gzip.unpack(packed, out),
            Self::Zstd(decoder) => decode_zstd(decoder, packed, out),
        }
    }

    /// Forgets the member that it was in.
    pub fn reset(&mut self) -> io::Result<()> {
        match self {
            Self::Gzip(gzip) => gzip.reset(),
            Self::Zstd(decoder) => decoder.reinit()?,
        }
        Ok(())
    }
}

fn decode_zstd(decoder: &mut raw::Decoder<'_>, packed: &[u8], out: &mut Vec<u8>) -> Step {
    let length_before = out.len();
    let mut input = InBuffer::around(packed);
    let state = match decoder.run(&mut input, &mut OutBuffer::around_pos(out, length_before)) {
        Ok(0) => State::EndOfMember,
        Ok(_bytes_wanted) => State::InsideMember,
        Err(_) => return Step::INVALID,
    };
    Step { used: input.pos(), made: out.len() - length_before, state }
}

/// The length of the dictionary that follows, if these first eight bytes of a file announce one.
pub(super) fn dictionary_length(start: &[u8]) -> Option<u32> {
    let length = start.strip_prefix(ZSTD_DICTIONARY_FRAME)?.first_chunk()?;
    Some(u32::from_le_bytes(*length))
}

/// Reads the dictionary of a `.warc.zst` file, which may be packed itself.
pub(super) fn read_dictionary(file: impl Read, length: u32) -> io::Result<Vec<u8>> {
    if length > MAX_DICTIONARY_BYTES {
        return Err(io::Error::other("its zstd dictionary is longer than 32 MiB"));
    }
    let mut stored = Vec::new();
    file.take(length.into()).read_to_end(&mut stored)?;
    if !stored.starts_with(ZSTD_SIGNATURE) {
        return Ok(stored);
    }
    zstd::bulk::decompress(&stored, MAX_DICTIONARY_BYTES as usize)
        .map_err(|error| io::Error::other(format!("its zstd dictionary is damaged: {error}")))
}
