//! Goes from one response or revisit of a WARC file to the next, and counts the damage between them.

use std::io::{self, Read};

use memchr::memmem;

use super::head::{Head, find_second_record};
use crate::capture::{Capture, MAX_CAPTURE_BYTES};
use crate::window::{Barrier, RECORD_START, Window};

/// A longer head counts as damage.
const MAX_HEAD_BYTES: usize = 64 << 10;

const RECORD_END: &[u8] = b"\r\n\r\n";

/// Some writers put fewer or more line ends after a block. Up to this many bytes are tolerated.
const MAX_BYTES_BETWEEN_RECORDS: usize = 8;

pub(crate) struct Responses<R> {
    window: Window<R>,
    /// True from damage to the next sound record, so that the bytes between do not count again.
    is_in_damage: bool,
    damaged: u64,
}

impl<R: Read> Responses<R> {
    pub fn new(window: Window<R>) -> Self {
        Self { window, is_in_damage: false, damaged: 0 }
    }

    /// How many records were passed over so far.
    pub fn damaged(&self) -> u64 {
        self.damaged
    }

    /// `None` at the end of the file.
    pub fn read_next(&mut self) -> io::Result<Option<Capture>> {
        while self.find_record()? {
            let Some(mut head) = self.read_head()? else {
                self.count_damage();
                continue;
            };
            if !self.read_block(&mut head)? {
                self.count_damage();
                continue;
            }
            self.is_in_damage = false;
            if head.response.is_some() {
                return Ok(head.response);
            }
        }
        Ok(None)
    }

    fn count_damage(&mut self) {
        self.damaged += 1;
        self.is_in_damage = true;
    }

    /// Moves to the start of a record. False if there is none.
    fn find_record(&mut self) -> io::Result<bool> {
        // A damaged gzip member can also cut short the record before it. That is one damage, not
        // two.
        let mut is_lost_member_counted = self.is_in_damage;
        loop {
            self.skip_padding()?;
            let unread = self.window.fill(RECORD_START.len())?;
            if unread.starts_with(RECORD_START) {
                return Ok(true);
            }
            if !unread.is_empty() {
                let length = noise_length(unread);
                self.window.consume(length);
                if !self.is_in_damage {
                    self.count_damage();
                }
                is_lost_member_counted = true;
                continue;
            }
            match self.window.cross_barrier() {
                Barrier::EndOfFile => return Ok(false),
                Barrier::NextRecord => self.is_in_damage = false,
                Barrier::LostMember if is_lost_member_counted => {}
                Barrier::LostMember => self.count_damage(),
            }
            is_lost_member_counted = false;
        }
    }

    fn skip_padding(&mut self) -> io::Result<()> {
        loop {
            let length = padding_length(self.window.fill(1)?);
            if length == 0 {
                return Ok(());
            }
            self.window.consume(length);
        }
    }

    /// Reads the head and moves past it. `None` if it is damaged; a record that starts within the
    /// damaged head is then left unread.
    fn read_head(&mut self) -> io::Result<Option<Head>> {
        let mut wanted = 1;
        loop {
            let unread = self.window.fill(wanted)?;
            let seen = &unread[..unread.len().min(MAX_HEAD_BYTES)];
            let (head_length, fields) = Head::find_fields(seen);
            let length = head_length.unwrap_or(seen.len());

            // A head that was cut off must not borrow the fields of the next one.
            if let Some(second_record) = find_second_record(&seen[..length]) {
                self.window.consume(second_record);
                return Ok(None);
            }
            if head_length.is_some() {
                let head = Head::parse(&seen[..length], fields);
                self.window.consume(length);
                return Ok(head);
            }
            let is_out_of_bytes = length < wanted;
            if is_out_of_bytes {
                self.window.consume(length);
                return Ok(None);
            }
            wanted = length + 1;
        }
    }

    /// Moves past the block, and copies it into `head.response` if there is one. False if its
    /// length is not as declared.
    fn read_block(&mut self, head: &mut Head) -> io::Result<bool> {
        let kept_length = head.block_length.min(MAX_CAPTURE_BYTES as u64) as usize;
        let excess_length = head.block_length - kept_length as u64;
        let is_too_long = excess_length > 0;

        let unread = self.window.fill(kept_length + RECORD_END.len() + RECORD_START.len())?;
        let Some((block, after)) = unread.split_at_checked(kept_length) else { return Ok(false) };
        let is_sound =
            if is_too_long { !holds_record(block) } else { ends_as_declared(block, after) };
        if !is_sound {
            return Ok(false);
        }
        if let Some(response) = &mut head.response {
            response.bytes = block.to_vec();
            response.is_truncated |= is_too_long;
        }
        self.window.consume(kept_length);
        self.window.skip(excess_length)
    }
}

/// Whether `block` ends where its head says, to judge by the bytes `after` it.
fn ends_as_declared(block: &[u8], after: &[u8]) -> bool {
    let gap = padding_length(&after[..after.len().min(MAX_BYTES_BETWEEN_RECORDS)]);
    let next = &after[gap..];
    if next.is_empty() || next.starts_with(b"WARC/") {
        return true;
    }
    // Stray bytes follow. The two line ends of a record must still be there, and must not be the
    // end of a later record's head.
    after.starts_with(RECORD_END) && !holds_record(block)
}

/// A length that is declared too great makes a block swallow the records after it.
fn holds_record(block: &[u8]) -> bool {
    memmem::find(block, RECORD_START).is_some()
}

/// How many bytes can be passed over without missing a record. Never zero.
fn noise_length(unread: &[u8]) -> usize {
    match memmem::find(unread, RECORD_START) {
        Some(record) => record,
        // The last bytes may be the beginning of `RECORD_START`.
        None => unread.len().saturating_sub(RECORD_START.len()).max(1),
    }
}

fn padding_length(bytes: &[u8]) -> usize {
    bytes.iter().take_while(|byte| matches!(byte, b'\r' | b'\n' | b'\0')).count()
}
