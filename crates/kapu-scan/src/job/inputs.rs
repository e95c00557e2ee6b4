//! Finds the inputs that folders and lists stand for.

use std::collections::HashSet;
use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, Read};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};
use encoding_rs_io::DecodeReaderBytes;
use flate2::bufread::MultiGzDecoder;
use kapu::internal::{escape_invalid_utf8, has_http_scheme};
use serde::{Deserialize, Serialize};
use walkdir::WalkDir;

use super::Host;
use crate::reader::has_warc_name;

/// A hundred times the list of a Common Crawl release.
const LONGEST_LIST: u64 = 1 << 30;

/// A WARC file or a single robots.txt.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Input {
    /// A URL, or a path that is the same from every folder.
    pub name: String,
    /// In bytes; unknown for a URL.
    pub size: Option<u64>,
    /// It differs from the name where that is not UTF-8.
    #[serde(skip)]
    path: Option<PathBuf>,
}

impl Input {
    fn on_the_web(url: String) -> Self {
        Self { name: url, size: None, path: None }
    }

    pub(super) fn open(&self, host: &dyn Host) -> Result<File> {
        self.path.as_ref().map_or_else(|| host.download(&self.name), |path| Ok(File::open(path)?))
    }
}

/// The inputs of a job, each once and in a steady order.
pub struct Inputs<'a> {
    host: &'a dyn Host,
    base_url: Option<&'a str>,
    output: Option<PathBuf>,
    seen: HashSet<String>,
    list: Vec<Input>,
}

impl<'a> Inputs<'a> {
    /// The paths in lists are relative to `base_url`, if there is one.
    pub fn new(host: &'a dyn Host, base_url: Option<&'a str>, output: &Path) -> Self {
        let output = output.canonicalize().ok();
        Self { host, base_url, output, seen: HashSet::new(), list: Vec::new() }
    }

    /// Adds a WARC file or a list, on the web.
    pub fn add_url(&mut self, url: &str) -> Result<()> {
        if !has_warc_name(url)
            && let Some(list) = self.list_in(self.host.download(url)?, url)?
        {
            ensure!(
                self.base_url.is_some() || entries(&list).all(has_http_scheme),
                "its paths need a --base-url"
            );
            return self.add_list(&list, Path::new(""));
        }
        self.push(Input::on_the_web(url.into()));
        Ok(())
    }

    /// Adds a folder, a list, a WARC file or a single robots.txt.
    pub fn add_path(&mut self, path: &Path) -> Result<()> {
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        let metadata = fs::metadata(path)?;
        ensure!(
            metadata.is_file() || metadata.is_dir(),
            "a scan could not be resumed from a pipe; save it to a file"
        );
        if metadata.is_file()
            && !has_warc_name(&name)
            && let Some(list) = self.list_in(File::open(path)?, &name)?
        {
            return self.add_list(&list, path.parent().unwrap_or(path));
        }
        self.add_file_or_folder(path)
    }

    /// Adds the list that `file` holds.
    pub fn add_piped(&mut self, file: impl Read) -> Result<()> {
        let list = self
            .list_in(file, "paths")?
            .context("a list of paths is expected; name a WARC file instead")?;
        self.add_list(&list, Path::new(""))
    }

    pub(super) fn finish(self) -> (&'a dyn Host, Vec<Input>) {
        (self.host, self.list)
    }

    fn add_list(&mut self, list: &str, folder: &Path) -> Result<()> {
        for entry in entries(list) {
            let url = match self.base_url {
                _ if has_http_scheme(entry) => entry.into(),
                Some(base) => {
                    format!("{}/{}", base.trim_end_matches('/'), entry.trim_start_matches('/'))
                }
                None => {
                    let beside = folder.join(entry);
                    let path = if beside.exists() { &beside } else { Path::new(entry) };
                    let hint = || {
                        format!(
                            "it lists `{entry}` (a list has one path a line and no heading; paths on a server need --base-url)"
                        )
                    };
                    self.add_file_or_folder(path).with_context(hint)?;
                    continue;
                }
            };
            self.push(Input::on_the_web(url));
        }
        Ok(())
    }

    fn add_file_or_folder(&mut self, path: &Path) -> Result<()> {
        let is_wanted = |entry: &walkdir::DirEntry| {
            let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
            entry.depth() == 0 || !(is_hidden || self.output.as_deref() == Some(entry.path()))
        };
        let walk = WalkDir::new(path.canonicalize()?).follow_links(true).sort_by_file_name();
        let mut files = Vec::new();
        for entry in walk.into_iter().filter_entry(is_wanted) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let name = escape_invalid_utf8(entry.path().as_os_str().as_encoded_bytes());
                files.push(Input {
                    name,
                    size: Some(entry.metadata()?.len()),
                    path: Some(entry.into_path()),
                });
            }
        }
        ensure!(!files.is_empty(), "there are no files in it");

        // Indexes and lists often lie beside WARC files, and must not pass for robots.txt.
        let (warcs, others): (Vec<_>, Vec<_>) =
            files.into_iter().partition(|file| has_warc_name(&file.name));
        if let ([_, ..], [first, ..]) = (&warcs[..], &others[..]) {
            let (folder, count, first) = (path.display(), others.len(), &first.name);
            self.host.warn(&format!("{folder} holds WARC files, so its other files ({count}, such as {first}) are left out"));
        }
        if warcs.is_empty() { others } else { warcs }.into_iter().for_each(|file| self.push(file));
        Ok(())
    }

    /// The text of a file that is a list: by its name, or because WARC files or URLs stand in it.
    fn list_in<'f>(&self, file: impl Read + 'f, name: &str) -> io::Result<Option<String>> {
        let mut file = BufReader::new(file);
        let bytes: Box<dyn Read + 'f> = match file.fill_buf()? {
            [0x1F, 0x8B, ..] => Box::new(MultiGzDecoder::new(file)),
            _ => Box::new(file),
        };
        let (mut bytes, mut text) = (DecodeReaderBytes::new(bytes).take(1 << 12), Vec::new());
        // If it is damaged it may still be a WARC file, whose reader can cope.
        let _ = bytes.read_to_end(&mut text);
        let start = String::from_utf8_lossy(&text);
        let has_entries = entries(&start)
            .take(3)
            .any(|entry| has_http_scheme(entry) || (has_warc_name(entry) && !entry.contains(": ")));
        if start.trim_start().starts_with("WARC/1.")
            || start.to_ascii_lowercase().contains("user-agent")
        {
            return Ok(None);
        }
        if !has_entries && !name.contains("paths") {
            if !name.to_ascii_lowercase().ends_with("robots.txt") {
                self.host.warn(&format!(
                    "{name} is taken for one robots.txt, though it does not look like one; if it is a list, pipe it in as `-`"
                ));
            }
            return Ok(None);
        }
        bytes.set_limit(LONGEST_LIST);
        if bytes.read_to_end(&mut text)? as u64 == LONGEST_LIST {
            return Err(io::Error::other("the list is longer than 1 GiB"));
        }
        Ok(Some(String::from_utf8_lossy(&text).trim_start_matches('\u{FEFF}').into()))
    }

    fn push(&mut self, input: Input) {
        if self.seen.insert(input.name.clone()) {
            self.list.push(input);
        }
    }
}

fn entries(list: &str) -> impl Iterator<Item = &str> {
    let lines = list.split(['\n', '\r']).map(|line| line.trim().trim_matches('"'));
    lines.filter(|line| !line.is_empty() && !line.starts_with('#'))
}
