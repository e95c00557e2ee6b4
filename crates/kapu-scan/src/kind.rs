//! Tells what an input is, from its name and its first bytes once they are unpacked.

use kapu::syntax::{FileKind, Lines};
use kapu_input::{OtherFormat, UTF_8, decode_all};

use crate::address::host_in_file_name;
use crate::script::is_script;
use crate::tables::csv_delimiter;

/// At least this much of an input is looked at.
pub(crate) const SNIFF_BYTES: usize = 4 << 10;

pub(crate) const PARQUET_SIGNATURE: &[u8] = b"PAR1";

/// Other ways to store many responses.
const OTHER_COLLECTIONS: [(&[u8], &str); 7] = [
    (b"filedesc://", "an ARC file"),
    (b" CDX ", "a CDX index"),
    (b"SQLite format 3\0", "an SQLite database"),
    (b"ARROW1", "an Arrow file"),
    (b"Obj\x01", "an Avro file"),
    (b"ORC\n", "an ORC file"),
    (PARQUET_SIGNATURE, "a packed Parquet file"),
];

/// Some sites do serve these as their robots.txt, so a file with a site's name may be one.
const DOCUMENTS: [(&[u8], &str); 7] = [
    (b"%PDF-", "a PDF file"),
    (b"\x89PNG", "a PNG image"),
    (b"\xFF\xD8\xFF", "a JPEG image"),
    (b"GIF8", "a GIF image"),
    (b"\xD0\xCF\x11\xE0", "an Office file"),
    (b"[{", "a JSON array"),
    (b"[\n", "a JSON array"),
];

const WARC_ENDINGS: [&str; 1] = [".warc"];
const JSON_LINES_ENDINGS: [&str; 3] = [".jsonl", ".ndjson", ".json"];
const CSV_ENDINGS: [&str; 2] = [".csv", ".tsv"];
const PARQUET_ENDINGS: [&str; 1] = [".parquet"];

/// Heritrix adds `.open` while it writes.
const PACKED_ENDINGS: [&str; 5] = [".gz", ".gz.open", ".open", ".zst", ".zstd"];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum InputKind {
    Warc,
    JsonLines,
    Csv { delimiter: u8 },
    RobotsTxt,
}

