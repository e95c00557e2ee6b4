//! Finds the inputs that folders and lists stand for.

use std::collections::HashSet;
use std::ffi::OsString;
use std::fs::{self, File};
use std::io::Read;
use std::path::{Path, PathBuf};

use kapu_input::has_http_scheme;
use walkdir::{DirEntry, WalkDir};

use super::error::InputError;
use super::host::Host;
use super::input::Input;
use super::list::List;
use super::warning::Warning;
use crate::kind::{has_collection_name, has_robots_txt_name, has_warc_name, may_be_a_list};

/// The inputs of a job, each once and in a steady order.
pub struct Inputs<'a> {
    host: &'a dyn Host,
    base_url: Option<&'a str>,
    /// It may lie within a folder of inputs. `None` if it does not exist yet.
    output_folder: Option<PathBuf>,
    names: HashSet<String>,
    inputs: Vec<Input>,
}

impl<'a> Inputs<'a> {
    /// The paths in lists are relative to `base_url`, if there is one.
    pub fn new(
        host: &'a dyn Host,
        base_url: Option<&'a str>,
        output_folder: Option<&Path>,
    ) -> Self {
        Self {
            host,
            base_url,
            output_folder: output_folder.and_then(|folder| folder.canonicalize().ok()),
            names: HashSet::new(),
            inputs: Vec::new(),
        }
    }

    /// Adds a file or a list, on the web.
    pub fn add_url(&mut self, url: &str) -> Result<(), InputError> {
        if may_be_a_list(url) {
            let file = self.host.download(url).map_err(InputError::Download)?;
            if let Some(list) = List::read(file, url, self.host)? {
                if self.base_url.is_none() && !list.entries().all(has_http_scheme) {
                    return Err(InputError::NeedsBaseUrl);
                }
                return self.add_list(&list, Path::new(""));
            }
        }
        self.add_file_at_url(url);
        Ok(())
    }

    /// Adds a file that is known to be no list.
    pub fn add_file_at_url(&mut self, url: &str) {
        self.add(Input::on_the_web(url.to_owned()));
    }

    /// Adds a folder, a list or another file.
    pub fn add_path(&mut self, path: &Path) -> Result<(), InputError> {
        let metadata = fs::metadata(path)?;
        if !metadata.is_file() && !metadata.is_dir() {
            return Err(InputError::Pipe);
        }
        let name = path.file_name().unwrap_or_default().to_string_lossy();
        if metadata.is_file()
            && !has_warc_name(&name)
            && let Some(list) = List::read(File::open(path)?, &name, self.host)?
        {
            return self.add_list(&list, path.parent().unwrap_or(path));
        }
        self.add_file_or_folder(path)
    }

    /// Adds the list that `pipe` holds.
    pub fn add_piped(&mut self, pipe: impl Read) -> Result<(), InputError> {
        let Some(list) = List::read_unnamed(pipe, self.host)? else {
            return Err(InputError::NotAList);
        };
        self.add_list(&list, Path::new(""))
    }

    /// The path of each input, or else its URL, for a program that reads them by itself.
    pub fn into_locations(self) -> Vec<OsString> {
        let location = |input: Input| {
            let name = OsString::from(&input.name);
            input.into_path().map_or(name, PathBuf::into_os_string)
        };
        self.inputs.into_iter().map(location).collect()
    }

    pub(super) fn into_host_and_inputs(self) -> (&'a dyn Host, Vec<Input>) {
        (self.host, self.inputs)
    }

    fn add_list(&mut self, list: &List, folder_of_list: &Path) -> Result<(), InputError> {
        for entry in list.entries() {
            if let Some(url) = self.url_of(entry) {
                self.add(Input::on_the_web(url));
                continue;
            }
            let beside_list = folder_of_list.join(entry);
            let path = if beside_list.exists() { &beside_list } else { Path::new(entry) };
            if let Err(error) = self.add_file_or_folder(path) {
                let entry = entry.to_owned();
                return Err(InputError::ListEntry { entry, source: Box::new(error) });
            }
        }
        Ok(())
    }

    /// `None` if the entry of a list is a path on this machine.
    fn url_of(&self, entry: &str) -> Option<String> {
        if has_http_scheme(entry) {
            return Some(entry.to_owned());
        }
        let base = self.base_url?.trim_end_matches('/');
        Some(format!("{base}/{}", entry.trim_start_matches('/')))
    }

    fn add_file_or_folder(&mut self, path: &Path) -> Result<(), InputError> {
        let mut files = self.files_in(path)?;
        if files.is_empty() {
            return Err(InputError::EmptyFolder);
        }
        // By custom, a file such as `_SUCCESS` is no part of the table beside it.
        if files.iter().any(|file| has_collection_name(&file.name)) {
            files.retain(|file| !is_table_metadata(&file.name));
        }
        // Indexes and lists often lie beside WARC files, and must not pass for robots.txt files.
        if files.iter().any(|file| has_warc_name(&file.name)) {
            let others: Vec<_> = files.extract_if(.., |file| !has_warc_name(&file.name)).collect();
            if let Some(first) = others.first() {
                self.host.warn(Warning::OtherFilesLeftOut {
                    folder: path.to_owned(),
                    count: others.len(),
                    example: first.name.clone(),
                });
            }
        }
        for file in files {
            self.add(file);
        }
        Ok(())
    }

    /// The files below `path`, or else that file itself.
    fn files_in(&self, path: &Path) -> Result<Vec<Input>, InputError> {
        let walk = WalkDir::new(path.canonicalize()?).follow_links(true).sort_by_file_name();
        let mut files = Vec::new();
        for entry in walk.into_iter().filter_entry(|entry| self.is_wanted(entry)) {
            let entry = entry?;
            if entry.file_type().is_file() {
                let size = entry.metadata()?.len();
                files.push(Input::on_disk(entry.into_path(), size));
            }
        }
        Ok(files)
    }

    fn is_wanted(&self, entry: &DirEntry) -> bool {
        let is_named_by_user = entry.depth() == 0;
        let is_hidden = entry.file_name().as_encoded_bytes().starts_with(b".");
        let is_output = self.output_folder.as_deref() == Some(entry.path());
        is_named_by_user || (!is_hidden && !is_output)
    }

    fn add(&mut self, input: Input) {
        let is_new = self.names.insert(input.name.clone());
        if is_new {
            self.inputs.push(input);
        }
    }
}

fn is_table_metadata(path: &str) -> bool {
    let name = Path::new(path).file_name().unwrap_or_default().to_string_lossy();
    let is_data =
        has_collection_name(&name) || has_robots_txt_name(&name) || name.ends_with(".txt");
    name.starts_with('_') && !is_data
}
