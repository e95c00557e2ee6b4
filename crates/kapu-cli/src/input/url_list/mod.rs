//! Streams the URLs of a plain list or a spreadsheet export.

mod decode;
mod layout;

use std::io::{Cursor, Read};

use anyhow::{Context, Result, anyhow, bail};
use csv::ByteRecord;

use super::Source;
use crate::output;
use layout::{Layout, Likeness};

/// More skipped rows than this are only counted.
const MOST_WARNINGS: usize = 5;

pub struct UrlList {
    name: String,
    layout: Layout,
    rows: csv::Reader<Box<dyn Read + Send>>,
    row: ByteRecord,
    urls: usize,
    skipped: usize,
    has_warned_of_encoding: bool,
    has_warned_of_columns: bool,
}

impl UrlList {
    pub fn open(source: &Source, column: Option<&str>) -> Result<Self> {
        let name = source.to_string();
        if matches!(source, Source::Url(_)) {
            bail!("--urls takes a file or `-`; download {name} first, or pipe it in");
        }
        let open = || -> Result<_> {
            let mut text = decode::to_text(source.open()?)?;
            let sample = layout::read_sample(&mut text)?;
            Ok((Layout::of(&sample, column)?, Cursor::new(sample).chain(text)))
        };
        let (layout, text) = open().with_context(|| format!("cannot read URLs from {name}"))?;
        if let Some(delimiter) = layout.might_split_at {
            output::warning(format_args!(
                "each line of {name} has a `{delimiter}` and is read as one URL; if it has columns, pass --column 1"
            ));
        }
        let rows = layout::reader(layout.delimiter, Box::new(text) as Box<dyn Read + Send>);
        let (row, has_warned_of_columns) = (ByteRecord::new(), layout.might_split_at.is_some());
        Ok(Self {
            name,
            layout,
            rows,
            row,
            urls: 0,
            skipped: 0,
            has_warned_of_encoding: false,
            has_warned_of_columns,
        })
    }

    fn next_url(&mut self) -> Result<Option<String>> {
        while self.rows.read_byte_record(&mut self.row)? {
            let number = self.row.position().map_or(0, csv::Position::record) as usize;
            if number < self.layout.first_row || layout::is_comment_or_blank(&self.row) {
                continue;
            }
            let cell = self.cell();
            let url = layout::tidy(cell.trim_start().split('\t').next().unwrap_or_default());
            if url.contains(['\n', '\r']) {
                bail!(
                    "a quotation mark before `{}` is never closed",
                    url.lines().next().unwrap_or("")
                );
            }
            if Likeness::of(url) > Likeness::None {
                if self.layout.delimiter.is_none()
                    && layout::might_be_a_row(url)
                    && !std::mem::replace(&mut self.has_warned_of_columns, true)
                {
                    let name = &self.name;
                    output::warning(format_args!(
                        "`{url}` in {name} is read as one URL; for a table, pass --column 1"
                    ));
                }
                self.urls += 1;
                return Ok(Some(url.to_owned()));
            }
            if !layout::is_url_heading(url) {
                self.skip(url);
            }
        }
        if self.skipped > MOST_WARNINGS {
            output::warning(format_args!("{}: skipped {} rows in all", self.name, self.skipped));
        }
        match self.urls {
            0 => Err(anyhow!("it holds none; each must start with http://, https:// or /")),
            _ => Ok(None),
        }
    }

    fn cell(&mut self) -> String {
        let bytes = self.row.get(self.layout.column).unwrap_or_default();
        String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| {
            if !std::mem::replace(&mut self.has_warned_of_encoding, true) {
                output::warning(format_args!(
                    "{} is not UTF-8; reading it as Windows-1252",
                    self.name
                ));
            }
            encoding_rs::WINDOWS_1252.decode_without_bom_handling(bytes).0.into_owned()
        })
    }

    fn skip(&mut self, cell: &str) {
        self.skipped += 1;
        if self.skipped <= MOST_WARNINGS {
            let row = self.row.iter().map(String::from_utf8_lossy).collect::<Vec<_>>().join(" ");
            let shown = if cell.is_empty() { row.trim() } else { cell };
            let shown = &shown[..shown.floor_char_boundary(60)];
            output::warning(format_args!("{}: skipped a row without a URL: {shown}", self.name));
        }
    }
}

impl Iterator for UrlList {
    type Item = Result<String>;

    fn next(&mut self) -> Option<Self::Item> {
        self.next_url().with_context(|| format!("cannot read URLs from {}", self.name)).transpose()
    }
}