/// Why an input is not read.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Refusal {
    /// It is packed with xz or the like.
    #[error("it is packed with {0}, and only gzip and zstd are unpacked; unpack it first")]
    Packing(&'static str),
    /// It is in a draft of the format, such as WARC 0.18.
    #[error("only WARC 1.0 and 1.1 are read; convert this file first")]
    OldWarc,
    /// It is something else, such as `an ARC file`.
    #[error("it is {0}; only WARC, JSON Lines, CSV, Parquet and robots.txt files are read")]
    Format(&'static str),
}

impl InputKind {
    /// A file is a WARC file if it starts like one, or if it is named like one, since its start
    /// may be damaged.
    pub fn of(name: &str, start: &[u8]) -> Result<Self, Refusal> {
        refuse_other_collections(start)?;
        let after_bom = start.strip_prefix(Lines::BOM).unwrap_or(start);
        if after_bom.trim_ascii_start().starts_with(b"WARC/") || has_warc_name(name) {
            return Ok(Self::Warc);
        }

        let text = decode_all(&start[..start.len().min(SNIFF_BYTES)], UTF_8);
        if let Some(delimiter) = csv_delimiter(&text) {
            return Ok(Self::Csv { delimiter });
        }
        // A site may answer with one object, but not with several. `crawl.data` is a host's name.
        if text.lines().take(2).filter(|line| is_json_object(line)).count() == 2 {
            return Ok(Self::JsonLines);
        }
        if is_script(name, &text) {
            return Err(Refusal::Format("a script"));
        }
        if has_robots_txt_name(name) {
            return Ok(Self::RobotsTxt);
        }
        refuse_by_signature(&DOCUMENTS, start)?;
        if is_json_object(&text) || has_ending(name, &JSON_LINES_ENDINGS) {
            return Ok(Self::JsonLines);
        }
        // Its reader will say which column it lacks.
        if has_ending(name, &CSV_ENDINGS) {
            return Ok(Self::Csv { delimiter: b',' });
        }
        if has_ending(name, &PARQUET_ENDINGS) {
            return Err(Refusal::Format("named like a Parquet file, but is none"));
        }
        // One that the user has named is read as a list before it comes to this.
        if has_ending(name, &[".paths"]) {
            return Err(Refusal::Format("a list inside a folder or another list"));
        }
        refuse_unless_text(start, &text)?;
        Ok(Self::RobotsTxt)
    }
}

fn refuse_other_collections(start: &[u8]) -> Result<(), Refusal> {
    if let Some(packing) = OtherFormat::of(start) {
        return Err(Refusal::Packing(packing.name()));
    }
    if is_tar(start) {
        return Err(Refusal::Packing("tar"));
    }
    if start.starts_with(b"WARC/0.") {
        return Err(Refusal::OldWarc);
    }
    refuse_by_signature(&OTHER_COLLECTIONS, start)
}

fn refuse_by_signature(formats: &[(&[u8], &'static str)], start: &[u8]) -> Result<(), Refusal> {
    match formats.iter().find(|(signature, _)| start.starts_with(signature)) {
        Some((_, name)) => Err(Refusal::Format(name)),
        None => Ok(()),
    }
}

fn refuse_unless_text(start: &[u8], text: &str) -> Result<(), Refusal> {
    if FileKind::of(start) == FileKind::Binary {
        return Err(Refusal::Format("a binary file"));
    }
    if text.contains("<urlset") || text.contains("<sitemapindex") {
        return Err(Refusal::Format("a sitemap"));
    }
    // As in `com,example)/robots.txt 20260102030405 {…}`.
    let first_word = text.split(' ').next().unwrap_or_default();
    if first_word.contains(")/") && !first_word.contains(['\n', ':', '#']) {
        return Err(Refusal::Format("a CDX index"));
    }
    Ok(())
}

/// A tar header begins with a name that is padded with NULs, which text would not have.
fn is_tar(start: &[u8]) -> bool {
    const LAST_BYTE_OF_NAME: usize = 99;
    const SIGNATURE_OFFSET: usize = 257;
    let Some(signature) = start.get(SIGNATURE_OFFSET..) else { return false };
    signature.starts_with(b"ustar") && start[LAST_BYTE_OF_NAME] == 0
}

/// A template's `{% if … %}` or `{\rtf` is none.
fn is_json_object(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

/// Whether a path or URL is named like a WARC file.
pub(crate) fn has_warc_name(name: &str) -> bool {
    has_ending(name, &WARC_ENDINGS)
}

/// False if its name rules that out, which saves a download. A list may be called `inputs.csv`.
pub(crate) fn may_be_a_list(name: &str) -> bool {
    !has_collection_name(name) || has_ending(name, &CSV_ENDINGS)
}

/// Whether a path or URL is named like a file of many responses.
pub(crate) fn has_collection_name(name: &str) -> bool {
    let endings = [&WARC_ENDINGS[..], &JSON_LINES_ENDINGS, &CSV_ENDINGS, &PARQUET_ENDINGS];
    endings.iter().any(|endings| has_ending(name, endings))
}

/// Whether it is called `robots.txt`, or after a host. It then holds whatever a site has served.
pub(crate) fn has_robots_txt_name(name: &str) -> bool {
    has_ending(name, &["robots.txt"]) || host_in_file_name(name).is_some()
}

/// Whether it has one of `endings`, before any that packing adds.
fn has_ending(name: &str, endings: &[&str]) -> bool {
    let (path, _query) = name.split_once('?').unwrap_or((name, ""));
    let path = path.to_ascii_lowercase();
    let unpacked = PACKED_ENDINGS.iter().find_map(|ending| path.strip_suffix(ending));
    endings.iter().any(|ending| unpacked.unwrap_or(&path).ends_with(ending))
}
