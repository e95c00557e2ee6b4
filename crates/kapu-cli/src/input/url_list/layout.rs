//! Works out from the start of a list where its URLs are.

use std::io::{self, Read};

use anyhow::{Result, bail};
use csv::ByteRecord;

const DELIMITERS: [u8; 4] = *b"\t,;|";
const SAMPLE_ROWS: usize = 100;

/// In order of preference, without case, spaces or punctuation.
const URL_HEADINGS: [&str; 17] = [
    "url",
    "urls",
    "address",
    "pageurl",
    "fullurl",
    "uri",
    "loc",
    "page",
    "pages",
    "toppages",
    "landingpage",
    "pagepath",
    "path",
    "link",
    "links",
    "adresse",
    "destination",
];

pub struct Layout {
    /// `None` for a plain list, in which a comma is part of a URL.
    pub delimiter: Option<u8>,
    pub column: usize,
    /// The rows before this one are titles and headings.
    pub first_row: usize,
    /// Set for a plain list that could as well be a table without headings.
    pub might_split_at: Option<char>,
}

/// How much a cell looks like a URL.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
pub enum Likeness {
    None,
    /// `example.com`, `cart/1`; but so do dates and decimals.
    Possible,
    Certain,
}

impl Likeness {
    pub fn of(cell: &str) -> Self {
        let starts =
            |scheme: &str| cell.get(..scheme.len()).is_some_and(|s| s.eq_ignore_ascii_case(scheme));
        let first_word = cell.split(['/', '?']).next().unwrap_or(cell);
        if ["/", "http://", "https://", "www."].into_iter().any(starts) {
            Self::Certain
        } else if cell.contains(['/', '.', '?'])
            && cell.contains(char::is_alphabetic)
            && !first_word.contains([' ', ',', ';', '\t', '=', '"', '[', '{'])
        {
            Self::Possible
        } else {
            Self::None
        }
    }
}

/// Reads no further than the first whole line with a URL requires, so that a pipe is not held up.
pub fn read_sample(text: &mut impl Read) -> io::Result<Vec<u8>> {
    let (mut sample, mut buffer) = (Vec::new(), vec![0; 1 << 16]);
    loop {
        let length = text.read(&mut buffer)?;
        sample.extend(&buffer[..length]);
        let whole_lines = &sample[..memchr::memrchr2(b'\n', b'\r', &sample).unwrap_or(0)];
        let has_url =
            DELIMITERS.iter().any(|&d| Table::new(whole_lines, Some(d)).first_url().is_some());
        if has_url || length == 0 || sample.len() >= buffer.len() {
            return Ok(sample);
        }
    }
}

pub fn reader<R: Read>(delimiter: Option<u8>, text: R) -> csv::Reader<R> {
    let mut builder = csv::ReaderBuilder::new();
    builder.has_headers(false).flexible(true).quoting(delimiter.is_some());
    builder.delimiter(delimiter.unwrap_or(0)).from_reader(text)
}

pub fn is_comment_or_blank(row: &ByteRecord) -> bool {
    let is_comment = row.get(0).is_some_and(|cell| cell.trim_ascii_start().starts_with(b"#"));
    let holds_url =
        row.iter().skip(1).any(|cell| cell.starts_with(b"http") || cell.starts_with(b"/"));
    (is_comment && !holds_url) || row.iter().all(|cell| cell.trim_ascii().is_empty())
}

/// A cell without the space, invisible marks and quotes around it.
pub fn tidy(cell: &str) -> &str {
    let cell = cell
        .trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{FEFF}' | '\u{200B}' | '\x1A'));
    let unquoted = |quote| cell.strip_prefix(quote)?.strip_suffix(quote);
    unquoted('"').or_else(|| unquoted('\'')).map_or(cell, str::trim)
}

/// Whether a line ends in what looks like a status code or a second URL.
pub fn might_be_a_row(line: &str) -> bool {
    line.rsplit_once([' ', ',', ';', '|']).is_some_and(|(_, last)| {
        last.starts_with("http") || (last.len() == 3 && last.parse::<u16>().is_ok())
    })
}

pub fn is_url_heading(cell: &str) -> bool {
    heading_preference(cell).is_some()
}

fn heading_preference(cell: &str) -> Option<usize> {
    let letters = cell.to_lowercase().replace([' ', '_', '-'], "");
    URL_HEADINGS.iter().position(|&heading| heading == letters)
}

