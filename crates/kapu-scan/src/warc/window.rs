//! Buffers the bytes of a WARC file, and unpacks them if it is gzipped.
//!
//! The window never reaches past a [`Barrier`], such as the start of the next record's gzip member.
//! So a record that declares too great a length cannot swallow the records after it.

use std::io::{self, Read};

use kapu_input::{GZIP_MEMBER_START, GzipMembers, Piece};
use memchr::memmem;

use super::head::RECORD_START;

/// Large enough that system calls cost little beside the work on their bytes.
const READ_BYTES: u64 = 256 << 10;

/// How much of a file is looked at to tell whether it is gzipped.
const SNIFF_BYTES: u64 = 16 << 10;

/// The bytes that were looked at, and then the rest.
type Rewound<R> = io::Chain<io::Cursor<Vec<u8>>, R>;

enum Source<R> {
    Plain(Rewound<R>),
    Gzip(Box<GzipMembers<Rewound<R>>>),
}

/// A place that no record can reach across, whatever length it declares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Barrier {
    /// A gzip member begins with another record.
    NextRecord,
    /// A gzip member is damaged, and its content is missing.
    LostMember,
    EndOfFile,
}

pub(crate) struct Window<R> {
    source: Source<R>,
    /// Unpacked bytes. Those before `position` have been consumed.
    buffer: Vec<u8>,
    position: usize,
    /// Where the view ends: at `barrier` if there is one, or else with the buffer.
    end: usize,
    barrier: Option<Barrier>,
}

impl<R: Read> Window<R> {
    pub fn new(mut file: R) -> io::Result<Self> {
        let mut start = Vec::new();
        file.by_ref().take(SNIFF_BYTES).read_to_end(&mut start)?;
        let is_gzipped = is_gzipped(&start);
        let file = io::Cursor::new(start).chain(file);
        let source = if is_gzipped {
            Source::Gzip(Box::new(GzipMembers::new(file)))
        } else {
            Source::Plain(file)
        };
        Ok(Self { source, buffer: Vec::new(), position: 0, end: 0, barrier: None })
    }

    /// The unread bytes: at least `wanted` of them, unless a barrier comes first.
    pub fn fill(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.barrier.is_none() && self.end - self.position < wanted {
            self.free_consumed_bytes();
            self.barrier = self.read_more()?;
            if self.barrier.is_none() {
                self.end = self.buffer.len();
            }
        }
        Ok(&self.buffer[self.position..self.end])
    }

    /// Waiting until half is consumed keeps the cost of moving the rest low.
    fn free_consumed_bytes(&mut self) {
        if self.position > self.buffer.len() / 2 {
            self.buffer.drain(..self.position);
            self.end -= self.position;
            self.position = 0;
        }
    }

    /// Appends to the buffer. Returns the barrier between the old bytes and the new, if any.
    fn read_more(&mut self) -> io::Result<Option<Barrier>> {
        let piece = match &mut self.source {
            Source::Gzip(members) => members.unpack_next(&mut self.buffer)?,
            Source::Plain(file) => match file.take(READ_BYTES).read_to_end(&mut self.buffer)? {
                0 => Piece::End,
                _ => Piece::Further,
            },
        };
        let has_unread_bytes = self.position < self.end;
        let new_bytes = &self.buffer[self.end..];
        Ok(match piece {
            Piece::First if has_unread_bytes && new_bytes.starts_with(RECORD_START) => {
                Some(Barrier::NextRecord)
            }
            Piece::First | Piece::Further => None,
            Piece::Damage => Some(Barrier::LostMember),
            Piece::End => Some(Barrier::EndOfFile),
        })
    }

    /// Whether nothing follows what [`fill`](Self::fill) has given.
    pub fn is_at_end(&self) -> bool {
        self.barrier == Some(Barrier::EndOfFile)
    }

    /// Moves past bytes that [`fill`](Self::fill) has given.
    pub fn consume(&mut self, length: usize) {
        self.position += length;
    }

    /// Moves past any number of bytes. False if a barrier comes first.
    pub fn skip(&mut self, mut length: u64) -> io::Result<bool> {
        while length > 0 {
            let available = self.fill(1)?.len() as u64;
            if available == 0 {
                return Ok(false);
            }
            let step = available.min(length);
            self.consume(step as usize);
            length -= step;
        }
        Ok(true)
    }

    /// Goes past the barrier that has cut [`fill`](Self::fill) short, and says what it was.
    pub(super) fn cross_barrier(&mut self) -> Barrier {
        let barrier = self.barrier.unwrap_or(Barrier::EndOfFile);
        if barrier != Barrier::EndOfFile {
            self.position = self.end;
            self.end = self.buffer.len();
            self.barrier = None;
        }
        barrier
    }
}

/// Whether a gzip member comes before any plain record. The first bytes may be damaged, so it is
/// searched for. A member after a plain `WARC` line is only the gzipped body of a response.
fn is_gzipped(start: &[u8]) -> bool {
    let Some(first_member) = memmem::find(start, GZIP_MEMBER_START) else { return false };
    memmem::find(&start[..first_member], b"WARC").is_none()
}
