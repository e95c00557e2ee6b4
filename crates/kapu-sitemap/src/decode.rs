//! Turns the bytes of a sitemap into UTF-8 text, and tells XML from a list of lines.

use std::io::{self, BufReader, Chain, Cursor, Read};
use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU64};

use kapu::syntax::FileKind;
use kapu_input::{Decoded, Encoding, UTF_8, Unpacked};

use crate::error::ReadError;
use crate::limits::MAX_BYTES;

/// How much of a file's start is looked at to tell its kind and its encoding.
const HEAD_BYTES: u64 = 4 << 10;

/// Large enough that reading costs little beside parsing.
const TEXT_BUFFER_BYTES: usize = 64 << 10;

/// The text of the file `R`.
pub type Text<R> = BufReader<Peeked<Decoded<BufReader<Content<R>>>>>;
/// Its bytes after unpacking.
type Content<R> = Peeked<MeteredReader<Peeked<R>>>;
type Peeked<R> = Chain<Cursor<Vec<u8>>, R>;

pub enum Format {
    /// A sitemap, an index, RSS or Atom.
    Xml,
    /// One URL to a line.
    Lines,
}

/// How the unpacking has gone so far. It is updated while the text is read.
#[derive(Default)]
pub struct Unpacking {
    bytes: AtomicU64,
    is_damaged: AtomicBool,
    has_lost_content: AtomicBool,
}

impl Unpacking {
    /// For a file of which only the start is at hand.
    pub fn of_cut_file() -> Self {
        Self { has_lost_content: AtomicBool::new(true), ..Self::default() }
    }

    /// Whether the content is known to go on past what can be read.
    pub fn has_lost_content(&self) -> bool {
        self.has_lost_content.load(Relaxed)
    }

    /// The size of the content so far.
    pub fn bytes(&self) -> u64 {
        self.bytes.load(Relaxed)
    }

    /// Whether the content has ended at gzip data that is not valid.
    pub fn is_damaged(&self) -> bool {
        self.is_damaged.load(Relaxed)
    }
}

/// The format of `file`, and a reader of its text.
pub fn decode<R: Read>(file: R, unpacking: Arc<Unpacking>) -> Result<(Format, Text<R>), ReadError> {
    // A pipe may give one byte at a time, which is too little to know gzip by.
    let (_, file) = peek(file)?;
    // With the head in memory, this fails only for another archive format, such as ZIP.
    let content = kapu_input::unpack(file).map_err(|_| ReadError::NotText)?;
    let content = MeteredReader { content: content.into_inner(), unpacking };

    let (head, content) = peek(content)?;
    if head.is_empty() {
        return Err(ReadError::Empty);
    }
    if matches!(FileKind::of(&head), FileKind::Binary | FileKind::Rtf) {
        return Err(ReadError::NotText);
    }
    let encoding = declared_encoding(&head).unwrap_or(UTF_8);
    let text = kapu_input::decode(BufReader::new(content), Some(encoding))?;

    let (head, text) = peek(text)?;
    let is_markup = head.trim_ascii_start().starts_with(b"<");
    let format = if is_markup { Format::Xml } else { Format::Lines };
    Ok((format, BufReader::with_capacity(TEXT_BUFFER_BYTES, text)))
}

/// The first bytes of `reader`, and a reader that still begins with them.
fn peek<R: Read>(mut reader: R) -> io::Result<(Vec<u8>, Peeked<R>)> {
    let mut head = Vec::new();
    reader.by_ref().take(HEAD_BYTES).read_to_end(&mut head)?;
    let whole = Cursor::new(head.clone()).chain(reader);
    Ok((head, whole))
}

/// The encoding in `<?xml version="1.0" encoding="ISO-8859-1"?>`.
fn declared_encoding(head: &[u8]) -> Option<&'static Encoding> {
    let head = String::from_utf8_lossy(head);
    let (declaration, _) = head.split_once("?>")?;
    let (_, after_name) = declaration.split_once("encoding")?;
    let label = after_name.split(['"', '\'']).nth(1)?;
    let encoding = Encoding::for_label(label.as_bytes());
    // A file that could be read this far as ASCII is not the UTF-16 that it may claim to be.
    encoding.filter(|encoding| encoding.is_ascii_compatible())
}

/// Counts the bytes of the content, and fails when they are too many.
pub struct MeteredReader<R> {
    content: Unpacked<R>,
    unpacking: Arc<Unpacking>,
}

impl<R: Read> Read for MeteredReader<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let length = match (self.content.read(buffer), &self.content) {
            (Ok(length), _) => length,
            (Err(error), _) if error.kind() == io::ErrorKind::Interrupted => return Err(error),
            // What came before the damage is still worth reading, so this is taken as the end.
            (Err(_), Unpacked::Gzip(decoder)) => {
                self.unpacking.is_damaged.store(true, Relaxed);
                // Bytes after the end of the gzip data fail as the header of a further member.
                let is_inside_member = decoder.header().is_some();
                if is_inside_member {
                    self.unpacking.has_lost_content.store(true, Relaxed);
                }
                0
            }
            (Err(error), Unpacked::Plain(_)) => return Err(error),
        };
        self.unpacking.bytes.fetch_add(length as u64, Relaxed);
        if self.unpacking.bytes() > MAX_BYTES {
            return Err(io::ErrorKind::FileTooLarge.into());
        }
        Ok(length)
    }
}