impl Layout {
    pub fn of(sample: &[u8], column: Option<&str>) -> Result<Self> {
        let mut tables = DELIMITERS.map(|delimiter| Table::new(sample, Some(delimiter)));
        tables.sort_by_key(|table| std::cmp::Reverse(table.regularity()));
        let plain = Table::new(sample, None);
        if let Some(column) = column {
            return Self::with_column(&tables, column);
        }
        let by_heading = |table: &Table| {
            table
                .heading(heading_preference)
                .filter(|&(row, _)| table.delimiter.is_none() || table.rows[row].len() > 1)
                .map(|(row, column)| table.layout(row + 1, column))
        };

        let found = (tables.iter().find_map(by_heading))
            .or_else(|| by_heading(&plain))
            .or_else(|| tables.iter().find_map(Table::evident_layout));
        Ok(found.unwrap_or_else(|| {
            let splits = tables.iter().find(|table| table.rows.len() > 1 && table.is_rectangular());
            let might_split_at = splits.and_then(|table| table.delimiter).map(char::from);
            Self { might_split_at, ..plain.layout(0, 0) }
        }))
    }

    fn with_column(tables: &[Table], name: &str) -> Result<Self> {
        if let Ok(number @ 1..) = name.parse::<usize>() {
            let has_url = |row: &Vec<String>| {
                row.get(number - 1).is_some_and(|c| Likeness::of(c) > Likeness::None)
            };
            return Ok(
                tables[0].layout(tables[0].rows.iter().position(has_url).unwrap_or(0), number - 1)
            );
        }
        let named = |cell: &str| (cell.to_lowercase() == name.trim().to_lowercase()).then_some(0);
        match tables.iter().find_map(|table| Some((table, table.heading(named)?))) {
            Some((table, (row, column))) => Ok(table.layout(row + 1, column)),
            None => bail!(
                "no column of URLs is headed `{name}`; give its heading, or its number from 1"
            ),
        }
    }
}

/// The sample, split at one delimiter.
struct Table {
    delimiter: Option<u8>,
    rows: Vec<Vec<String>>,
}

impl Table {
    fn new(sample: &[u8], delimiter: Option<u8>) -> Self {
        let cells = |row: ByteRecord| match is_comment_or_blank(&row) && row.len() == 1 {
            true => Vec::new(),
            false => {
                row.iter().map(|cell| tidy(&String::from_utf8_lossy(cell)).to_owned()).collect()
            }
        };
        let rows = reader(delimiter, sample).into_byte_records().map_while(Result::ok);
        Self { delimiter, rows: rows.take(SAMPLE_ROWS).map(cells).collect() }
    }

    fn layout(&self, first_row: usize, column: usize) -> Layout {
        Layout { delimiter: self.delimiter, column, first_row, might_split_at: None }
    }

    /// The row and column of the most preferred heading that has a URL somewhere below it.
    fn heading(&self, preference: impl Fn(&str) -> Option<usize>) -> Option<(usize, usize)> {
        self.rows.iter().enumerate().find_map(|(row, cells)| {
            let has_url_below = |column: usize| {
                let mut below = self.rows[row + 1..].iter().filter_map(|cells| cells.get(column));
                below.any(|cell| Likeness::of(cell) > Likeness::None)
            };
            // A second export pasted below a list must not hide the list.
            let follows_urls = |column: usize| {
                let mut above = self.rows[..row].iter().filter(|above| above.len() == cells.len());
                above
                    .next_back()
                    .is_some_and(|above| Likeness::of(&above[column]) == Likeness::Certain)
            };
            let is_data = cells.iter().any(|cell| Likeness::of(cell) == Likeness::Certain);
            let headings =
                cells.iter().enumerate().filter_map(|(at, cell)| Some((preference(cell)?, at)));
            let best = headings
                .filter(|&(_, at)| !is_data && has_url_below(at) && !follows_urls(at))
                .min();
            best.map(|(_, column)| (row, column))
        })
    }

    fn first_url(&self) -> Option<(usize, usize)> {
        self.rows.iter().enumerate().find_map(|(row, cells)| {
            Some((row, cells.iter().position(|cell| Likeness::of(cell) == Likeness::Certain)?))
        })
    }

    /// The layout of a table without a known heading, if it cannot be a plain list.
    fn evident_layout(&self) -> Option<Layout> {
        let (row, column) = self.first_url()?;
        let cells = &self.rows[row];
        let has_headings = row > 0 && self.rows[row - 1].len() == cells.len();
        let is_no_url_part = |cell: &String| cell.is_empty() || cell.contains(' ');
        let is_table = column > 0
            || has_headings
            || self.delimiter == Some(b'\t')
            || (self.rows.len() > 1
                && self.is_rectangular()
                && cells.last().is_some_and(is_no_url_part));
        (cells.len() > 1 && is_table)
            .then(|| self.layout(if has_headings { row } else { 0 }, column))
    }

    /// How many rows are split into as many cells as the first one with a URL.
    fn regularity(&self) -> usize {
        let width = self.first_url().map_or(0, |(row, _)| self.rows[row].len());
        self.rows.iter().filter(|cells| width > 1 && cells.len() == width).count()
    }

    fn is_rectangular(&self) -> bool {
        self.regularity() == self.rows.iter().filter(|cells| !cells.is_empty()).count()
    }
}
