//! Reads the cells of an Excel workbook, within limits that keep a small file from filling memory.

use std::collections::{BTreeMap, HashMap};
use std::io::{self, BufRead, BufReader, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx, XlsxCellFormula, XlsxError};
use zip::ZipArchive;

/// The size of the file itself, which is held in memory.
pub const MAX_WORKBOOK_BYTES: u64 = 64 << 20;

/// The size of all its parts when unpacked, and also of the text of all cells. The second can be
/// far larger than the first, since many cells may share one stored text.
pub const MAX_UNPACKED_WORKBOOK_BYTES: u64 = 256 << 20;

/// The cells of all sheets that are read. The empty ones left of a filled one count too.
pub const MAX_WORKBOOK_CELLS: u64 = 10_000_000;

/// The rows, stored texts, links, styles and whatever else is no part of a cell. Each takes far more
/// memory than its few bytes of XML. A sheet has at most 1,048,576 rows.
pub const MAX_WORKBOOK_ELEMENTS: u64 = 4_000_000;

/// A cell, its value, its formula, its own text, and the content of any text.
const CELL_ELEMENTS: [&[u8]; 5] = [b"c", b"v", b"f", b"is", b"t"];

const ZIP_SIGNATURE: &[u8] = b"PK\x03\x04";

/// The start of an `.xls` file, and of any workbook that has a password.
const OLDER_OFFICE_SIGNATURE: &[u8] = b"\xD0\xCF\x11\xE0";

/// Why a workbook is not read.
#[derive(Debug, thiserror::Error)]
pub enum WorkbookError {
    /// It is `.xls`, or has a password.
    #[error("it is in the older format of Office, or has a password")]
    OlderOrLocked,
    /// It is a spreadsheet with this file name extension, such as `.ods`.
    #[error("it is an {0} file")]
    OtherFormat(&'static str),
    /// It is a ZIP archive of something else.
    #[error("it is a ZIP archive, but no workbook")]
    OtherArchive,
    /// It is over one of the limits.
    #[error("it is too large")]
    TooLarge,
    /// It is cut off or malformed.
    #[error(transparent)]
    Damaged(Box<dyn std::error::Error + Send + Sync>),
    /// The reader that was handed over failed.
    #[error(transparent)]
    Io(io::Error),
}

impl WorkbookError {
    fn damaged(cause: impl std::error::Error + Send + Sync + 'static) -> Self {
        Self::Damaged(Box::new(cause))
    }
}

impl From<XlsxError> for WorkbookError {
    fn from(cause: XlsxError) -> Self {
        Self::damaged(cause)
    }
}

/// One tab of a workbook.
#[derive(Clone, Debug)]
pub struct Sheet {
    /// As its tab shows it.
    pub name: String,
    /// Whether Excel hides the tab.
    pub is_hidden: bool,
}

/// A cell that is not empty.
#[derive(Debug)]
pub struct SheetCell {
    /// From 0, for column A.
    pub column: usize,
    /// Its value. For a formula that has no stored result, or that makes a link, it is the formula,
    /// such as `=A2&B2`.
    pub text: String,
    /// Where a click on the cell leads.
    pub link: Option<String>,
}

/// The cells of a sheet, by the number of their row, from 1.
pub type SheetRows = BTreeMap<u64, Vec<SheetCell>>;

/// An open `.xlsx` file.
pub struct Workbook {
    xlsx: Xlsx<Cursor<Vec<u8>>>,
    allowance: Allowance,
}

impl Workbook {
    /// Whether a file that begins with `start` is packed as workbooks are.
    pub fn might_start_with(start: &[u8]) -> bool {
        start.starts_with(ZIP_SIGNATURE) || start.starts_with(OLDER_OFFICE_SIGNATURE)
    }

    /// Reads all of `file`, since an archive has its table of contents at the end.
    pub fn open(file: impl Read) -> Result<Self, WorkbookError> {
        let mut bytes = Vec::new();
        file.take(MAX_WORKBOOK_BYTES + 1).read_to_end(&mut bytes).map_err(WorkbookError::Io)?;
        if bytes.starts_with(OLDER_OFFICE_SIGNATURE) {
            return Err(WorkbookError::OlderOrLocked);
        }
        if bytes.len() as u64 > MAX_WORKBOOK_BYTES {
            return Err(WorkbookError::TooLarge);
        }
        let mut archive =
            ZipArchive::new(Cursor::new(bytes.as_slice())).map_err(WorkbookError::damaged)?;
        refuse_other_formats(&archive)?;
        refuse_bomb(&mut archive)?;

        let allowance =
            Allowance { cells: MAX_WORKBOOK_CELLS, text_bytes: MAX_UNPACKED_WORKBOOK_BYTES };
        Ok(Self { xlsx: Xlsx::new(Cursor::new(bytes))?, allowance })
    }

    /// The sheets that have cells, so not charts, in the order of their tabs.
    pub fn sheets(&self) -> Vec<Sheet> {
        let all = self.xlsx.sheets_metadata().iter();
        all.filter(|sheet| sheet.typ == SheetType::WorkSheet)
            .map(|sheet| Sheet {
                name: sheet.name.clone(),
                is_hidden: sheet.visible != SheetVisible::Visible,
            })
            .collect()
    }

