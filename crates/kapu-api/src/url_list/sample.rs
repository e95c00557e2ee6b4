//! The first rows of a list, split at one delimiter to see whether that makes a table.

use std::io::{self, Read};

use csv::ByteRecord;

use super::cell::{self, is_surely_a_url, looks_like_a_url};

/// The most likely first.
pub(super) const DELIMITERS: [u8; 4] = *b"\t,;|";

const MAX_SAMPLE_ROWS: usize = 100;
const MAX_SAMPLE_BYTES: usize = 64 << 10;

/// Reads up to the first whole line with a URL. Waiting for more would hold up a pipe.
pub(super) fn read_start(text: &mut impl Read) -> io::Result<Vec<u8>> {
    let mut start = Vec::new();
    let mut buffer = vec![0; MAX_SAMPLE_BYTES];
    loop {
        let length = text.read(&mut buffer)?;
        start.extend(&buffer[..length]);
        if length == 0 || start.len() >= MAX_SAMPLE_BYTES || has_whole_line_with_url(&start) {
            return Ok(start);
        }
    }
}

fn has_whole_line_with_url(start: &[u8]) -> bool {
    let has_url =
        |delimiter| Sample::new(whole_lines(start), Some(delimiter)).first_url().is_some();
    DELIMITERS.into_iter().any(has_url)
}

/// `start` without its last line, which may be cut off, even inside a character.
fn whole_lines(start: &[u8]) -> &[u8] {
    let last_line_break = memchr::memrchr2(b'\n', b'\r', start).unwrap_or(0);
    &start[..last_line_break]
}

pub(super) fn lines_that_are_not_utf8(start: &[u8]) -> Vec<u8> {
    let lines = whole_lines(start).split(|byte| matches!(byte, b'\n' | b'\r'));
    let mut found = Vec::new();
    for line in lines.filter(|line| str::from_utf8(line).is_err()) {
        found.extend(line);
        found.push(b'\n');
    }
    found
}

/// Splits `text` into rows. Without a delimiter, each line is one cell and quotes mean nothing.
pub(super) fn rows<R: Read>(text: R, delimiter: Option<u8>) -> csv::Reader<R> {
    const NEVER_IN_TEXT: u8 = 0;
    csv::ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .quoting(delimiter.is_some())
        .delimiter(delimiter.unwrap_or(NEVER_IN_TEXT))
        .from_reader(text)
}

/// The place of a cell. Both count from 0.
#[derive(Clone, Copy)]
pub(super) struct Place {
    pub row: usize,
    pub column: usize,
}

pub(super) struct Sample {
    pub delimiter: Option<u8>,
    /// A comment or a blank line is a row without cells.
    pub rows: Vec<Vec<String>>,
}

impl Sample {
    pub fn new(start: &[u8], delimiter: Option<u8>) -> Self {
        let records = rows(start, delimiter).into_byte_records().map_while(Result::ok);
        let rows = records.take(MAX_SAMPLE_ROWS).map(|record| cells_of(&record)).collect();
        Self { delimiter, rows }
    }

    pub fn first_url(&self) -> Option<Place> {
        for (row, cells) in self.rows.iter().enumerate() {
            if let Some(column) = cells.iter().position(|cell| is_surely_a_url(cell)) {
                return Some(Place { row, column });
            }
        }
        None
    }

    /// How many rows have as many cells as the first row with a URL. Zero if that row has only one
    /// cell. The right delimiter gives the highest count.
    pub fn regular_rows(&self) -> usize {
        let width = self.first_url().map_or(0, |url| self.rows[url.row].len());
        if width < 2 {
            return 0;
        }
        self.rows.iter().filter(|cells| cells.len() == width).count()
    }

    /// Whether there are several rows, and all have the same number of cells.
    pub fn is_rectangular(&self) -> bool {
        let rows_with_cells = self.rows.iter().filter(|cells| !cells.is_empty()).count();
        self.rows.len() > 1 && self.regular_rows() == rows_with_cells
    }

    /// The heading of the URLs, in the first row that has one. `rank` says which cells can be that
    /// heading, and the lowest rank in the row wins.
    pub fn find_heading(&self, rank: impl Fn(&str) -> Option<usize>) -> Option<Place> {
        for (row, cells) in self.rows.iter().enumerate() {
            let is_data = cells.iter().any(|cell| is_surely_a_url(cell));
            if is_data {
                continue;
            }
            let mut candidates = Vec::new();
            for (column, cell) in cells.iter().enumerate() {
                if let Some(rank) = rank(cell)
                    && self.is_above_urls(Place { row, column })
                {
                    candidates.push((rank, column));
                }
            }
            if let Some((_, column)) = candidates.into_iter().min() {
                return Some(Place { row, column });
            }
        }
        None
    }

    /// Whether there are URLs below the cell and none right above it. The headings of a second
    /// export that is pasted below a list must not hide that list.
    fn is_above_urls(&self, Place { row, column }: Place) -> bool {
        let mut cells_below = self.rows[row + 1..].iter().filter_map(|cells| cells.get(column));
        let has_url_below = cells_below.any(|cell| looks_like_a_url(cell));

        let width = self.rows[row].len();
        let row_above = self.rows[..row].iter().rfind(|cells| cells.len() == width);
        let has_url_above = row_above.is_some_and(|cells| is_surely_a_url(&cells[column]));
        has_url_below && !has_url_above
    }
}

fn cells_of(record: &ByteRecord) -> Vec<String> {
    if record.len() == 1 && cell::is_comment_or_blank(record) {
        return Vec::new();
    }
    record.iter().map(|bytes| cell::trim(&String::from_utf8_lossy(bytes)).to_owned()).collect()
}
