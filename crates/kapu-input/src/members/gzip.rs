//! Unpacks gzip members (RFC 1952): a header, deflate data, and a trailer with a checksum.
//!
//! The inflater could read all three, but then it cannot be reset. A new one for each member would
//! cost a third as much again as the unpacking of a web archive.

use flate2::{Crc, Decompress, FlushDecompress, Status};

use super::step::{State, Step};

/// The first bytes of every member: gzip's signature, and the number of the deflate method.
pub const GZIP_MEMBER_START: &[u8] = b"\x1F\x8B\x08";

const FIXED_HEADER_BYTES: usize = 10;
const FLAGS_OFFSET: usize = 3;

/// Room for the longest extra field, a name and a comment.
const MAX_HEADER_BYTES: usize = 128 << 10;

const HAS_HEADER_CHECKSUM: u8 = 0b10;
const HAS_EXTRA_FIELD: u8 = 0b100;
const HAS_NAME: u8 = 0b1000;
const HAS_COMMENT: u8 = 0b1_0000;
const RESERVED_FLAGS: u8 = 0b1110_0000;

pub(super) struct Gzip {
    stage: Stage,
    inflater: Decompress,
    checksum: Crc,
}

enum Stage {
    Header,
    Data,
    Trailer,
}

impl Gzip {
    pub fn new() -> Self {
        let has_zlib_header = false;
        Self {
            stage: Stage::Header,
            inflater: Decompress::new(has_zlib_header),
            checksum: Crc::new(),
        }
    }

    pub fn reset(&mut self) {
        let has_zlib_header = false;
        self.stage = Stage::Header;
        self.inflater.reset(has_zlib_header);
        self.checksum.reset();
    }

    pub fn unpack(&mut self, packed: &[u8], out: &mut Vec<u8>) -> Step {
        match self.stage {
            Stage::Header => self.read_header(packed),
            Stage::Data => self.inflate(packed, out),
            Stage::Trailer => self.read_trailer(packed),
        }
    }

    fn read_header(&mut self, packed: &[u8]) -> Step {
        let Some(fixed) = packed.first_chunk::<FIXED_HEADER_BYTES>() else {
            return Step::NEEDS_INPUT;
        };
        let flags = fixed[FLAGS_OFFSET];
        if !fixed.starts_with(GZIP_MEMBER_START) || flags & RESERVED_FLAGS != 0 {
            return Step::INVALID;
        }
        let header = &packed[..packed.len().min(MAX_HEADER_BYTES)];
        match skip_optional_fields(&header[FIXED_HEADER_BYTES..], flags) {
            Some(data) => {
                self.stage = Stage::Data;
                Step { used: header.len() - data.len(), made: 0, state: State::InsideMember }
            }
            None if header.len() < MAX_HEADER_BYTES => Step::NEEDS_INPUT,
            // What was searched counts as used, so that the limit on reading again applies.
            None => Step { used: header.len(), ..Step::INVALID },
        }
    }

    fn inflate(&mut self, packed: &[u8], out: &mut Vec<u8>) -> Step {
        let used_before = self.inflater.total_in();
        let length_before = out.len();
        let status = self.inflater.decompress_vec(packed, out, FlushDecompress::None);
        let used = (self.inflater.total_in() - used_before) as usize;
        let made = out.len() - length_before;
        self.checksum.update(&out[length_before..]);

        match status {
            Ok(Status::Ok | Status::BufError) => Step { used, made, state: State::InsideMember },
            Ok(Status::StreamEnd) => {
                self.stage = Stage::Trailer;
                let trailer = self.read_trailer(&packed[used..]);
                Step { used: used + trailer.used, made, state: trailer.state }
            }
            Err(_) => Step { used, made, state: State::InvalidData },
        }
    }

    fn read_trailer(&self, packed: &[u8]) -> Step {
        let ([checksum, length, ..], _) = packed.as_chunks() else { return Step::NEEDS_INPUT };
        let is_sound = u32::from_le_bytes(*checksum) == self.checksum.sum()
            && u32::from_le_bytes(*length) == self.checksum.amount();
        if !is_sound {
            return Step::INVALID;
        }
        Step { used: checksum.len() + length.len(), made: 0, state: State::EndOfMember }
    }
}

/// What follows the fields that `flags` announce. `None` if `fields` ends first.
fn skip_optional_fields(mut fields: &[u8], flags: u8) -> Option<&[u8]> {
    if flags & HAS_EXTRA_FIELD != 0 {
        let (length, extra) = fields.split_first_chunk()?;
        fields = extra.get(usize::from(u16::from_le_bytes(*length))..)?;
    }
    for has_text in [HAS_NAME, HAS_COMMENT] {
        if flags & has_text != 0 {
            fields = &fields[memchr::memchr(0, fields)? + 1..];
        }
    }
    if flags & HAS_HEADER_CHECKSUM != 0 {
        fields = fields.get(size_of::<u16>()..)?;
    }
    Some(fields)
}