    /// Only the cells that the file has are read, whatever size the sheet claims.
    pub fn rows(&mut self, sheet: &Sheet) -> Result<SheetRows, WorkbookError> {
        let mut links = self.links(sheet)?;
        let mut reader = self.xlsx.worksheet_cells_reader(&sheet.name)?;
        let mut rows = SheetRows::new();
        while let Some(cell) = reader.next_cell_with_formula()? {
            let (row, column) = cell.pos;
            let link = links.remove(&cell.pos);
            let text = text_of(cell);
            if text.is_empty() && link.is_none() {
                continue;
            }
            let cells = rows.entry(u64::from(row) + 1).or_default();
            let next_column = cells.last().map_or(0, |last| last.column + 1);
            let gap = (column as usize).saturating_sub(next_column);
            self.allowance.spend(gap + 1, text.len())?;
            cells.push(SheetCell { column: column as usize, text, link });
        }
        Ok(rows)
    }

    /// The target of each linked cell, by row and column.
    fn links(&mut self, sheet: &Sheet) -> Result<HashMap<(u32, u32), String>, WorkbookError> {
        let mut links = HashMap::new();
        for link in self.xlsx.hyperlinks_by_sheet_name(&sheet.name)? {
            let Some(target) = link.target else { continue };
            let (first_row, first_column) = link.range.start;
            let (last_row, last_column) = link.range.end;
            // One link may cover the whole sheet, so its cells are paid for before they are made.
            let rows = last_row.abs_diff(first_row) as usize + 1;
            let columns = last_column.abs_diff(first_column) as usize + 1;
            let cells = rows.saturating_mul(columns);
            self.allowance.spend(cells, cells.saturating_mul(target.len()))?;
            for row in first_row..=last_row {
                for column in first_column..=last_column {
                    links.insert((row, column), target.clone());
                }
            }
        }
        Ok(links)
    }
}

/// What is left of the limits.
struct Allowance {
    cells: u64,
    text_bytes: u64,
}

impl Allowance {
    fn spend(&mut self, cells: usize, text_bytes: usize) -> Result<(), WorkbookError> {
        self.cells = self.cells.checked_sub(cells as u64).ok_or(WorkbookError::TooLarge)?;
        self.text_bytes =
            self.text_bytes.checked_sub(text_bytes as u64).ok_or(WorkbookError::TooLarge)?;
        Ok(())
    }
}

type Archive<'a> = ZipArchive<Cursor<&'a [u8]>>;

fn refuse_other_formats(archive: &Archive<'_>) -> Result<(), WorkbookError> {
    let has = |part| archive.index_for_name(part).is_some();
    if has("mimetype") && has("content.xml") {
        return Err(WorkbookError::OtherFormat(".ods"));
    }
    if has("xl/workbook.bin") {
        return Err(WorkbookError::OtherFormat(".xlsb"));
    }
    if !has("[Content_Types].xml") || has("word/document.xml") {
        return Err(WorkbookError::OtherArchive);
    }
    Ok(())
}

/// The sizes that an archive states may be false, so each part is also unpacked once and counted.
fn refuse_bomb(archive: &mut Archive<'_>) -> Result<(), WorkbookError> {
    let stated_bytes = archive.decompressed_size().unwrap_or(0);
    if stated_bytes > u128::from(MAX_UNPACKED_WORKBOOK_BYTES) {
        return Err(WorkbookError::TooLarge);
    }
    let mut bytes_left = MAX_UNPACKED_WORKBOOK_BYTES;
    let mut elements_left = MAX_WORKBOOK_ELEMENTS;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(WorkbookError::damaged)?;
        let size = PartSize::of(part.take(bytes_left + 1)).map_err(WorkbookError::damaged)?;
        bytes_left = bytes_left.checked_sub(size.bytes).ok_or(WorkbookError::TooLarge)?;
        elements_left =
            elements_left.checked_sub(size.other_elements).ok_or(WorkbookError::TooLarge)?;
    }
    Ok(())
}

#[derive(Default)]
struct PartSize {
    bytes: u64,
    other_elements: u64,
}

impl PartSize {
    fn of(part: impl Read) -> io::Result<Self> {
        let mut part = BufReader::new(part);
        let mut size = Self::default();
        let mut up_to_next_tag = Vec::new();
        while part.read_until(b'<', &mut up_to_next_tag)? > 0 {
            size.bytes += up_to_next_tag.len() as u64;
            if opens_other_element(&up_to_next_tag) {
                size.other_elements += 1;
            }
            up_to_next_tag.clear();
        }
        Ok(size)
    }
}

/// `tag` is what follows a `<`. It is true for `row r="1">`, and false for `/row>` and `x:c>`.
fn opens_other_element(tag: &[u8]) -> bool {
    let ends_name = |byte: &u8| matches!(byte, b'>' | b'/') || byte.is_ascii_whitespace();
    let name = tag.split(ends_name).next().unwrap_or_default();
    let local_name = name.rsplit(|&byte| byte == b':').next().unwrap_or_default();
    !name.is_empty() && !CELL_ELEMENTS.contains(&local_name)
}

fn text_of(cell: XlsxCellFormula<'_>) -> String {
    let value = Data::from(cell.value).to_string();
    let Some(formula) = cell.formula else { return value };
    // XlsxWriter works out no formula, and stores 0 for each.
    let lacks_result = value.is_empty() || value == "0";
    let has_literal_target = formula.starts_with("HYPERLINK(\"") && !value.starts_with("http");
    // The value of `HYPERLINK(A2)` is its target, but that of `HYPERLINK(A2, "Hats")` is not.
    let hides_target = formula.starts_with("HYPERLINK(") && !value.contains('/');
    if lacks_result || has_literal_target || hides_target { format!("={formula}") } else { value }
}
