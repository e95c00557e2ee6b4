//! The response records of a WARC file. Damage costs the records that it touches, and no others.

mod gzip;
#[cfg(test)]
mod tests;
mod window;

use std::io::{self, Read};

use kapu::internal::escape_invalid_utf8;
use memchr::memmem;

use crate::{Capture, MOST_BYTES, fields};
use window::Barrier;
pub use window::Window;

const VERSION_START: &[u8] = b"WARC/1.";
const LONGEST_HEAD: usize = 1 << 16;

pub struct Responses<R> {
    window: Window<R>,
    /// Set from damage to the next head, so that the bytes between do not count again.
    is_lost: bool,
    pub damaged: u64,
}

/// What the head of a record says.
struct Head {
    block_length: u64,
    /// Still without its bytes.
    response: Option<Capture>,
}

impl<R: Read> Responses<R> {
    pub fn new(window: Window<R>) -> Self {
        Self { window, is_lost: false, damaged: 0 }
    }

    pub fn next(&mut self) -> io::Result<Option<Capture>> {
        while self.find_record()? {
            let mut head = self.read_head()?;
            self.is_lost = !head.as_mut().map_or(Ok(false), |head| self.read_block(head))?;
            if self.is_lost {
                self.damaged += 1;
                continue;
            }
            if let Some(response) = head.and_then(|head| head.response) {
                return Ok(Some(response));
            }
        }
        Ok(None)
    }

    /// Moves to the next version line. False if there is none.
    fn find_record(&mut self) -> io::Result<bool> {
        // Damage that has cut the last record short was counted with it.
        let mut is_counted = self.is_lost;
        loop {
            let unread = self.window.fill(1)?;
            let blank = unread.iter().take_while(|&&byte| is_padding(byte)).count();
            if blank > 0 {
                self.window.consume(blank);
                continue;
            }
            let unread = self.window.fill(VERSION_START.len())?;
            if unread.starts_with(VERSION_START) {
                return Ok(true);
            }
            if unread.is_empty() {
                match self.window.cross() {
                    Barrier::End => return Ok(false),
                    Barrier::NextRecord => self.is_lost = false,
                    Barrier::Damage => {
                        self.damaged += u64::from(!is_counted);
                        self.is_lost = true;
                    }
                }
                is_counted = false;
                continue;
            }
            let all_but_a_possible_start = unread.len().saturating_sub(VERSION_START.len()).max(1);
            let stray = memmem::find(unread, VERSION_START).unwrap_or(all_but_a_possible_start);
            self.window.consume(stray);
            self.damaged += u64::from(!std::mem::replace(&mut self.is_lost, true));
            is_counted = true;
        }
    }

    /// Moves past the head, or past as much as cannot hold the start of another.
    fn read_head(&mut self) -> io::Result<Option<Head>> {
        let mut wanted = 1;
        let (head, used) = loop {
            let unread = self.window.fill(wanted)?;
            let seen = &unread[..unread.len().min(LONGEST_HEAD)];
            let length = fields::head_length(seen);
            let head = &seen[..length.unwrap_or(seen.len())];
            match (next_version_line(head), length) {
                // A head that was cut off must not borrow the fields of the next one.
                (Some(next), _) => break (None, next),
                (None, Some(length)) => break (Head::parse(head), length),
                (None, None) if seen.len() < wanted => break (None, seen.len()),
                (None, None) => wanted = seen.len() + 1,
            }
        };
        self.window.consume(used);
        Ok(head)
    }

    /// Fills in the response and moves past the record. False if its length is not as declared.
    fn read_block(&mut self, head: &mut Head) -> io::Result<bool> {
        let kept = head.block_length.min(MOST_BYTES as u64) as usize;
        let unread = self.window.fill(kept + b"\r\n\r\n".len() + VERSION_START.len())?;
        let Some((block, after)) = unread.split_at_checked(kept) else { return Ok(false) };
        let mut rest = head.block_length - kept as u64;

        let next = &after[after.iter().take(8).take_while(|&&byte| is_padding(byte)).count()..];
        let ends_well = rest == 0 && after.starts_with(b"\r\n\r\n");
        let is_followed_well = rest == 0 && (next.is_empty() || next.starts_with(b"WARC/"));
        let holds_no_record = || memmem::find(block, VERSION_START).is_none();
        if !(is_followed_well || ((ends_well || rest > 0) && holds_no_record())) {
            return Ok(false);
        }
        if let Some(response) = &mut head.response {
            response.bytes = block.to_vec();
            response.is_truncated |= rest > 0;
        }
        self.window.consume(kept);
        while rest > 0 {
            let skipped = (self.window.fill(1)?.len() as u64).min(rest);
            if skipped == 0 {
                return Ok(false);
            }
            self.window.consume(skipped as usize);
            rest -= skipped;
        }
        Ok(true)
    }
}

impl Head {
    fn parse(head: &[u8]) -> Option<Self> {
        let names =
            ["Content-Length", "WARC-Type", "WARC-Target-URI", "WARC-Date", "WARC-Truncated"];
        let [length, kind, uri, date, truncated] = fields::find(head, names);
        // wget follows WARC 1.0 to the letter, whose grammar has angle brackets.
        let uri = uri.map(|uri| {
            uri.strip_prefix(b"<").and_then(|uri| uri.strip_suffix(b">")).unwrap_or(uri)
        });
        // Heritrix also stores its DNS look-ups as responses.
        let is_http =
            |uri: &[u8]| uri.first_chunk::<4>().is_some_and(|s| s.eq_ignore_ascii_case(b"http"));
        let is_response = kind?.eq_ignore_ascii_case(b"response") && is_http(uri?);
        let response = is_response.then(|| Capture {
            url: uri.map(escape_invalid_utf8),
            time: fields::parse(date).map(jiff::Timestamp::as_microsecond),
            is_truncated: truncated.is_some(),
            ..Capture::default()
        });
        Some(Self { block_length: fields::parse(length)?, response })
    }
}

/// Where a second record starts in what was taken for one head.
fn next_version_line(head: &[u8]) -> Option<usize> {
    let mut starts = memchr::memchr_iter(b'/', head).filter_map(|slash| slash.checked_sub(4));
    starts.find(|&at| {
        at > 0 && matches!(head[at..].strip_prefix(VERSION_START), Some([_, b'\r', ..]))
    })
}

fn is_padding(byte: u8) -> bool {
    matches!(byte, b'\r' | b'\n' | 0)
}
