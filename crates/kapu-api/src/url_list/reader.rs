//! Goes through the rows of a list, and accounts for those that give no URL.

use std::collections::VecDeque;
use std::io::{Cursor, Read};

use csv::ByteRecord;
use kapu_input::{Encoding, decode_all, guess_encoding};

use super::layout::Layout;
use super::problems::{ListError, ListWarning};
use super::sample::{self, Sample};
use super::{cell, text};

/// More skipped rows than this are only counted.
const MAX_REPORTED_SKIPS: usize = 5;

/// How much of a skipped row its warning shows.
const MAX_SKIPPED_TEXT_BYTES: usize = 60;

/// What a [`UrlList`] gives, in the order of the list.
#[derive(Debug, PartialEq, Eq)]
pub enum ListItem {
    /// A path or a URL.
    Url(String),
    /// Something to tell the user.
    Warning(ListWarning),
}

/// An iterator over a list. It reads no further ahead than it must, and ends after an error.
pub struct UrlList {
    layout: Layout,
    rows: csv::Reader<Box<dyn Read + Send>>,
    /// The current row. It is kept so that its memory is used again.
    row: ByteRecord,
    /// One row can give a URL and warnings about it. They wait here.
    ready: VecDeque<ListItem>,
    /// The most cells that a row has had so far.
    table_width: usize,
    has_found_url: bool,
    skipped_rows: usize,
    /// The first lines that are not UTF-8. The more of them, the better the guess of their encoding.
    non_utf8_lines: Vec<u8>,
    /// The encoding of those lines. It is guessed once, when a URL first needs it.
    guessed_encoding: Option<&'static Encoding>,
    has_warned_of_columns: bool,
    is_finished: bool,
}

impl UrlList {
    /// `column` is a heading, or a number from 1. Without it, the column is found by itself.
    pub fn new(bytes: impl Read + Send + 'static, column: Option<&str>) -> Result<Self, ListError> {
        let mut text = text::open(bytes)?;
        let start = sample::read_start(&mut text)?;
        let layout = Layout::of(&start, column)?;
        let non_utf8_lines = sample::lines_that_are_not_utf8(&start);
        let whole_text: Box<dyn Read + Send> = Box::new(Cursor::new(start).chain(text));

        let mut list = Self {
            rows: sample::rows(whole_text, layout.delimiter),
            layout,
            row: ByteRecord::new(),
            ready: VecDeque::new(),
            table_width: 0,
            has_found_url: false,
            skipped_rows: 0,
            non_utf8_lines,
            guessed_encoding: None,
            has_warned_of_columns: false,
            is_finished: false,
        };
        if let Some(delimiter) = list.layout.possible_delimiter {
            list.warn_of_columns(ListWarning::MightHaveColumns { delimiter });
        }
        Ok(list)
    }

    /// Reads one more row, or learns that there is none.
    fn advance(&mut self) -> Result<(), ListError> {
        if !self.rows.read_byte_record(&mut self.row)? {
            return self.finish();
        }
        self.table_width = self.table_width.max(self.row.len());
        let row_index = self.row.position().map_or(0, csv::Position::record) as usize;
        if row_index < self.layout.first_cell.row || cell::is_comment_or_blank(&self.row) {
            return Ok(());
        }

        self.refuse_swallowed_rows()?;
        let text = self.text_of_url_cell();
        // A row that was pasted from a spreadsheet into a plain list has tabs between its cells.
        let url = cell::trim(text.trim_start().split('\t').next().unwrap_or_default());
        if let Some((first_line, _)) = url.split_once(['\n', '\r']) {
            return Err(ListError::UnclosedQuote { first_line: first_line.to_owned() });
        }
        if cell::looks_like_a_url(url) {
            self.add_url(url);
        } else if cell::heading_rank(url).is_none() {
            self.skip_row(url);
        }
        Ok(())
    }

