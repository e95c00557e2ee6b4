//! Unpacks a file of many members one by one, and finds the next member after damage.
//!
//! A member is a complete gzip stream or zstd frame. Web archives pack each record as a member of
//! its own, so that one damaged record need not cost the rest of the file.

mod codec;
mod gzip;
mod step;

use std::io::{self, Read};

use memchr::memmem;

use codec::Codec;
pub use gzip::GZIP_MEMBER_START;
use step::State;

/// Large enough that system calls cost little beside the unpacking.
const READ_BYTES: u64 = 256 << 10;

/// A member up to this size is held back until its checksum has proved right. A longer one comes
/// in several pieces, which bounds the memory.
const MAX_PIECE_BYTES: usize = 4 << 20;

/// The codec is slow near the end of its output, so it gets this much room for every call.
const MIN_ROOM_BYTES: usize = 64 << 10;

/// A signature and a length.
const ZSTD_FRAME_HEAD_BYTES: u64 = 8;

/// The search after damage goes back over bytes that were read already. So that no file can make
/// this take quadratic time, it may cover this many bytes in all…
const BASE_REREAD_BYTES: usize = 64 << 20;
/// …and this many more for each byte of the file.
const REREAD_BYTES_PER_BYTE: usize = 8;

/// What [`Members::unpack_next`] has added to the output.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Piece {
    /// A whole member, or the start of a long one.
    First,
    /// More of a long member.
    Further,
    /// Nothing, because a member is damaged. The next call goes on with the one after it.
    Damage,
    /// Nothing, because the file has ended.
    End,
}

/// Why the codec has stopped.
enum Stop {
    EndOfMember,
    PieceIsFull,
    EndOfFile,
    InvalidData,
}

/// A reader of the members of one file.
pub struct Members<R> {
    file: R,
    /// Bytes of the file. Those before `position` have been through the codec.
    packed: Vec<u8>,
    position: usize,
    /// How many bytes of the file come before `packed`.
    discarded: u64,
    member_offset: u64,
    codec: Codec,
    is_inside_member: bool,
    reread_bytes_left: usize,
}

impl<R: Read> Members<R> {
    /// Reads nothing yet.
    pub fn gzip(file: R) -> Self {
        Self::new(file, Codec::gzip())
    }

    /// Reads the dictionary, if the file begins with one.
    pub fn zstd(mut file: R) -> io::Result<Self> {
        let mut start = Vec::new();
        file.by_ref().take(ZSTD_FRAME_HEAD_BYTES).read_to_end(&mut start)?;
        let Some(length) = codec::dictionary_length(&start) else {
            return Ok(Self { packed: start, ..Self::new(file, Codec::zstd(&[])?) });
        };
        let dictionary = codec::read_dictionary(&mut file, length)?;
        let discarded = ZSTD_FRAME_HEAD_BYTES + u64::from(length);
        Ok(Self { discarded, ..Self::new(file, Codec::zstd(&dictionary)?) })
    }

    fn new(file: R, codec: Codec) -> Self {
        Self {
            file,
            packed: Vec::new(),
            position: 0,
            discarded: 0,
            member_offset: 0,
            codec,
            is_inside_member: false,
            reread_bytes_left: BASE_REREAD_BYTES,
        }
    }

    /// How many bytes of the file have been unpacked or passed over.
    pub fn offset(&self) -> u64 {
        self.discarded + self.position as u64
    }

    /// Where in the file the member of the last piece begins.
    pub fn member_offset(&self) -> u64 {
        self.member_offset
    }

