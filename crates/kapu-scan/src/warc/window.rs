//! A view of the unread bytes of a file, plain or gzipped, that ends where no record can go on.

use std::io::{self, Read};

use super::VERSION_START;
use super::gzip::{self, Members, Piece};

const READ_SIZE: u64 = 1 << 18;
const FIRST_LOOK: u64 = 1 << 14;

type File<R> = io::Chain<io::Cursor<Vec<u8>>, R>;

enum Source<R> {
    Plain(File<R>),
    Gzip(Box<Members<File<R>>>),
}

/// Why a record cannot go on.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Barrier {
    /// A gzip member begins with another record.
    NextRecord,
    /// A gzip member is lost.
    Damage,
    End,
}

pub struct Window<R> {
    source: Source<R>,
    buffer: Vec<u8>,
    position: usize,
    barrier: Option<(usize, Barrier)>,
}

impl<R: Read> Window<R> {
    pub fn new(mut file: R) -> io::Result<Self> {
        let mut start = Vec::new();
        (&mut file).take(FIRST_LOOK).read_to_end(&mut start)?;
        let is_packed = start.starts_with(gzip::MAGIC) || has_later_member(&start);
        let file = io::Cursor::new(start).chain(file);
        let source =
            if is_packed { Source::Gzip(Members::new(file).into()) } else { Source::Plain(file) };
        Ok(Self { source, buffer: Vec::new(), position: 0, barrier: None })
    }

    /// The unread bytes: at least `wanted` of them, unless a barrier comes first.
    pub fn fill(&mut self, wanted: usize) -> io::Result<&[u8]> {
        while self.barrier.is_none() && self.buffer.len() - self.position < wanted {
            if self.position > self.buffer.len() / 2 {
                self.buffer.drain(..std::mem::take(&mut self.position));
            }
            let end = self.buffer.len();
            let barrier = match &mut self.source {
                Source::Plain(file) => (file.take(READ_SIZE).read_to_end(&mut self.buffer)? == 0)
                    .then_some(Barrier::End),
                Source::Gzip(members) => match members.next(&mut self.buffer)? {
                    Piece::First
                        if end > self.position && self.buffer[end..].starts_with(VERSION_START) =>
                    {
                        Some(Barrier::NextRecord)
                    }
                    Piece::First | Piece::Further => None,
                    Piece::Damage => Some(Barrier::Damage),
                    Piece::End => Some(Barrier::End),
                },
            };
            self.barrier = barrier.map(|barrier| (end, barrier));
        }
        Ok(&self.buffer[self.position..self.barrier.map_or(self.buffer.len(), |(at, _)| at)])
    }

    /// Whether nothing follows what [`fill`](Self::fill) has given.
    pub fn is_at_end(&self) -> bool {
        matches!(self.barrier, Some((_, Barrier::End)))
    }

    pub fn consume(&mut self, count: usize) {
        self.position += count;
    }

    /// Goes past the barrier that has cut [`fill`](Self::fill) short, and says what it was.
    pub fn cross(&mut self) -> Barrier {
        let Some((at, barrier)) = self.barrier else { return Barrier::End };
        self.position = at;
        self.barrier.take_if(|_| barrier != Barrier::End);
        barrier
    }
}

/// Whether it is a gzipped file whose very first bytes are damaged.
fn has_later_member(start: &[u8]) -> bool {
    memchr::memmem::find(start, gzip::MAGIC)
        .is_some_and(|at| memchr::memmem::find(&start[..at], b"WARC").is_none())
}