    /// After a stray quote, as in `/a,"Best hats`, the next rows become lines of that one cell. A
    /// real cell can have several lines too, but they do not look like whole rows with a URL.
    fn refuse_swallowed_rows(&self) -> Result<(), ListError> {
        let Some(delimiter) = self.layout.delimiter else { return Ok(()) };
        for cell in &self.row {
            let Some(line_break) = memchr::memchr2(b'\n', b'\r', cell) else { continue };
            let further_lines = Sample::new(&cell[line_break..], Some(delimiter));
            if further_lines.rows.iter().any(|cells| self.is_whole_row_with_url(cells)) {
                let first_line = String::from_utf8_lossy(&cell[..line_break]).into_owned();
                return Err(ListError::UnclosedQuote { first_line });
            }
        }
        Ok(())
    }

    fn is_whole_row_with_url(&self, cells: &[String]) -> bool {
        let url_cell = cells.get(self.layout.first_cell.column);
        cells.len() >= self.table_width && url_cell.is_some_and(|text| cell::is_surely_a_url(text))
    }

    fn text_of_url_cell(&mut self) -> String {
        if let Ok(text) = str::from_utf8(self.url_cell()) {
            return text.to_owned();
        }
        let encoding = self.guessed_encoding();
        decode_all(self.url_cell(), encoding)
    }

    fn url_cell(&self) -> &[u8] {
        self.row.get(self.layout.first_cell.column).unwrap_or_default()
    }

    fn guessed_encoding(&mut self) -> &'static Encoding {
        if let Some(encoding) = self.guessed_encoding {
            return encoding;
        }
        if self.non_utf8_lines.is_empty() {
            self.non_utf8_lines.extend(self.row.as_slice());
        }
        let encoding = guess_encoding(&self.non_utf8_lines);
        self.guessed_encoding = Some(encoding);
        self.warn(ListWarning::GuessedEncoding { encoding: encoding.name() });
        encoding
    }

    fn add_url(&mut self, url: &str) {
        if self.layout.delimiter.is_none() && cell::might_be_a_row(url) {
            self.warn_of_columns(ListWarning::MightBeARow { line: url.to_owned() });
        }
        self.has_found_url = true;
        self.ready.push_back(ListItem::Url(url.to_owned()));
    }

    fn skip_row(&mut self, cell: &str) {
        self.skipped_rows += 1;
        if self.skipped_rows > MAX_REPORTED_SKIPS {
            return;
        }
        let mut text = if cell.is_empty() { self.text_of_row() } else { cell.to_owned() };
        text.truncate(text.floor_char_boundary(MAX_SKIPPED_TEXT_BYTES));
        self.warn(ListWarning::SkippedRow { text });
    }

    fn text_of_row(&self) -> String {
        let cells: Vec<_> = self.row.iter().map(String::from_utf8_lossy).collect();
        cells.join(" ").trim().to_owned()
    }

    fn finish(&mut self) -> Result<(), ListError> {
        self.is_finished = true;
        if !self.has_found_url {
            return Err(ListError::NoUrls);
        }
        if self.skipped_rows > MAX_REPORTED_SKIPS {
            self.warn(ListWarning::SkippedInAll { rows: self.skipped_rows });
        }
        Ok(())
    }

    /// One warning that a plain list may be a table is enough.
    fn warn_of_columns(&mut self, warning: ListWarning) {
        if !self.has_warned_of_columns {
            self.has_warned_of_columns = true;
            self.warn(warning);
        }
    }

    fn warn(&mut self, warning: ListWarning) {
        self.ready.push_back(ListItem::Warning(warning));
    }
}

impl Iterator for UrlList {
    type Item = Result<ListItem, ListError>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.is_finished {
            if let Err(error) = self.advance() {
                self.is_finished = true;
                self.ready.clear();
                return Some(Err(error));
            }
        }
        self.ready.pop_front().map(Ok)
    }
}
