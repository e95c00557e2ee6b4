//! Unpacks a file of many gzip members, and finds the next one after damage.

use std::io::{self, Read};

use flate2::{Decompress, FlushDecompress, Status};

pub const MAGIC: &[u8] = &[0x1F, 0x8B, 8];

const READ_SIZE: u64 = 1 << 18;
/// A member up to this size is held back until its checksum has been seen to be right.
const LONGEST_PIECE: usize = 4 << 20;
/// Going back over failed members may take this many bytes, and 8 for each that the file has.
const REREADING_ALLOWANCE: usize = 64 << 20;

/// What one step has added to the output.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Piece {
    /// A member, or the start of a long one.
    First,
    /// More of a long one.
    Further,
    /// Nothing: a member is lost.
    Damage,
    End,
}

pub struct Members<R> {
    file: R,
    packed: Vec<u8>,
    position: usize,
    inflater: Decompress,
    /// The inflater writes here, since it is slow when it is near the end of its room.
    scratch: Box<[u8]>,
    is_inside_member: bool,
    allowance: usize,
}

impl<R: Read> Members<R> {
    pub fn new(file: R) -> Self {
        Self {
            file,
            packed: Vec::new(),
            position: 0,
            inflater: Decompress::new_gzip(15),
            scratch: vec![0; 1 << 16].into(),
            is_inside_member: false,
            allowance: REREADING_ALLOWANCE,
        }
    }

    pub fn next(&mut self, out: &mut Vec<u8>) -> io::Result<Piece> {
        if self.position > self.packed.len() / 2 {
            self.packed.drain(..std::mem::take(&mut self.position));
        }
        let is_first = !std::mem::replace(&mut self.is_inside_member, true);
        if is_first && !self.skip_padding()? {
            self.is_inside_member = false;
            return Ok(Piece::End);
        }
        let piece = if is_first { Piece::First } else { Piece::Further };
        let (start, out_start) = (self.position, out.len());
        while (out.len() - out_start).max(self.position - start) < LONGEST_PIECE {
            let before = (self.inflater.total_in(), self.inflater.total_out());
            let packed = &self.packed[self.position..];
            let status = self.inflater.decompress(packed, &mut self.scratch, FlushDecompress::None);
            let used = (self.inflater.total_in() - before.0) as usize;
            let made = (self.inflater.total_out() - before.1) as usize;
            self.position += used;
            out.extend_from_slice(&self.scratch[..made]);

            let is_good = match status {
                Ok(Status::StreamEnd) => true,
                Ok(_) if used + made > 0 || self.read_more()? => continue,
                // The file is cut off. If nothing was taken for part of this member, it is sound
                // so far.
                Ok(_) if out.len() > out_start && !self.holds_member_after(start) => {
                    return Ok(piece);
                }
                _ => false,
            };
            self.restart();
            if is_good {
                return Ok(piece);
            }
            out.truncate(out_start);
            self.find_member_after(start)?;
            return Ok(Piece::Damage);
        }
        Ok(piece)
    }

    fn restart(&mut self) {
        self.is_inside_member = false;
        self.inflater = Decompress::new_gzip(15);
    }

    fn holds_member_after(&self, start: usize) -> bool {
        self.packed.get(start + 1..).is_some_and(|rest| memchr::memmem::find(rest, MAGIC).is_some())
    }

    /// A damaged member may have swallowed good ones, so the search goes back to its start.
    fn find_member_after(&mut self, start: usize) -> io::Result<()> {
        self.allowance = self.allowance.saturating_sub(self.position - start);
        self.position = (start + 1).max(if self.allowance == 0 { self.position } else { 0 });
        loop {
            self.position = self.position.min(self.packed.len());
            if let Some(at) = memchr::memmem::find(&self.packed[self.position..], MAGIC) {
                self.position += at;
                return Ok(());
            }
            let kept = self.position.max(self.packed.len().saturating_sub(MAGIC.len() - 1));
            self.packed.drain(..kept);
            self.position = 0;
            if !self.read_more()? {
                self.packed.clear();
                return Ok(());
            }
        }
    }

    /// Passes over the zeros that some tools append. False at the end of the file.
    fn skip_padding(&mut self) -> io::Result<bool> {
        loop {
            if let Some(at) = self.packed[self.position..].iter().position(|&byte| byte != 0) {
                self.position += at;
                return Ok(true);
            }
            self.packed.clear();
            self.position = 0;
            if !self.read_more()? {
                return Ok(false);
            }
        }
    }

    fn read_more(&mut self) -> io::Result<bool> {
        let count = (&mut self.file).take(READ_SIZE).read_to_end(&mut self.packed)?;
        self.allowance = self.allowance.saturating_add(8 * count);
        Ok(count > 0)
    }
}
