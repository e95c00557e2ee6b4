//! Buffers the bytes of an input, and unpacks them if it is packed with gzip or zstd.
//!
//! The window never reaches past a [`Barrier`], such as the member with which the next WARC record
//! starts. So a record that declares too great a length cannot swallow the records after it.

use std::io::{self, BufRead, Read};
use std::sync::Arc;
use std::sync::atomic::{AtomicU64, Ordering};

use kapu_input::{GZIP_MEMBER_START, Members, Piece, is_zstd};
use memchr::memmem;

/// How the first line of every WARC record begins.
pub(crate) const RECORD_START: &[u8] = b"WARC/1.";

/// Large enough that system calls cost little beside the work on their bytes.
const READ_BYTES: u64 = 256 << 10;

/// How much of a file is looked at to tell how it is packed.
const SNIFF_BYTES: u64 = 16 << 10;

/// The bytes that were looked at, and then the rest.
type Rewound<R> = io::Chain<io::Cursor<Vec<u8>>, R>;

enum Source<R> {
    Plain(Rewound<R>),
    Packed(Box<Members<Rewound<R>>>),
}

/// A place that no record can reach across, whatever length it declares.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Barrier {
    /// A member begins with another record.
    NextRecord,
    /// A member is damaged, and its content is missing.
    LostMember,
    EndOfFile,
}

/// How many bytes of a file could not be unpacked. It can be read while a parser owns the window.
#[derive(Clone, Default)]
pub(crate) struct LostBytes(Arc<AtomicU64>);

impl LostBytes {
    pub fn get(&self) -> u64 {
        self.0.load(Ordering::Relaxed)
    }

    fn add(&self, bytes: u64) {
        self.0.fetch_add(bytes, Ordering::Relaxed);
    }
}

pub(crate) struct Window<R> {
    source: Source<R>,
    /// Unpacked bytes. Those before `position` have been consumed.
    buffer: Vec<u8>,
    position: usize,
    /// Where the view ends: at `barrier` if there is one, or else with the buffer.
    end: usize,
    barrier: Option<Barrier>,
    lost_bytes: LostBytes,
}

impl<R: Read> Window<R> {
    pub fn new(mut file: R) -> io::Result<Self> {
        let mut start = Vec::new();
        file.by_ref().take(SNIFF_BYTES).read_to_end(&mut start)?;
        let (is_zstd, is_gzipped) = (is_zstd(&start), is_gzipped(&start));
        let file = io::Cursor::new(start).chain(file);
        let source = if is_zstd {
            Source::Packed(Box::new(Members::zstd(file)?))
        } else if is_gzipped {
            Source::Packed(Box::new(Members::gzip(file)))
        } else {
            Source::Plain(file)
        };
        let lost_bytes = LostBytes::default();
        Ok(Self { source, buffer: Vec::new(), position: 0, end: 0, barrier: None, lost_bytes })
    }

    pub fn lost_bytes(&self) -> LostBytes {
        self.lost_bytes.clone()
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
            Source::Packed(members) => {
                let offset_before = members.offset();
                let piece = members.unpack_next(&mut self.buffer)?;
                if piece == Piece::Damage {
                    // A file that is cut off lacks one byte at least.
                    self.lost_bytes.add(members.offset().saturating_sub(offset_before).max(1));
                }
                piece
            }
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
    pub fn cross_barrier(&mut self) -> Barrier {
        let barrier = self.barrier.unwrap_or(Barrier::EndOfFile);
        if barrier != Barrier::EndOfFile {
            self.position = self.end;
            self.end = self.buffer.len();
            self.barrier = None;
        }
        barrier
    }
}

/// For an input that is no WARC file, and so is read across barriers.
impl<R: Read> BufRead for Window<R> {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        while self.fill(1)?.is_empty() && self.cross_barrier() != Barrier::EndOfFile {}
        self.fill(0)
    }

    fn consume(&mut self, length: usize) {
        Window::consume(self, length);
    }
}

impl<R: Read> Read for Window<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = self.fill_buf()?.read(buffer)?;
        Window::consume(self, length);
        Ok(length)
    }
}

/// Whether a gzip member comes before any plain record. The first bytes may be damaged, so it is
/// searched for. A member after a plain `WARC` line is only the gzipped body of a response.
fn is_gzipped(start: &[u8]) -> bool {
    let Some(first_member) = memmem::find(start, GZIP_MEMBER_START) else { return false };
    memmem::find(&start[..first_member], b"WARC").is_none()
}
