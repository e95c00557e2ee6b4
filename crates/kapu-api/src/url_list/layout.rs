//! Works out from the start of a list where its URLs are.

use std::cmp::Reverse;

use super::cell::{heading_rank, looks_like_a_url};
use super::problems::ListError;
use super::sample::{DELIMITERS, Place, Sample};

pub(super) struct Layout {
    /// `None` for a plain list, in which a comma is part of a URL.
    pub delimiter: Option<u8>,
    /// The first cell to read. The rows above it are titles and headings.
    pub first_cell: Place,
    /// Set for a plain list that could as well be a table without headings.
    pub possible_delimiter: Option<char>,
}

impl Layout {
    /// `column` is the heading or the number by which the user has chosen a column.
    pub fn of(start: &[u8], column: Option<&str>) -> Result<Self, ListError> {
        let mut tables = DELIMITERS.map(|delimiter| Sample::new(start, Some(delimiter)));
        // The delimiter that fits best comes first.
        tables.sort_by_key(|table| Reverse(table.regular_rows()));

        let Some(column) = column else {
            let whole_lines = Sample::new(start, None);
            return Ok(Self::guess(&tables, &whole_lines));
        };
        match column.parse::<usize>() {
            Ok(number @ 1..) => Ok(Self::by_number(&tables[0], number - 1)),
            _ => Self::by_name(&tables, column),
        }
    }

    fn new(sample: &Sample, first_cell: Place) -> Self {
        Self { delimiter: sample.delimiter, first_cell, possible_delimiter: None }
    }

    fn below(heading: Place, sample: &Sample) -> Self {
        Self::new(sample, Place { row: heading.row + 1, ..heading })
    }

    fn by_number(table: &Sample, column: usize) -> Self {
        let has_url =
            |cells: &Vec<String>| cells.get(column).is_some_and(|cell| looks_like_a_url(cell));
        let row = table.rows.iter().position(has_url).unwrap_or(0);
        Self::new(table, Place { row, column })
    }

    fn by_name(tables: &[Sample], name: &str) -> Result<Self, ListError> {
        let wanted = name.trim().to_lowercase();
        // Only this heading counts, so there is just one rank.
        let rank = |cell: &str| if cell.to_lowercase() == wanted { Some(0) } else { None };
        for table in tables {
            if let Some(heading) = table.find_heading(rank) {
                return Ok(Self::below(heading, table));
            }
        }
        Err(ListError::NoSuchColumn { heading: name.to_owned() })
    }

    /// A known heading settles it, then the shape of the rows. Otherwise it is a plain list.
    fn guess(tables: &[Sample], lines: &Sample) -> Self {
        for table in tables {
            if let Some(heading) = table.find_heading(heading_rank)
                && table.rows[heading.row].len() > 1
            {
                return Self::below(heading, table);
            }
        }
        if let Some(heading) = lines.find_heading(heading_rank) {
            return Self::below(heading, lines);
        }
        if let Some(layout) = tables.iter().find_map(Self::by_shape) {
            return layout;
        }

        let possible_table = tables.iter().find(|table| table.is_rectangular());
        Self {
            possible_delimiter: possible_table.and_then(|table| table.delimiter).map(char::from),
            ..Self::new(lines, Place { row: 0, column: 0 })
        }
    }

    /// The layout of a table without a known heading, if it cannot be a plain list.
    fn by_shape(table: &Sample) -> Option<Self> {
        let url = table.first_url()?;
        let cells = &table.rows[url.row];
        if cells.len() < 2 {
            return None;
        }

        let has_headings = url.row > 0 && table.rows[url.row - 1].len() == cells.len();
        if has_headings {
            return Some(Self::new(table, url));
        }
        let last_cell = cells.last()?;
        // `/a,b` may be one URL, but `/a,` and `/a,Not found` hardly are.
        let ends_unlike_a_url = last_cell.is_empty() || last_cell.contains(' ');
        let is_table = url.column > 0
            || table.delimiter == Some(b'\t')
            || (table.is_rectangular() && ends_unlike_a_url);
        if !is_table {
            return None;
        }
        Some(Self::new(table, Place { row: 0, column: url.column }))
    }
}