    /// Appends the next piece of content to `out`. Only a failure to read the file is an error.
    pub fn unpack_next(&mut self, out: &mut Vec<u8>) -> io::Result<Piece> {
        // Waiting until half is used up keeps the cost of moving the rest low.
        if self.position > self.packed.len() / 2 {
            self.discard_before(self.position);
        }
        let piece = if self.is_inside_member { Piece::Further } else { Piece::First };
        if piece == Piece::First {
            if !self.skip_padding()? {
                return Ok(Piece::End);
            }
            self.member_offset = self.offset();
        }
        self.is_inside_member = true;

        let packed_start = self.position;
        let out_start = out.len();
        match self.unpack_piece(out)? {
            Stop::PieceIsFull => Ok(piece),
            Stop::EndOfMember => {
                self.leave_member()?;
                Ok(piece)
            }
            // The last member is cut off. What it gave is sound, unless the bytes of a later
            // member were taken for its own.
            Stop::EndOfFile if out.len() > out_start && !self.holds_member_after(packed_start) => {
                Ok(piece)
            }
            Stop::EndOfFile | Stop::InvalidData => {
                out.truncate(out_start);
                self.leave_member()?;
                self.go_back_to(packed_start + 1);
                self.find_next_member()?;
                Ok(Piece::Damage)
            }
        }
    }

    fn unpack_piece(&mut self, out: &mut Vec<u8>) -> io::Result<Stop> {
        let packed_end = self.position + MAX_PIECE_BYTES;
        let out_end = out.len() + MAX_PIECE_BYTES;
        while self.position < packed_end && out.len() < out_end {
            out.reserve(MIN_ROOM_BYTES);
            let step = self.codec.unpack(&self.packed[self.position..], out);
            self.position += step.used;

            match step.state {
                State::EndOfMember => return Ok(Stop::EndOfMember),
                State::InsideMember => {}
                State::InvalidData => return Ok(Stop::InvalidData),
            }
            let needs_input = step.used == 0 && step.made == 0;
            if needs_input && !self.read_more()? {
                return Ok(Stop::EndOfFile);
            }
        }
        Ok(Stop::PieceIsFull)
    }

    fn leave_member(&mut self) -> io::Result<()> {
        self.is_inside_member = false;
        self.codec.reset()
    }

    fn holds_member_after(&self, start: usize) -> bool {
        let rest = self.packed.get(start + 1..).unwrap_or_default();
        memmem::find(rest, self.codec.member_start()).is_some()
    }

    /// A damaged member may have swallowed good ones, so the search starts just after its first
    /// byte. Once the allowance for that is spent, it starts where the codec stopped.
    fn go_back_to(&mut self, position: usize) {
        let distance = self.position.saturating_sub(position);
        self.reread_bytes_left = self.reread_bytes_left.saturating_sub(distance);
        let is_forward = position > self.position;
        if is_forward || self.reread_bytes_left > 0 {
            self.position = position.min(self.packed.len());
        }
    }

    /// Moves to the start of a member, or to the end of the file.
    fn find_next_member(&mut self) -> io::Result<()> {
        let member_start = self.codec.member_start();
        loop {
            if let Some(offset) = memmem::find(&self.packed[self.position..], member_start) {
                self.position += offset;
                return Ok(());
            }
            // The last bytes stay, since the start of a member may lie across two reads.
            let tail = self.packed.len().saturating_sub(member_start.len() - 1);
            self.discard_before(tail.max(self.position));
            if !self.read_more()? {
                self.discard_before(self.packed.len());
                return Ok(());
            }
        }
    }

    /// Passes over the zeros that some tools append. False at the end of the file.
    fn skip_padding(&mut self) -> io::Result<bool> {
        loop {
            if let Some(offset) = self.packed[self.position..].iter().position(|&byte| byte != 0) {
                self.position += offset;
                return Ok(true);
            }
            self.discard_before(self.packed.len());
            if !self.read_more()? {
                return Ok(false);
            }
        }
    }

    /// Frees the bytes before `position`, and goes on from there.
    fn discard_before(&mut self, position: usize) {
        self.packed.drain(..position);
        self.discarded += position as u64;
        self.position = 0;
    }

    /// False at the end of the file.
    fn read_more(&mut self) -> io::Result<bool> {
        let length = (&mut self.file).take(READ_BYTES).read_to_end(&mut self.packed)?;
        let earned = REREAD_BYTES_PER_BYTE * length;
        self.reread_bytes_left = self.reread_bytes_left.saturating_add(earned);
        Ok(length > 0)
    }
}
